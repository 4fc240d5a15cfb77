import { posix } from "node:path";
import { below, nameOf } from "./files/paths.js";
import type { MarkdownOptions } from "./options.js";
import type { Page, Site } from "./profile.js";

export const ABSOLUTE = /^https?:\/\//i;

const escapePath = (path: string): string =>
  posix.normalize(`/${path}`).replace(/[\s?#\\]|%(?![\da-f]{2})/gi, encodeURIComponent);

/** A page's URL once the owner's `prefix` and `url` options have had their say. */
export function urlOf(
  site: Site,
  options: MarkdownOptions,
  scope: string,
  file: string,
  page: Page,
  date?: string,
): string {
  const prefix = site.usesPrefix ? undefined : options.prefix;
  // For a folder inside a project, the prefix says where that folder is published.
  const rest =
    scope && prefix !== undefined
      ? page.url.replace(/^\/?([^/]+)\//, (all, top) => (top === nameOf(scope) ? "" : all))
      : page.url;
  const usual = ABSOLUTE.test(page.url) ? page.url : escapePath(prefix ? `${prefix}/${rest}` : rest);
  if (!options.url) return usual;
  const path = below(file, scope);
  const url = options.url({ path, frontMatter: page.fields, date, url: usual });
  if (typeof url !== "string") throw new Error(`The url option gave no URL for ${path}; return file.url to keep it.`);
  return ABSOLUTE.test(url) ? url : escapePath(url);
}
