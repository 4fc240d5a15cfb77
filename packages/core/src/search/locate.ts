import { oneLine } from "../base/text.js";
import type { Document, Passages, Section } from "../markdown/document.js";
import { floorIndex, lengthFactor, rarity, saturate } from "./postings.js";
import type { Terms } from "./query.js";
import { markOf } from "./terms.js";

export interface Place {
  section: Section;
  /** Empty where the section has no text. */
  snippet: string;
  /** Whether the body holds any of the terms. */
  matched: boolean;
}

const HEADING_WEIGHT = 3;
const MAX_TERMS = 24;
const MAX_SNIPPET = 320;
const MARKUP =
  /(`[^`\n]+`)|!?\[(?=[^[\]]*\]\()|\]\([a-z]+:[^)]*\)?|\*\*|^ {0,3}(?:>|#+ |```.*)|<\/?(?:a|img|div|span|p|br|b|i|em|strong|code|details|summary|figure|figcaption|center|t[dhr]|table)\b[^<>]*>/gm;

/** The section that best answers the query, and the passage in it that shows why. */
export function locate({ text, sections }: Document, { starts, firstMarks, marks }: Passages, terms: Terms): Place {
  const sectionScores = new Float32Array(sections.length);
  const passageScores = new Float32Array(starts.length);
  const sectionStarts = sections.map(({ start }) => start);
  const averageLength = text.length / sections.length;

  for (const [id, weight] of strongest(terms)) {
    const mark = markOf(id);
    const passages: number[] = [];
    const counts = new Map<number, number>();
    for (let at = marks.indexOf(mark); at >= 0; at = marks.indexOf(mark, at + 1)) {
      const passage = floorIndex(firstMarks, at);
      const number = floorIndex(sectionStarts, starts[passage] as number);
      const { level, start, end } = sections[number] as Section;
      const isHeading = level > 0 && starts[passage] === start;
      const count = isHeading
        ? HEADING_WEIGHT
        : 1 / lengthFactor(Math.max(end - start, averageLength / 2), averageLength);
      counts.set(number, (counts.get(number) ?? 0) + count);
      if (!isHeading) passages.push(passage);
    }
    // A term that is all over this post says little about where to look in it.
    const telling = weight * (1 + rarity(counts.size, sections.length));
    for (const [number, count] of counts) (sectionScores[number] as number) += telling * saturate(count);
    for (const passage of passages) (passageScores[passage] as number) += telling;
  }

  const number = indexOfMax(sectionScores, 0, sections.length - 1);
  const section = sections[number] as Section;
  const first = floorIndex(starts, section.start) + (section.level > 0 ? 1 : 0);
  const passage = indexOfMax(passageScores, Math.max(first, 0), floorIndex(starts, section.end - 1));
  // A heading with no text of its own is followed by the heading of its first subsection, and then that one's text.
  const isEmpty = (starts[passage] ?? text.length) >= section.end;
  const snippet = text.slice(isEmpty ? section.start : starts[passage], starts[passage + (isEmpty ? 2 : 1)]);
  return {
    section,
    snippet: oneLine(snippet.slice(0, 2000).replace(MARKUP, "$1"), MAX_SNIPPET),
    matched: (sectionScores[number] as number) > 0,
  };
}

function strongest(terms: Terms): Iterable<[number, number]> {
  return terms.size <= MAX_TERMS ? terms : [...terms].sort((a, b) => b[1] - a[1]).slice(0, MAX_TERMS);
}

function indexOfMax(values: Float32Array, first: number, last: number): number {
  let best = first;
  for (let i = first + 1; i <= last; i++) if ((values[i] as number) > (values[best] as number)) best = i;
  return best;
}
