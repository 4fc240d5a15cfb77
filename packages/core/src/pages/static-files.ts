import { createOwner } from "../base/errors.js";
import { mapPaced } from "../base/pacing.js";
import { twinFile } from "../catalogue/names.js";
import { allItems } from "../catalogue/tables.js";
import * as builtInLanguages from "../languages/index.js";
import { createLibrary } from "../library/library.js";
import { itemsOf } from "../limits/list.js";
import { type BlogOptions, mountOf } from "../options.js";
import { type Languages, primaryLanguage } from "../words/analyser.js";
import { renderAiPage } from "./ai/page.js";
import { DIVIDER } from "./llms-full.js";
import { renderIndex, renderTitle } from "./llms-index.js";
import type { PartName } from "./part.js";
import { twinBesidePage } from "./twin-names.js";
import { readTwin } from "./twins.js";
import { renderWidget } from "./widget.js";

export interface StaticOptions extends BlogOptions {
  /**
   * Whether an MCP server answers for the site. `publicUrl` implies that one does. Left out, /ai asks the site's own
   * /mcp from the reader's browser.
   */
  hasServer?: boolean;
  /** The site also publishes its index at `ai/data`, so a browser can search with no server. Default: false. */
  hasIndex?: boolean;
}

const PARTS = new Set<PartName>(["ai", "widget", "llms", "twins", "research"]);

/** The pages as files to publish at the site's base URL, each under its relative name. */
export async function staticFiles(options: StaticOptions): Promise<Map<string, string>> {
  if (options.requireAuth) throw new Error("Static files are public, so a blog with `requireAuth` cannot have them.");
  const { publicUrl, basePath } = mountOf(options);
  const library = createLibrary(options, createOwner(options));
  const { index } = await library.load().finally(library.close);
  const { url } = index.site;
  const { hasServer = publicUrl ? true : undefined } = options;
  const endpoint = `${publicUrl || new URL(url).origin}${basePath}/mcp`;
  const setting = { base: url, endpoint, hasServer, parts: PARTS };

  const codes = index.languages.map(primaryLanguage);
  // A browser has only the built-in stemmers, and an index must be searched with the one that made it.
  const hasOwnStemmer = Object.entries(options.languages ?? {}).some(
    ([code, load]) => codes.includes(code) && load !== (builtInLanguages as Languages)[code],
  );
  const searchBy = options.hasIndex && !hasOwnStemmer ? "index" : hasServer === false ? undefined : "endpoint";

  const read = await mapPaced(await allItems(index), async (item) => ({ item, text: await readTwin(index, item) }));
  const twins = read.flatMap(({ item, text }) => (text ? { item, text } : []));
  const files = new Map<string, string>();
  // A slug comes last, so that it wins over another entry's path, as it does on the server.
  for (const { item, text } of twins) files.set(twinBesidePage(url, item) ?? twinFile(item), text);
  for (const { item, text } of twins) files.set(twinFile(item), text);

  // Loaded here, since a server has no use for it.
  const { default: modules } = await import("./browser/search-module.ts?modules");
  for (const name of searchBy ? ["index", ...(searchBy === "index" ? codes : [])] : []) {
    if (modules[name]) files.set(`ai/search/${name}.js`, modules[name]);
  }

  const key = itemsOf(options.apiKeys).length > 0 ? "optional" : "none";
  const { page } = await renderAiPage(index, { ...setting, key, searchBy });
  const widget = renderWidget({
    endpoint: hasServer === false ? undefined : endpoint,
    hasPage: true,
    hasTwins: true,
    toolsBy: searchBy,
  });
  return files
    .set("llms.txt", await renderIndex(index, setting))
    .set("llms-full.txt", [renderTitle(index), ...twins.map(({ text }) => text)].join(DIVIDER))
    .set("ai/index.html", page)
    .set("ai/widget.js", widget);
}
