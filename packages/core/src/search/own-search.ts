import type { BlogIndex } from "../indexing/blog-index.js";
import type { Wording } from "./query.js";
import { byDate, type Ranking, type RankOptions } from "./ranking.js";

/** How far down a list a match can be and still count nearly as much as the first. */
const RANK_DAMPING = 3;
const MAX_WORD_CHECKS = 3;

/** Has the source's own search rank each wording, and adds their reciprocal ranks. */
export async function rankBySource(
  index: BlogIndex,
  queries: string[],
  wordings: Wording[],
  options: RankOptions,
): Promise<Ranking> {
  const { count, isByDate, accepts } = options;
  const answers = await Promise.all(queries.map((query) => index.ownSearch?.(query.replace(/["“”„«»]/g, " ").trim())));
  const scores = new Map<number, number>();
  for (const answer of answers) {
    answer?.numbers.forEach((number, rank) => {
      if (!accepts || accepts(number)) scores.set(number, (scores.get(number) ?? 0) + 1 / (rank + RANK_DAMPING));
    });
  }
  const ranked = [...scores].sort((a, b) => b[1] - a[1]);
  const numbers = ranked.map(([number]) => number);

  const weights = new Map<string, number>();
  for (const { text, weight, role } of wordings.flatMap(({ terms }) => terms)) {
    if (role !== "stop") weights.set(text, (weights.get(text) ?? 0) + weight);
  }
  return {
    numbers: (isByDate ? await byDate(index, numbers) : numbers).slice(0, count),
    scoreOf: (number) => (scores.get(number) ?? 0) / (ranked[0]?.[1] ?? 1),
    weights,
    mayHave: () => true,
    unmatched: [],
    corrected: [],
    isWeak: false,
    capped: answers.some((answer) => answer?.capped) && (numbers.length < count || isByDate),
  };
}

/** Of the words that no hit has, those for which the source finds nothing at all. */
export async function wordsTheSourceLacks(
  index: BlogIndex,
  wordings: Wording[],
  isInHits: (text: string) => boolean,
): Promise<string[]> {
  const terms = wordings.flatMap((wording) => wording.terms);
  const doubtful = [...new Set(terms.flatMap(({ typed, text }) => (typed && !isInHits(text) ? typed : [])))].slice(
    0,
    MAX_WORD_CHECKS,
  );
  const answers = await Promise.all(doubtful.map((word) => index.ownSearch?.(word)));
  return doubtful.filter((_, i) => answers[i]?.numbers.length === 0 && !answers[i].capped);
}
