import { posix } from "node:path";
import { lineage } from "./globs.js";

export const MARKDOWN = /\.(md|mdx|markdown|mdown|mkdn?|mkdown)$/i;
/** HTML, and the templates that stand for it. */
export const HTML = /\.(html?|njk|liquid|webc|vto|s?erb|pug|hbs|mustache|ejs|haml|slim)$/i;
/** Posts in other formats are looked for too, so that the owner learns why they are missing. */
export const CONTENT = new RegExp(
  `${MARKDOWN.source}|${HTML.source}|\\.(adoc|asciidoc|org|rst|textile|pdc|pandoc|ipynb|qmd|rmd|rmarkdown|mdoc|svx|typ|djot|gotmpl)$`,
  "i",
);

/** An entry of a collection that is kept as data, as Astro, Nuxt and Keystatic allow. */
export const DATA_ENTRY = /^(src\/)?content\/(.+\/)?[^_./][^/]*\.(json|ya?ml)$/i;

/** Joins parts into a path with no slash at either end. The top folder is `""`. */
export function join(...parts: (string | undefined)[]): string {
  const path = parts.filter(Boolean).join("/");
  return /(^|\/)\.{0,2}(\/|$)/.test(path) ? posix.normalize(`./${path}/`).replace(/^\.\/$|\/$/, "") : path;
}

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const withoutExtension = (path: string): string => path.replace(MARKDOWN, "");

/** `a/b.md` and `a/b/index.md` both give `a/b`. */
export const routeOf = (path: string): string => withoutExtension(path).replace(/(^|\/)_?index$/, "");

export const isWithin = (path: string, folder: string): boolean => folder === "" || `${path}/`.startsWith(`${folder}/`);

export const below = (path: string, folder: string): string => (folder ? path.slice(folder.length + 1) : path);

/** The folders that hold a file, from `top` downwards. */
export const foldersAbove = (path: string, top = ""): string[] =>
  ["", ...lineage(path).slice(0, -1)].filter((folder) => isWithin(folder, top));

/** A site's address with its base path. Quartz and some Hugo sites leave the scheme out. */
export function baseUrl(address: string | undefined, path?: string): string | undefined {
  const url = address?.replace(/^(?:\/\/)?(?=[\w-]+\.\w)/, "https://").replace(/\/+$/, "");
  if (!url || !/^https?:/.test(url) || !URL.canParse(url)) return undefined;
  const suffix = join(path) && `/${join(path)}`;
  return url.endsWith(suffix) ? url : url + suffix;
}
