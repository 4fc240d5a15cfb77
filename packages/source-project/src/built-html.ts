import fs from "node:fs";
import path from "node:path";
import type { ContentSource } from "@blogmcp/core";
import { detectGenerator } from "@blogmcp/source-markdown";
import { openOutput } from "./output.js";

const SITEMAP = /^sitemap([-_]index)?\.xml$/;
const MARKDOWN = /\.(md|mdx|markdown)$/i;
const NOT_A_PAGE = /(^|\/)(404|readme|licen[cs]e|changelog)\.\w+$/i;
/** Front matter, or a tag of Liquid, Nunjucks or Go, where a finished file has markup. */
const TEMPLATE = /^\s*(---|\+\+\+|\{[{%#])/;

function filesIn(root: string, folder = ""): string[] {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (/^(\.|node_modules$)/.test(entry.name)) return [];
    return entry.isDirectory() ? filesIn(root, `${folder}${entry.name}/`) : folder + entry.name;
  });
}

/** The same for `a.md`, `a.html`, `a.html.md` and `a/index.html`. */
const stem = (file: string): string =>
  file
    .replace(MARKDOWN, "")
    .replace(/\.html$/, "")
    .replace(/(^|\/)index$/, "");

/**
 * Whether a folder is a generator's output, not its input. Either may hold both kinds of file: a project has an
 * `index.html` and often its last build, and a built site may have a markdown twin of each page.
 */
export function isBuiltHtml(folder: string): boolean {
  const names = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [];
  const entrances = names.filter((name) => name === "index.html" || SITEMAP.test(name));
  const isTemplate = (name: string): boolean => TEMPLATE.test(fs.readFileSync(path.join(folder, name), "utf8"));
  if (entrances.length === 0 || entrances.some(isTemplate) || names.includes("_posts")) return false;

  const files = filesIn(folder).filter((file) => !NOT_A_PAGE.test(file));
  const pages = new Set(files.filter((file) => file.endsWith(".html")).map(stem));
  const markdown = files.filter((file) => MARKDOWN.test(file));
  if (markdown.length === 0) return pages.size > 0;

  const unbuilt = markdown.filter((file) => !pages.has(stem(file))).length;
  if (detectGenerator(folder) || (names.includes("package.json") && unbuilt > 0)) return false;
  return pages.size > unbuilt || (pages.size > 1 && entrances.some((name) => SITEMAP.test(name)));
}

/** A folder of built HTML outside any project, with no source files to add to it or to hide any of it. */
export function builtHtml(folder: string): ContentSource {
  const output = openOutput(path.resolve(folder));
  return {
    async list(site) {
      const listing = await output.list(site);
      return { ...listing, warnings: [`Reading ${folder} as built HTML.`, ...(listing.warnings ?? [])] };
    },
    read: output.read,
    watch: output.watch,
  };
}
