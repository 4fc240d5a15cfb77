import type { ContentSource } from "@blogmcp/core";
import { temporaryFolder } from "../../../test/folders.js";
import { type ProjectOptions, project } from "../src/index.js";

export type Files = Record<string, string>;

export const SITE = "https://shop.example";

/** Twelve words that no other name's text has in a row. */
export const about = (name: string): string =>
  `The ${name} board was planed, the ${name} edge was shot, and ${name} rested.`;

export const source = (name: string, fields = "date: 2024-03-05", body = about(name)): string =>
  `---\ntitle: On ${name}\n${fields}\n---\n\n${body}\n`;

export const html = (title: string, body: string, head = ""): string =>
  `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body><main><h1>${title}</h1>${body}</main></body></html>`;

export const page = (name: string, body = `<p>${about(name)}</p>`, head = ""): string => html(`On ${name}`, body, head);

/** A build in `folder` with these pages, by their URL paths, and a home page that links to each. */
export function output(pages: Files, folder = "dist"): Files {
  const links = Object.keys(pages).map((path, at) => `<li><a href="/${path}/">Number ${at}</a></li>`);
  return Object.fromEntries([
    [`${folder}/index.html`, html("Shop", `<ul>${links.join("")}</ul>`)],
    ...Object.entries(pages).map(([path, text]) => [`${folder}/${path}/index.html`, text]),
  ]);
}

/** All that a source gives, with its entries and their texts by their URL paths. */
export async function look(opened: ContentSource) {
  const { entries: listed, hidden = [], warnings = [], site, changesAt } = await opened.list({ url: SITE });
  const live = listed.filter(({ publishAt = 0 }) => publishAt <= Date.now());
  const pathOf = (url: string): string => url.replace(`${SITE}/`, "").replace(/\/$/, "");
  const read = await Promise.all(live.map(async (entry) => ({ ...entry, html: "", text: await opened.read(entry) })));
  return {
    entries: Object.fromEntries(read.map((entry) => [pathOf(entry.url), entry])),
    paths: read.map(({ url }) => pathOf(url)).sort(),
    hidden: Object.fromEntries(hidden.map(({ origin, reason }) => [pathOf(origin), reason])),
    warnings: warnings.join("\n"),
    everything: JSON.stringify([read, site]),
    changesAt,
  };
}

/** Reads an Astro project with these files. */
export const readProject = (files: Files, options?: ProjectOptions) =>
  look(project(temporaryFolder({ "astro.config.mjs": "", ...files }), options));
