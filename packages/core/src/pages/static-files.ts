import { createOwner } from "../base/errors.js";
import { type BlogOptions, mountOf } from "../blog.js";
import { createLibrary } from "../content/library.js";
import { mapGently } from "../search/indexer.js";
import { renderAiPage } from "./ai/page.js";
import { DIVIDER, renderIndex, renderTitle } from "./llms.js";
import type { PartName } from "./part.js";
import { twinFile } from "./twin-names.js";
import { readTwin } from "./twins.js";
import { renderWidget } from "./widget.js";

const PARTS = new Set<PartName>(["ai", "widget", "llms", "twins"]);

/** The pages as files to publish at the site's base URL, each under its relative name. */
export async function staticFiles(options: BlogOptions): Promise<Map<string, string>> {
  if (options.requireAuth) throw new Error("Static files are public, so a blog with `requireAuth` cannot have them.");
  const { publicUrl, basePath } = mountOf(options);
  const library = createLibrary(options, createOwner(options));
  const catalogue = await library.load().finally(library.close);
  const { url } = catalogue.site;
  const setting = { base: url, endpoint: `${publicUrl || new URL(url).origin}${basePath}/mcp`, parts: PARTS };

  const read = await mapGently(catalogue.items, async (item): Promise<[string, string][]> => {
    const text = await readTwin(library, catalogue, item);
    return text ? [[twinFile(item), text]] : [];
  });
  const twins = read.flat();
  const { page } = await renderAiPage(catalogue, { ...setting, key: "optional" });
  return new Map(twins)
    .set("llms.txt", renderIndex(catalogue, setting))
    .set("llms-full.txt", [renderTitle(catalogue), ...twins.map(([, text]) => text)].join(DIVIDER))
    .set("ai/index.html", page)
    .set("ai/widget.js", renderWidget({ endpoint: setting.endpoint, hasPage: true, hasTwins: true, hasTools: true }));
}
