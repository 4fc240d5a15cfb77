import { buildCatalogue } from "../catalogue/catalogue.js";
import type { Item } from "../catalogue/item.js";
import { tablesOf } from "../catalogue/tables.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { extractTerms } from "../indexing/extract.js";
import { createSegmentBuilder, termIndexOf } from "../indexing/segments.js";
import { readReply } from "../render/read-reply.js";
import { searchReply } from "../render/search-reply.js";
import { createAnalyserLoader } from "../words/analyser.js";
import { readArguments } from "./arguments.js";
import { searchContent } from "./search-content.js";

const TEXT =
  "## Sowing\n\nWe’re sowing [seeds](https://example.com/seeds) in `SeedTray` 1.2, carefully. It’s time-consuming.";

/** Searches and reads a sample in memory, so that the code and its patterns are compiled before a reader needs them. */
export async function rehearse(): Promise<void> {
  const entries = [{ kind: "post" as const, title: "Seeds", url: "https://example.com/sample", date: "2026-01-01" }];
  const catalogue = await buildCatalogue({ entries }, { url: "https://example.com" });
  const item = catalogue.rows[0]?.item as Item;
  const document = { text: TEXT, sections: [{ id: "sowing", title: "Sowing", level: 2, start: 0, end: TEXT.length }] };
  const english = await createAnalyserLoader({})("en");
  const segment = createSegmentBuilder(1);
  const terms = termIndexOf([segment.add(extractTerms(item, document, english))]);
  segment.finish();
  const index: BlogIndex = {
    ...tablesOf(catalogue),
    site: catalogue.site,
    listVersion: "",
    version: "",
    updated: 0,
    readLimit: 1,
    document: async () => document,
    opening: async () => undefined,
    analysers: async () => [english],
    terms: async () => terms,
    onError() {},
  };
  await searchReply(index, readArguments(searchContent.input, { query: "sowing seeds", alternatives: ["trays"] }).args);
  await readReply(index, { slug: "sample", section: "sowing" });
}
