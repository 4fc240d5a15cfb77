import type { Entry } from "@blogmcp/core";
import type { Accepted, Refusal } from "./check-file.js";
import { describe, readingMinutes } from "./describe.js";
import { below } from "./files/paths.js";
import { hashOf, type Stamp } from "./files/read.js";
import type { MarkdownOptions } from "./options.js";
import type { Page, Site } from "./profile.js";
import { urlOf } from "./urls.js";

export interface FileEntry extends Entry {
  file: string;
}

/** All that is kept of one version of a file. It holds no body, so that memory does not grow with the blog's text. */
export interface FileRecord {
  path: string;
  realPath: string;
  stamp: Stamp;
  warnings?: string[];
  refusal?: Refusal;
  post?: Post;
}

export interface Post {
  /** Without its body, which is the last `bodyLength` characters of the file. */
  page: Page;
  bodyLength: number;
  /** From the front matter alone, so the title may be empty. */
  entry: FileEntry;
  /** Equal for URLs that are one page. */
  claim: string;
  /** The entry cannot be finished until the body is lowered. */
  needsLowering: boolean;
  hasSummaryMark: boolean;
  lowered?: Lowered;
}

export interface Lowered {
  /** Or why the body could not be lowered. */
  entry: FileEntry | string;
  /** Each file that the body refers to, with what was found for it, as JSON. */
  references: string;
  needsBuild: string[];
}

/** The name of a markdown file that is not part of a URL. */
const FILE_NAME = /[(<:\s](?![a-z]+:|\/\/)[^\s(<:]{0,300}\.m(?:d|ark|kd)/i;
/** Syntax whose lowering can depend on the config, on other files or on the build. */
const refers = (body: string): boolean =>
  /\{[{%]|\[\[/.test(body) || (/\.m(?:d|ark|kd)/i.test(body) && FILE_NAME.test(body));
const SUMMARY_MARK = /(?:<!--|\{\/\*) ?(?:more|truncate) ?(?:-->|\*\/\})/;

export function toPost(site: Site, options: MarkdownOptions, scope: string, path: string, accepted: Accepted): Post {
  const { page, file, publishAt, expiresAt } = accepted;
  const details = describe(page, typeof options.series === "string" ? options.series : undefined);
  const date = details.date?.slice(0, 10);
  const url = urlOf(site, options, scope, path, page, date);
  const series =
    typeof options.series === "function"
      ? options.series({ path: below(path, scope), frontMatter: page.fields, date, url })
      : undefined;
  const entry: FileEntry = Object.assign(details, {
    title: details.title ?? "",
    series: typeof series === "string" ? { title: series } : (series ?? details.series),
    url,
    revision: hashOf(file.text),
    readingMinutes: readingMinutes(file.text, file.text.length - page.body.length),
    publishAt,
    expiresAt,
    file: path,
  });
  const hasSummaryMark =
    !entry.description && (page.body.includes("<!--") || page.body.includes("{/*")) && SUMMARY_MARK.test(page.body);
  return {
    page: { url: page.url, date: page.date, language: page.language, fields: page.fields, body: "" },
    bodyLength: page.body.length,
    entry,
    claim: url.normalize().replace(/\/(index\.html)?$/, ""),
    needsLowering: !entry.title || hasSummaryMark || path.endsWith(".mdx") || refers(page.body),
    hasSummaryMark,
  };
}
