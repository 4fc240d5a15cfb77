import { range } from "../base/collections.js";
import type { Catalogue } from "../catalogue/catalogue.js";
import { TABLE_NAMES, tablesOf } from "../catalogue/tables.js";
import { arrange } from "../indexing/segments.js";
import { createTableBuilder, type TermTable } from "../indexing/term-table.js";
import { ID_RANGE } from "../words/ids.js";
import { type Card, type Manifest, packCards, packRecord } from "./format.js";
import type { BuildSegment, StoredBody } from "./previous-build.js";

/** About 24 KB of postings. */
const WORDS_PER_FILE = 12_000;
/** The top 8 bits of an id choose its file. */
const MAX_TERM_FILES = 256;

type Layout = Pick<Manifest, "size" | "posts" | "languages" | "tables" | "cards" | "cardsPerFile" | "terms">;

/** Writes all but the bodies and the manifest. `bodies` is by item number. */
export async function writeParts(
  catalogue: Catalogue,
  bodies: StoredBody[],
  writePart: (bytes: Uint8Array) => Promise<string>,
): Promise<Layout> {
  const { size, posts, languages, items, table } = tablesOf(catalogue);
  // Small files suit a search, and few files a long list.
  const cardsPerFile = Math.min(256, Math.max(32, Math.ceil(size / 40)));
  const cards: string[] = [];
  for (let start = 0; start < size; start += cardsPerFile) {
    const page = (await items(range(start, Math.min(size, start + cardsPerFile)))).map((item, i): Card => {
      const { revision, opening } = bodies[start + i] as StoredBody;
      return { ...item, revision, opening: opening || undefined, publishAt: undefined };
    });
    cards.push(await writePart(packCards(page)));
  }

  const { lengths, segments } = arrange(bodies.map(({ slot }) => slot));
  const words = lengths.bodies.reduce((sum, length) => sum + length, 0);
  const terms: string[] = [];
  const ids: number[] = [];
  for (const merged of mergeTerms(segments, words)) {
    terms.push(await writePart(packRecord(merged)));
    for (const id of merged.ids) ids.push(id);
  }

  const tables = {
    lengths: await writePart(packRecord(lengths)),
    dictionary: await writePart(packRecord({ fingerprints: new Uint32Array(ids).sort() })),
  } as Manifest["tables"];
  for (const name of TABLE_NAMES) tables[name] = await writePart(packRecord(await table(name)));
  return { size, posts, languages, tables, cards, cardsPerFile, terms };
}

/** Merges the segments into tables for equal ranges of ids, and gives them one by one. */
function* mergeTerms(segments: Map<BuildSegment, Int32Array>, words: number): Generator<TermTable> {
  const count = Math.min(MAX_TERM_FILES, 2 ** Math.ceil(Math.log2(1 + words / WORDS_PER_FILE)));
  const width = ID_RANGE / count;
  for (let file = 0; file < count; file++) {
    const builder = createTableBuilder();
    for (const [{ tables }, numbers] of segments) {
      for (const table of tables) builder.addTable(table, numbers, width * file, width * (file + 1));
    }
    yield builder.build();
  }
}
