import type { Catalogue } from "../catalogue/catalogue.js";
import { tablesOf } from "../catalogue/tables.js";
import type { BlogIndex, TermIndex } from "../indexing/blog-index.js";
import { arrange } from "../indexing/segments.js";
import type { LoadAnalyser } from "../words/analyser.js";
import type { Card } from "./format.js";
import { openStoredIndex, readTable, type StoredBuild, storedAnalyser, storedTerms } from "./stored-index.js";

/**
 * A snapshot without the entries that have expired or are excluded. `catalogue` is made from the snapshot's own list.
 * Bodies and terms still come from its files.
 */
export function openSubsetIndex(
  build: StoredBuild,
  catalogue: Catalogue,
  loadAnalyser: LoadAnalyser,
  onError: (error: unknown) => void,
): BlogIndex {
  const { site, rows, bySlug, listing } = catalogue;
  const stored = openStoredIndex(build, site, loadAnalyser, onError);
  const tables = tablesOf(catalogue);
  let terms: TermIndex | undefined;

  async function renumberTerms(): Promise<TermIndex> {
    const segment = await readTable(build, "lengths");
    const storedNumbers = new Map(listing.entries.map((entry, number) => [entry, number]));
    const { lengths, segments } = arrange(
      rows.map(({ entry }) => ({ segment, number: storedNumbers.get(entry) as number })),
    );
    terms = {
      ...storedTerms(build, segments.get(segment) ?? new Int32Array(stored.size).fill(-1)),
      lengths: async () => lengths,
    };
    return terms;
  }

  return {
    ...stored,
    ...tables,
    listVersion: catalogue.version,
    version: catalogue.version,
    opening: async ({ slug }) => (bySlug.get(slug)?.entry as Card | undefined)?.opening,
    analysers: () => Promise.all(tables.languages.map((code) => storedAnalyser(build.manifest, code, loadAnalyser))),
    terms: async () => terms ?? renumberTerms(),
  };
}
