import { GENERATORS, type MarkdownOptions } from "@blogmcp/source-markdown";

export interface ProjectOptions extends Pick<MarkdownOptions, "generator" | "prefix" | "series"> {
  /**
   * The folder that the site's build writes, or the address of the running site. By default, it is found for a project
   * whose rules are code, and not used for any other.
   */
  built?: string;
}

export function checkGenerator(generator: string | undefined): void {
  if (generator === undefined || GENERATORS.some((name) => name === generator)) return;
  throw new Error(
    `There is no generator "${generator}". Use one of: ${GENERATORS.join(", ")}. For any other, leave it out: the site's build is read.`,
  );
}

/** An option that did nothing would leave the owner believing that it had. */
export function refuseOptions(options: ProjectOptions, source: string): void {
  const given = (["built", "generator", "prefix", "series"] as const).find((name) => options[name] !== undefined);
  if (given) throw new Error(`--${given} does not apply to ${source}. Leave it out.`);
}
