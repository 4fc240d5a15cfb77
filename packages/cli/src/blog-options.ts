import fs from "node:fs";
import { pathToFileURL } from "node:url";
import type { BlogOptions } from "@blogmcp/core";
import type { FlagValues } from "./command.js";
import { openSource, refuseFlags } from "./sources.js";

export const SOURCE_FLAGS = {
  url: { value: "BASE", help: "The site's address, if its config does not give it" },
  name: { value: "NAME", help: "The site's name" },
  language: { value: "CODE", help: "The language of posts that name none (default: en)" },
  generator: { value: "NAME", help: "The site's generator, if it is not detected" },
  prefix: { value: "PATH", help: "The path that posts are published below, such as /blog" },
};

export const SOURCE_HELP = `<source> is one of:
  a folder              a generator's project, plain markdown, built HTML or a snapshot
  an address            a site or a feed (Ghost: set GHOST_CONTENT_KEY)
  convex:<url>          a Convex deployment (or convex: with CONVEX_URL)
  notion:<id>           a Notion database (set NOTION_TOKEN)
  blogmcp.config.mjs    a module whose default export is the library's options`;

/** Stands in for the address of a site that names none. */
export const UNKNOWN_URL = "http://127.0.0.1:8787";

/** Standard output is kept for results, and for the protocol under --stdio. */
export function tell(message: unknown): void {
  console.error(`blogmcp: ${message instanceof Error ? message.message : message}`);
}

/** The library's options for a `<source>`. Flags win over a config file. */
export async function blogOptions(source: string, flags: FlagValues<typeof SOURCE_FLAGS>): Promise<BlogOptions> {
  const isConfig =
    /^(?!https?:).*\.m?js$/.test(source) && !fs.statSync(source, { throwIfNoEntry: false })?.isDirectory();
  if (isConfig) refuseFlags(flags, "a config file, whose source has options of its own");
  const config = isConfig ? await importConfig(source) : { source: await openSource(source, flags, tell) };
  return {
    onError: tell,
    onWarning: tell,
    ...config,
    url: flags.url ?? config.url,
    name: flags.name ?? config.name,
    language: flags.language ?? config.language,
  };
}

async function importConfig(file: string): Promise<BlogOptions> {
  if (!fs.existsSync(file)) throw new Error(`There is no file ${file}. Check the path.`);
  const { default: config } = await import(pathToFileURL(file).href);
  if (!config?.source) throw new Error(`${file} must export its options as the default: export default { source: … }.`);
  return config;
}
