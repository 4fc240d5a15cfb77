import { memoise } from "../base/collections.js";
import type { Lengths } from "../indexing/blog-index.js";
import { IN_HEADING, MAX_HALVES, TITLE_SHIFT } from "../indexing/term-table.js";
import type { QueryTerm, Wording } from "./query.js";
import type { TermReader } from "./term-reader.js";

/** How well each item matches, by its number. */
export interface Scores {
  /** BM25F. */
  score: Float32Array;
  /** The share of the query's words that it has, with rarer words counting for more. */
  coverage: Float32Array;
  /** The same share, of those in its title, headings or tags. */
  prominence: Float32Array;
  /** How much each folded word counted, for choosing passages. */
  weights: Map<string, number>;
}

const K1 = 1.7;
const B = 0.75;
const TITLE_WEIGHT = 2;
/** The share of a second score, of the title alone, which a long body cannot saturate. */
const TITLE_SCORE = 0.4;
/** No title matches much of a query with more words than this, so the title's own score fades. */
const TITLE_WORDS = 10;
const MAX_REORDERING_WEIGHT = 0.1;

/** What one occurrence counts for in each item: less in a long text, more in a short one. */
function perOccurrence(lengths: Uint8Array | Uint16Array, unit: number): Float32Array {
  let sum = 0;
  for (let i = 0; i < lengths.length; i++) sum += lengths[i] as number;
  const average = sum / lengths.length || 1;
  const factors = new Float32Array(lengths.length);
  for (let i = 0; i < lengths.length; i++) factors[i] = unit / (1 - B + (B * (lengths[i] as number)) / average);
  return factors;
}

// The body's counts are in halves.
const factorsOf = memoise(({ bodies, titles }: Lengths) => ({
  bodies: perOccurrence(bodies, 0.5),
  titles: perOccurrence(titles, 1),
}));
const saturate = (count: number): number => (count * (K1 + 1)) / (count + K1);

export function rarity(matching: number, total: number): number {
  return Math.log(1 + (total - matching + 0.5) / (matching + 0.5));
}

/** Scores every wording, scales each to its best, and adds them. */
export function scoreWordings(reader: TermReader, wordings: Pick<Wording, "terms" | "identifiers">[]): Scores {
  const [fused, ...others] = wordings.map((wording) => scoreWording(reader, wording)) as [Scores, ...Scores[]];
  for (const { score, coverage, prominence, weights } of others) {
    for (let number = 0; number < score.length; number++) {
      if (!score[number]) continue;
      (fused.score[number] as number) += score[number] as number;
      fused.coverage[number] = Math.max(fused.coverage[number] as number, coverage[number] as number);
      fused.prominence[number] = Math.max(fused.prominence[number] as number, prominence[number] as number);
    }
    for (const [text, weight] of weights) fused.weights.set(text, (fused.weights.get(text) ?? 0) + weight);
  }
  return fused;
}

function scoreWording(reader: TermReader, { terms, identifiers }: Pick<Wording, "terms" | "identifiers">): Scores {
  const { size } = reader.index;
  const { bodies, titles } = factorsOf(reader.lengths);
  const [score, coverage, prominence] = [new Float32Array(size), new Float32Array(size), new Float32Array(size)];
  const weights = new Map<string, number>();
  const rarityOf = (text: string): number => rarity(reader.postings(text)?.numbers.length ?? size, size);
  // A joined form is rare as a spelling, but means no more than its words.
  const weightOf = ({ text, weight, parts }: QueryTerm): number =>
    weight * Math.min(rarityOf(text), parts ? rarityOf(parts[0]) + rarityOf(parts[1]) : Number.MAX_VALUE);
  const words = terms.filter(({ role }) => role === "word");
  const total = words.reduce((sum, word) => sum + weightOf(word), 0);
  const titleScore = TITLE_SCORE * Math.min(1, TITLE_WORDS / words.length);

  function add(term: QueryTerm): void {
    const { numbers = [], uses = [] } = reader.postings(term.text) ?? {};
    const weight = weightOf(term);
    // A joined form covers its words in the items that do not also have them apart.
    const share = term.role === "word" ? weight / total : term.parts ? weight / term.weight / total : 0;
    const apart =
      term.parts && numbers.length > 0 ? flagsOf(reader.postings(term.parts[1])?.numbers ?? [], size) : undefined;
    // A stop word reorders the matches and makes none. In a question, only titles tell "why" from "how".
    const isStop = term.role === "stop";
    const countsInBody = !isStop || term.weight > MAX_REORDERING_WEIGHT;
    if (countsInBody) weights.set(term.text, (weights.get(term.text) ?? 0) + weight / total);
    const bodyMask = countsInBody ? MAX_HALVES : 0;
    for (let i = 0; i < numbers.length; i++) {
      const number = numbers[i] as number;
      const use = uses[i] as number;
      if (isStop && !score[number]) continue;
      const inBody = (use & bodyMask) * (bodies[number] as number);
      const inTitle = (use >> TITLE_SHIFT) * (titles[number] as number);
      (score[number] as number) +=
        weight *
        (inTitle > 0 ? saturate(inBody + TITLE_WEIGHT * inTitle) + titleScore * saturate(inTitle) : saturate(inBody));
      if (share === 0 || apart?.[number]) continue;
      (coverage[number] as number) += share;
      if (inTitle > 0 || use & IN_HEADING) (prominence[number] as number) += share;
    }
  }

  for (const term of terms) if (term.role !== "stop") add(term);
  for (const term of terms) if (term.role === "stop") add(term);
  for (const identifier of identifiers) {
    const lead = maxOf(score);
    for (const number of reader.postings(identifier)?.numbers ?? []) (score[number] as number) += lead;
  }
  const best = maxOf(score) || 1;
  for (let number = 0; number < size; number++) (score[number] as number) /= best;
  return { score, coverage, prominence, weights };
}

function flagsOf(numbers: number[], size: number): Uint8Array {
  const flags = new Uint8Array(size);
  for (const number of numbers) flags[number] = 1;
  return flags;
}

function maxOf(values: Float32Array): number {
  let max = 0;
  for (let i = 0; i < values.length; i++) if ((values[i] as number) > max) max = values[i] as number;
  return max;
}

/** The numbers with the highest scores above 0, best first. Of equals, the lower number, which is the newer post, wins. */
export function topOf(score: Float32Array, limit: number): number[] {
  const best: number[] = [];
  if (limit > 100) {
    for (let number = 0; number < score.length; number++) if (score[number]) best.push(number);
    return best.sort((a, b) => (score[b] as number) - (score[a] as number)).slice(0, limit);
  }
  for (let number = 0, floor = 0; number < score.length; number++) {
    const own = score[number] as number;
    if (own <= floor) continue;
    let place = Math.min(best.length, limit - 1);
    for (; place > 0 && (score[best[place - 1] as number] as number) < own; place--)
      best[place] = best[place - 1] as number;
    best[place] = number;
    if (best.length === limit) floor = score[best[limit - 1] as number] as number;
  }
  return best;
}
