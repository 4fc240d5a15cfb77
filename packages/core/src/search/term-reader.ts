import type { Tables } from "../catalogue/tables.js";
import type { BlogIndex, Lengths, TermIndex } from "../indexing/blog-index.js";
import { filterPostings, type Postings } from "../indexing/term-table.js";
import type { Analyser } from "../words/analyser.js";

/** Looks up words for one search. Each item is matched by the stem that a word has in that item's language. */
export interface TermReader {
  index: BlogIndex;
  terms: TermIndex;
  /** By the number of the language. */
  analysers: Analyser[];
  lengths: Lengths;
  /** Present if the blog has several languages. */
  columns?: Tables["columns"];
  /** Reads the postings of these folded words. */
  load(texts: string[]): Promise<void>;
  /** Those of a word that has been loaded, or `undefined` if the host's limit on reads left it out. */
  postings(text: string): Postings | undefined;
}

/** `texts` are the words to load first, the most important at the front. */
export async function openTermReader(index: BlogIndex, analysers: Analyser[], texts: string[]): Promise<TermReader> {
  const distinct = [...new Set(analysers)];
  const terms = await index.terms();
  const loaded = new Map<string, Postings>();
  /** Words that begin alike are stored together, so they cost one read. */
  const beginnings = new Set<string>();
  const isAffordable = (text: string): boolean =>
    beginnings.has(text.slice(0, 4)) ||
    (beginnings.size < index.readLimit && Boolean(beginnings.add(text.slice(0, 4))));
  const columnsRead = index.languages.length > 1 ? index.table("columns") : undefined;

  async function load(wanted: string[]): Promise<void> {
    const fresh = [...new Set(wanted)].filter((text) => !loaded.has(text) && isAffordable(text));
    const idsByAnalyser = fresh.map((text) => distinct.map((analyser) => analyser.idOf(text)));
    const ids = [...new Set(idsByAnalyser.flat())];
    const [lists, columns] = await Promise.all([terms.postings(ids), columnsRead]);
    const byId = new Map(ids.map((id, i) => [id, lists[i] as Postings]));
    function merge(own: number[]): Postings {
      const stems = [...new Set(own)];
      if (stems.length === 1) return byId.get(stems[0] as number) as Postings;
      const idByLanguage = analysers.map((analyser) => own[distinct.indexOf(analyser)]);
      const parts = stems.map((id) =>
        filterPostings(byId.get(id) as Postings, (number) => idByLanguage[columns?.languages[number] ?? 0] === id),
      );
      return { numbers: parts.flatMap(({ numbers }) => numbers), uses: parts.flatMap(({ uses }) => uses) };
    }
    for (const [i, text] of fresh.entries()) loaded.set(text, merge(idsByAnalyser[i] as number[]));
  }

  const [lengths, columns] = await Promise.all([terms.lengths(), columnsRead, load(texts)]);
  return { index, terms, analysers, lengths, columns, load, postings: (text) => loaded.get(text) };
}
