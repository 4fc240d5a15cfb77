import { createOwner } from "../base/errors.js";
import { mapPaced } from "../base/pacing.js";
import { twinFile } from "../catalogue/names.js";
import { allItems } from "../catalogue/tables.js";
import { createLibrary } from "../library/library.js";
import { type BlogOptions, mountOf } from "../options.js";
import { renderAiPage } from "./ai/page.js";
import { DIVIDER } from "./llms-full.js";
import { renderIndex, renderTitle } from "./llms-index.js";
import type { PartName } from "./part.js";
import { readTwin } from "./twins.js";
import { renderWidget } from "./widget.js";

const PARTS = new Set<PartName>(["ai", "widget", "llms", "twins"]);

/** The pages as files to publish at the site's base URL, each under its relative name. */
export async function staticFiles(options: BlogOptions): Promise<Map<string, string>> {
  if (options.requireAuth) throw new Error("Static files are public, so a blog with `requireAuth` cannot have them.");
  const { publicUrl, basePath } = mountOf(options);
  const library = createLibrary(options, createOwner(options));
  const { index } = await library.load().finally(library.close);
  const { url } = index.site;
  const setting = { base: url, endpoint: `${publicUrl || new URL(url).origin}${basePath}/mcp`, parts: PARTS };

  const read = await mapPaced(await allItems(index), async (item): Promise<[string, string][]> => {
    const text = await readTwin(index, item);
    return text ? [[twinFile(item), text]] : [];
  });
  const twins = read.flat();
  const { page } = await renderAiPage(index, { ...setting, key: "optional" });
  return new Map(twins)
    .set("llms.txt", await renderIndex(index, setting))
    .set("llms-full.txt", [renderTitle(index), ...twins.map(([, text]) => text)].join(DIVIDER))
    .set("ai/index.html", page)
    .set("ai/widget.js", renderWidget({ endpoint: setting.endpoint, hasPage: true, hasTwins: true, hasTools: true }));
}
