import { memoise } from "../base/collections.js";
import type { Item } from "../catalogue/item.js";
import type { Document, Passages, Section } from "../markdown/document.js";
import type { Analyser } from "../words/analyser.js";
import { markOf } from "../words/ids.js";
import { wordsOf } from "../words/split.js";

/** A match that has been read. */
export interface Match {
  number: number;
  item: Item;
  document: Document;
  passages: Passages;
  analyser: Analyser;
  /** The passages that have a quoted phrase. */
  quoted: number[];
}

export interface ScoredPassage {
  match: Match;
  /** Its place among the document's passages. */
  number: number;
  section: Section;
  score: number;
  /** Whether it, its heading or the passage before it has a word of the query. */
  isMatch: boolean;
}

export interface WeightedTerm {
  id: number;
  weight: number;
}

const K1 = 0.9;
const B = 0.4;
const AVERAGE_MARKS = 50;
/** A word of the title counts as if it were this often in every passage, so that repeating it gains a passage little. */
const TITLE_COUNT = 2;
const HEADING_COUNT = 1.5;
/** An answer often follows the paragraph that has the question's words, so the next passage scores this share of it. */
const FOLLOWING = 0.7;

const saturate = (count: number): number => (count * (K1 + 1)) / (count + K1);

/** For each passage: its section, what one of its words counts for, and whether it is that section's heading. */
const layoutOf = memoise(({ sections, passages }: Document) => {
  const { starts, firstMarks } = passages as Passages;
  let at = 0;
  return Array.from(starts, (start, number) => {
    while ((sections[at + 1]?.start ?? Number.POSITIVE_INFINITY) <= start) at += 1;
    const section = sections[at] as Section;
    const length = Math.max((firstMarks[number + 1] as number) - (firstMarks[number] as number), AVERAGE_MARKS / 2);
    return {
      section,
      perWord: 1 / (1 - B + (B * length) / AVERAGE_MARKS),
      isHeading: section.level > 0 && section.start === start,
    };
  });
});
type Layout = ReturnType<typeof layoutOf>;

const titleIds = new WeakMap<Item, number[]>();

function titleIdsOf({ item, analyser }: Match): number[] {
  if (!titleIds.has(item)) {
    const cache = analyser.startDocument();
    const words = wordsOf(item.title).map((written) => cache.get(written, 0, written.length));
    titleIds.set(
      item,
      words.flatMap(({ terms, pieces }) => [...terms, ...pieces].map(({ id }) => id)),
    );
  }
  return titleIds.get(item) as number[];
}

/** Adds to `gains` what a term gives the passages that have it, and those below a heading that has it. */
function addTerm(
  { firstMarks, marks }: Passages,
  layout: Layout,
  { id, weight }: WeightedTerm,
  base: number,
  gains: number[],
): void {
  const mark = markOf(id);
  let headed: Section | undefined;
  for (let number = 0, next = marks.indexOf(mark); number < layout.length && (next >= 0 || headed); number++) {
    if (!headed) while ((firstMarks[number + 1] as number) <= next) number += 1;
    const { section, perWord, isHeading } = layout[number] as Layout[0];
    let count = 0;
    for (; next >= 0 && next < (firstMarks[number + 1] as number); next = marks.indexOf(mark, next + 1))
      count += perWord;
    if (section !== headed) headed = isHeading && count > 0 && base === 0 ? section : undefined;
    if (headed) count += HEADING_COUNT;
    if (count > 0) (gains[number] as number) += weight * (saturate(base + count) - saturate(base));
  }
}

/** The match's best passages by BM25, with their heading and the title, best first. If none matches, its first. */
export function scorePassages(match: Match, terms: WeightedTerm[], count: number, isNews: boolean): ScoredPassage[] {
  const layout = layoutOf(match.document);
  const inTitle = titleIdsOf(match);
  const gains = layout.map(() => 0);
  let everywhere = 0;
  let most = 1e-6;
  for (const term of terms) {
    const base = inTitle.includes(term.id) ? TITLE_COUNT : 0;
    everywhere += term.weight * saturate(base);
    most += term.weight * (K1 + 1);
    addTerm(match.passages, layout, term, base, gains);
  }
  const continues = (number: number): boolean => layout[number + 1]?.section === layout[number]?.section;
  // A phrase in a heading is answered by the text below it.
  for (const number of match.quoted)
    (gains[layout[number]?.isHeading && continues(number) ? number + 1 : number] as number) += most;

  // A post whose title is on the subject gives its news in its opening.
  const opening = layout.findIndex(({ isHeading }) => !isHeading);
  if (isNews && everywhere > 0 && opening >= 0) (gains[opening] as number) += most;

  const scored: ScoredPassage[] = [];
  layout.forEach(({ section, isHeading }, number) => {
    // A heading is a passage only where its section has no text.
    if (isHeading && continues(number)) return;
    const follows = number > 0 && continues(number - 1) && !layout[number - 1]?.isHeading;
    const gain = Math.max(gains[number] as number, follows ? FOLLOWING * (gains[number - 1] as number) : 0);
    if (gain === 0 && scored.length > 0) return;
    scored.push({ match, number, section, score: everywhere + gain * (isHeading ? 0.8 : 1), isMatch: gain > 0 });
  });
  return scored.sort((a, b) => b.score - a.score).slice(0, count);
}
