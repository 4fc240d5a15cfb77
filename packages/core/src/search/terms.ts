import type { Item } from "../content/item.js";
import type { Document, Passages } from "../markdown/document.js";
import { type Analyser, WORD } from "./analyser.js";

/** What the index needs of one item. */
export interface ItemTerms {
  ids: Float64Array;
  /** How often each term occurs outside the title, weighted by where. */
  counts: Float32Array;
  length: number;
  title: number[];
}

const HEADING_WEIGHT = 2;
const TAG_WEIGHT = 3;
/** A piece of an identifier counts for less than the word written alone. */
const PART_WEIGHT = 0.5;

/** A passage ends at the first paragraph, sentence or word that takes it past this many letters. */
const LETTERS_AT = { paragraph: 50, sentence: 110, word: 220 };

export const WORDS = new RegExp(WORD, "gv");
// Link targets are matched so as to be skipped.
const TOKENS = new RegExp(String.raw`${WORD}|\n[\n\-*\|]|[.!?]\s|[。！？]|\]\(https?:[^\s\)]*|="https?:[^\s"]*`, "gv");

/** Reads a document once, for both the index and its passages. */
export function extractTerms(item: Item, document: Document, analyser: Analyser): ItemTerms & { passages: Passages } {
  const tallies = new Map<number, { count: number; passage: number }>();
  const starts: number[] = [];
  const firstMarks: number[] = [];
  const marks: number[] = [];
  let length = 0;
  let letters = 0;
  let inBody = false;

  function tally(id: number, weight: number): void {
    let seen = tallies.get(id);
    if (!seen) {
      seen = { count: 0, passage: 0 };
      tallies.set(id, seen);
    }
    seen.count += weight;
    if (inBody && seen.passage !== starts.length) marks.push(markOf(id));
    seen.passage = starts.length;
  }

  function add(written: string, weight: number): void {
    const { isStop, terms, parts } = analyser.word(written);
    if (isStop) return;
    length += terms.length;
    for (const id of terms) tally(id, weight);
    for (const id of parts) tally(id, weight * PART_WEIGHT);
  }

  function startPassage(at: number): void {
    starts.push(at);
    firstMarks.push(marks.length);
    letters = 0;
  }

  function addRange(from: number, to: number, weight: number): void {
    const text = document.text.slice(from, to);
    startPassage(from);
    for (const { 0: token, index } of text.matchAll(TOKENS)) {
      const first = token[0] as string;
      if (first === "]" || first === "=") continue;
      if (first === "\n" || ".!?。！？".includes(first)) {
        const endsParagraph = token === "\n\n" || text.startsWith("\n\n", index + 1);
        if (letters >= (endsParagraph ? LETTERS_AT.paragraph : LETTERS_AT.sentence)) startPassage(from + index + 1);
        continue;
      }
      if (letters >= LETTERS_AT.word) startPassage(from + index);
      letters += first > "\u2e7f" ? token.length * 2 : token.length;
      add(token, weight);
    }
  }

  const wordsOf = (...texts: (string | undefined)[]): string[] => texts.join(" ").match(WORDS) ?? [];
  for (const word of wordsOf(...(item.tags ?? []), item.series?.title)) add(word, TAG_WEIGHT);
  for (const word of wordsOf(item.description, ...(item.authors ?? []))) add(word, 1);
  inBody = true;
  for (const { level, start, end } of document.sections) {
    const lineEnd = level > 0 ? document.text.indexOf("\n", start) : start;
    const bodyStart = lineEnd < 0 ? end : lineEnd;
    if (level > 0) addRange(start, bodyStart, HEADING_WEIGHT);
    if (bodyStart < end) addRange(bodyStart, end, 1);
  }

  return {
    ids: Float64Array.from(tallies.keys()),
    counts: Float32Array.from([...tallies.values()].map(({ count }) => count)),
    length,
    // A title keeps its stop words, so that a post called "About" can be found.
    title: wordsOf(item.title).flatMap((word) => [...analyser.word(word).terms, ...analyser.word(word).parts]),
    passages: {
      starts: Uint32Array.from(starts),
      firstMarks: Uint32Array.from(firstMarks),
      marks: Uint16Array.from(marks),
    },
  };
}

export function markOf(id: number): number {
  return id & 0xffff;
}
