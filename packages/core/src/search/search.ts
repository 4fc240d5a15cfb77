import type { BlogIndex } from "../indexing/blog-index.js";
import { markOf } from "../words/ids.js";
import { type Filters, filterFor } from "./filters.js";
import { chooseExcerpts, type Hit } from "./hits.js";
import { readMatches } from "./matches.js";
import { rankBySource, wordsTheSourceLacks } from "./own-search.js";
import { parseWording, type Wording } from "./query.js";
import { rankByTerms } from "./ranking.js";
import type { Gaps } from "./typos.js";

export interface SearchRequest extends Filters {
  query: string;
  /** Other wordings of the same question. */
  alternatives?: string[];
  /** Default: 5. */
  limit?: number;
  sort?: "relevance" | "newest";
}

export interface Found extends Gaps {
  hits: Hit[];
  /** What the filters' names may have meant, where they match nothing. */
  hints: string[];
  isFiltered: boolean;
  hasPhrase: boolean;
  /** No hit has most of the query. */
  isWeak: boolean;
  /** A match was left out because the source failed to give its body. */
  hasGaps: boolean;
  /** Only so many matches could be looked at, so that hits may be missing. */
  capped: boolean;
}

/** The most items that are read in search of a phrase. */
const MAX_PHRASE_READS = 5000;
/** Candidates beyond the limit, in place of those that turn out to be withdrawn. */
const SPARE = 3;

export async function search(
  index: BlogIndex,
  { query, alternatives = [], limit = 5, sort, ...filters }: SearchRequest,
): Promise<Found> {
  const [analysers, { accepts, hints }] = await Promise.all([index.analysers(), filterFor(index, filters)]);
  const isByDate = sort === "newest";
  const queries = [...new Set([query, ...alternatives])];
  const wordings = queries.map((text) => parseWording(text, analysers, isByDate));
  const [{ phrases }] = wordings as [Wording];

  const count = Math.min(phrases.length > 0 ? MAX_PHRASE_READS : limit + SPARE, index.readLimit);
  const options = { count, isByDate, accepts };
  const ranking = await (index.ownSearch
    ? rankBySource(index, queries, wordings, options)
    : rankByTerms(index, analysers, wordings, options));
  const { matches, hasGaps } = await readMatches(index, analysers, ranking.numbers, phrases, limit);

  const isInHits = (text: string): boolean =>
    matches.some(({ passages, analyser }) => passages.marks.includes(markOf(analyser.idOf(text))));
  return {
    hits: chooseExcerpts(matches, ranking, isByDate),
    unmatched: index.ownSearch ? await wordsTheSourceLacks(index, wordings, isInHits) : ranking.unmatched,
    corrected: ranking.corrected,
    hints,
    isFiltered: accepts !== undefined,
    hasPhrase: phrases.length > 0,
    isWeak: ranking.isWeak,
    hasGaps,
    capped:
      matches.length < limit && ranking.numbers.length === count
        ? true
        : Boolean(ranking.capped && (matches.length < limit || isByDate)),
  };
}
