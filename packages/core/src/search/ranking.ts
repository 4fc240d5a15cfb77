import type { BlogIndex } from "../indexing/blog-index.js";
import { type Analyser, primaryLanguage } from "../words/analyser.js";
import { phraseCandidates } from "./phrases.js";
import type { Wording } from "./query.js";
import { type Scores, scoreWordings, topOf } from "./scores.js";
import { openTermReader, type TermReader } from "./term-reader.js";
import { type Gaps, repairTypos } from "./typos.js";

export interface RankOptions {
  /** How many candidates are wanted. */
  count: number;
  isByDate: boolean;
  /** The filters, as a test of an item's number. */
  accepts?(number: number): boolean;
}

/** The items that may answer a search, before any has been read. */
export interface Ranking extends Gaps {
  /** In the order to give them. */
  numbers: number[];
  /** From 0 to 1. */
  scoreOf(number: number): number;
  /** How much each folded word counts. */
  weights: Map<string, number>;
  /** Whether an item may have a word. It keeps the 16-bit marks of passages from seeing one that is not there. */
  mayHave(number: number, text: string): boolean;
  /** No match has most of the query. */
  isWeak: boolean;
  /** The source's own search stopped at its limit. */
  capped?: boolean;
}

const WEAK_COVERAGE = 0.5;
/** What a match in another language than the query's keeps of its score. */
const OTHER_LANGUAGE = 0.7;
/** What a match needs to be sorted by date, as shares of the best match's. Below `rank`, it also needs a word in a heading. */
const ON_SUBJECT = { coverage: 0.7, score: 0.4, rank: 30 };

export async function rankByTerms(
  index: BlogIndex,
  analysers: Analyser[],
  wordings: Wording[],
  options: RankOptions,
): Promise<Ranking> {
  const { count, isByDate, accepts } = options;
  const terms = wordings.flatMap((wording) => wording.terms);
  const texts = ["word", "variant", "stop"].flatMap((role) =>
    terms.filter((term) => term.role === role).map(({ text }) => text),
  );
  const reader = await openTermReader(index, analysers, texts);
  const gaps = await repairTypos(reader, wordings);
  const scores = scoreWordings(reader, wordings);
  const { score, coverage, weights } = scores;

  const [{ phrases, stopCounts }] = wordings as [Wording];
  for (const [i, phrase] of phrases.entries()) {
    const candidates = await phraseCandidates(reader, phrase);
    // A phrase of stop words alone has no score, and still matches.
    for (let number = 0; number < index.size; number++) {
      score[number] = candidates[number] ? (score[number] as number) || (i === 0 ? 1e-6 : 0) : 0;
    }
  }
  if (accepts)
    for (let number = 0; number < index.size; number++) if (score[number] && !accepts(number)) score[number] = 0;
  preferQueryLanguage(reader, scores, stopCounts, phrases.length > 0);

  const byScore = topOf(score, count);
  const best = score[byScore[0] ?? 0] || 1;
  const numbers = isByDate ? await newestOnSubject(index, scores, phrases.length > 0) : byScore;
  return {
    ...gaps,
    numbers: numbers.slice(0, count),
    scoreOf: (number) => (score[number] as number) / best,
    weights,
    mayHave: (number, text) => reader.postings(text)?.numbers.includes(number) ?? false,
    isWeak: phrases.length === 0 && byScore.every((number) => (coverage[number] as number) < WEAK_COVERAGE),
  };
}

/** Lowers matches in other languages, and keeps one of each post's translations. */
function preferQueryLanguage(
  { index, columns }: TermReader,
  { score, coverage }: Scores,
  stopCounts: number[],
  keepAll: boolean,
): void {
  if (!columns) return;
  const matches = topOf(score, index.size);
  const covered = index.languages.map(() => 0);
  for (const number of matches) {
    const language = columns.languages[number] as number;
    covered[language] = Math.max(covered[language] as number, coverage[number] as number);
  }
  // It is the language that has most of the query's words. The site's own wins a tie.
  const primaries = index.languages.map(primaryLanguage);
  const evidence = covered.map(
    (share, i) =>
      share &&
      share +
        0.1 * (stopCounts[i] as number) +
        0.05 * Number(primaries[i] === primaryLanguage(index.site.language ?? "")),
  );
  const preferred = primaries[evidence.indexOf(Math.max(...evidence))];
  const isPreferred = (number: number): boolean => primaries[columns.languages[number] as number] === preferred;

  const taken = new Set<number>();
  for (const number of [...matches.filter(isPreferred), ...matches.filter((each) => !isPreferred(each))]) {
    const set = columns.translations[number] as number;
    if (taken.has(set)) (score[number] as number) *= keepAll ? 1e-3 : 0;
    else if (!isPreferred(number)) (score[number] as number) *= OTHER_LANGUAGE;
    if (set) taken.add(set);
  }
}

/** The matches that are about the query and do not only mention its words, newest first. */
async function newestOnSubject(
  index: BlogIndex,
  { score, coverage, prominence }: Scores,
  keepAll: boolean,
): Promise<number[]> {
  const matches = topOf(score, index.size);
  const [best = 0] = matches;
  const covers = (shares: Float32Array, number: number): boolean =>
    (shares[number] as number) >= (coverage[best] as number) * ON_SUBJECT.coverage;
  const isStrong = (number: number, rank: number): boolean =>
    (score[number] as number) >= (score[best] as number) * ON_SUBJECT.score &&
    (rank < ON_SUBJECT.rank || (prominence[number] as number) > 0);
  const good = matches.filter(
    (number, rank) => keepAll || (covers(coverage, number) && (isStrong(number, rank) || covers(prominence, number))),
  );
  return byDate(index, good);
}

/** Newest first. Posts are numbered in that order, so their numbers order those of one day. */
export async function byDate(index: BlogIndex, numbers: number[]): Promise<number[]> {
  const { dates } = await index.table("columns");
  return numbers.toSorted((a, b) => (dates[b] as number) - (dates[a] as number) || a - b);
}
