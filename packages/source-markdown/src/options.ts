import type { GeneratorName } from "./profiles/index.js";

export interface MarkdownOptions {
  /** Whose rules to follow. By default, those of the generator whose config file is in the folder. */
  generator?: GeneratorName;
  /** The path below the base URL at which the posts are published, such as `/blog`. */
  prefix?: string;
  /** For a site whose URLs come from code: a file's path below the base URL, or an absolute URL. */
  url?: (file: MarkdownFile) => string;
  /**
   * The front matter key that names a post's series, or a function that gives it.
   *
   * @example markdown("posts", { series: ({ path }) => (path.startsWith("course/") ? "The course" : undefined) });
   */
  series?: string | ((file: MarkdownFile) => string | { title: string; position?: number } | undefined);
}

export interface MarkdownFile {
  /** Relative to the folder, with `/` between names. */
  path: string;
  /** With what the file inherits from cascades, defaults and data files. */
  frontMatter: Record<string, unknown>;
  /** `YYYY-MM-DD`, if the file has a date. */
  date?: string;
  /** Its URL. The `url` function gets the one that it would have had. */
  url: string;
}
