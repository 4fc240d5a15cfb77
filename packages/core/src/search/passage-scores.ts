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
  /** Whether it or its heading has a word of the query. */
  isMatch: boolean;
}

const K1 = 0.9;
const B = 0.4;
const AVERAGE_MARKS = 50;
/** A word of the title counts as if it were this often in every passage, so that repeating it gains a passage little. */
const TITLE_COUNT = 2;
const HEADING_COUNT = 1.5;
const MAX_WORDS = 32;

/** For each passage, the number of its section and of the passage that is that section's heading, or -1. */
const layoutOf = memoise(({ sections, passages }: Document) => {
  let section = 0;
  let heading = -1;
  return Array.from((passages as Passages).starts, (start, number) => {
    while ((sections[section + 1]?.start ?? Number.POSITIVE_INFINITY) <= start) section += 1;
    if ((sections[section] as Section).level > 0 && sections[section]?.start === start) heading = number;
    return { section: sections[section] as Section, heading };
  });
});

/** The match's best passages by BM25, with their heading and the title. They are in order, best first. */
export function scorePassages(
  match: Match,
  weights: [string, number][],
  idOf: (text: string) => number,
  count: number,
): ScoredPassage[] {
  const { item, document, passages, analyser, quoted } = match;
  const { firstMarks, marks } = passages;
  const layout = layoutOf(document);
  const readWord = analyser.startDocument();
  const inTitle = new Set(
    wordsOf(item.title).flatMap((written) =>
      [...readWord(written).terms, ...readWord(written).pieces].map(({ id }) => id),
    ),
  );
  const scores = new Float32Array(layout.length);
  const counts = new Float32Array(layout.length);
  const isMatch = new Uint8Array(layout.length);
  let total = 0;

  for (const [text, weight] of weights.slice(0, MAX_WORDS)) {
    const id = idOf(text);
    const mark = markOf(id);
    counts.fill(0);
    for (let at = marks.indexOf(mark), number = 0; at >= 0; at = marks.indexOf(mark, at + 1)) {
      while ((firstMarks[number + 1] as number) <= at) number += 1;
      (counts[number] as number) += 1;
    }
    const everywhere = inTitle.has(id) ? TITLE_COUNT : 0;
    total += weight;
    for (let number = 0; number < layout.length; number++) {
      const { heading } = layout[number] as (typeof layout)[0];
      const length = (firstMarks[number + 1] as number) - (firstMarks[number] as number);
      const own = (counts[number] as number) / (1 - B + (B * Math.max(length, AVERAGE_MARKS / 2)) / AVERAGE_MARKS);
      const above = heading >= 0 && counts[heading] && !everywhere ? HEADING_COUNT : 0;
      const all = own + above + everywhere;
      (scores[number] as number) += (weight * all * (K1 + 1)) / (all + K1);
      if (own + above > 0) isMatch[number] = 1;
    }
  }
  for (const number of quoted) {
    // A phrase in a heading is answered by the text below it.
    const target = layout[number]?.heading === number && layout[number + 1]?.heading === number ? number + 1 : number;
    (scores[target] as number) += total * (K1 + 1) + 1e-6;
    isMatch[target] = 1;
  }

  const scored: ScoredPassage[] = [];
  layout.forEach(({ section, heading }, number) => {
    // A heading is a passage only where its section has no text.
    const isBareHeading = heading === number && layout[number + 1]?.heading !== number;
    if ((heading !== number || isBareHeading) && (isMatch[number] || scored.length === 0)) {
      scored.push({
        match,
        number,
        section,
        score: (scores[number] as number) * (isBareHeading ? 0.8 : 1),
        isMatch: isMatch[number] === 1,
      });
    }
  });
  return scored.sort((a, b) => Number(b.isMatch) - Number(a.isMatch) || b.score - a.score).slice(0, count);
}
