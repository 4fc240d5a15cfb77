import type { Item } from "../catalogue/item.js";
import type { Document, Passages } from "../markdown/document.js";
import { passageAt, splitPassages } from "../markdown/passages.js";
import { LITERAL, withoutMarkup } from "../markdown/readable.js";
import type { Analyser, Term, Word } from "../words/analyser.js";
import { linkId } from "../words/ids.js";
import { forEachWord, isJoint, isWrittenAsName } from "../words/split.js";
import { followerBit, IN_HEADING, MAX_HALVES, TITLE_SHIFT } from "./term-table.js";

/** What the index needs of one item. */
export interface ItemTerms {
  ids: number[];
  uses: number[];
  bodyLength: number;
  titleLength: number;
  passages: Passages;
}

/** What a word counts for, in halves. A piece of an identifier counts half as much as the word written alone. */
const HALVES = { title: 0, body: 2, heading: 4, tag: 6 };
const LINK = /(?:\]\(|href=["'])https?:\/\/(?:www\.)?([^/\s)"']+)([^\s)"']*)/g;

/** A copy, since its `lastIndex` is moved here. */
const CODE = new RegExp(LITERAL);

let documents = 0;

/** Reads an item once, for both the index and its passages. */
export function extractTerms(item: Item, document: Document, analyser: Analyser): ItemTerms {
  const words = analyser.startDocument();
  const thisDocument = ++documents;
  const ids: number[] = [];
  const uses: number[] = [];
  const marks: number[] = [];
  let bodyLength = 0;
  let titleLength = 0;
  /** The slot of the last word that was not a stop word. */
  let leader = -1;

  function count(term: Term, halves: number): void {
    if (term.document !== thisDocument) {
      term.document = thisDocument;
      term.slot = ids.push(term.id) - 1;
      uses.push(0);
    }
    const use = uses[term.slot] as number;
    if (halves === HALVES.title) {
      uses[term.slot] = use >> TITLE_SHIFT < 3 ? use + (1 << TITLE_SHIFT) : use;
      return;
    }
    uses[term.slot] =
      (use + Math.min(halves, MAX_HALVES - (use & MAX_HALVES))) | (halves > HALVES.body ? IN_HEADING : 0);
    marks.push(term.mark);
  }

  function addText(text: string, halves: number): void {
    const isInCode = codeFinder(text);
    let previous: Word | undefined;
    let previousEnd = -9;
    forEachWord(text, (start, end) => {
      const word = words.get(text, start, end);
      if (previous && isJoint(text, previousEnd, start)) {
        const joined = previous.bare + word.bare;
        for (const term of words.get(joined, 0, joined.length).terms) count(term, halves);
      }
      previous = word;
      previousEnd = end;
      const { terms, pieces, isStop } = word;
      // A title keeps its stop words, so that a post called "About" can be found.
      if (halves === HALVES.title) titleLength += terms.length + pieces.length;
      else if (!isStop) bodyLength += terms.length;
      else if (!isInCode(start) && !isWrittenAsName(text, start, end)) return;
      for (let i = 0; i < terms.length; i++) count(terms[i] as Term, halves);
      for (let i = 0; i < pieces.length; i++) count(pieces[i] as Term, halves / 2);
      const first = terms[0];
      if (isStop || !first) return;
      if (leader >= 0) (uses[leader] as number) |= followerBit(first.mark);
      leader = first.slot;
    });
  }

  addText(item.title, HALVES.title);
  addText([...(item.tags ?? []), item.series?.title].join("\n"), HALVES.tag);
  addText([item.description, ...(item.authors ?? [])].join("\n"), HALVES.body);
  marks.length = 0;

  const bounds = splitPassages(document);
  const headings = new Set(document.sections.filter(({ level }) => level > 0).map(({ start }) => start));
  const firstMarks = new Uint32Array(bounds.starts.length + 1);
  bounds.starts.forEach((start, i) => {
    addText(withoutMarkup(passageAt(document.text, bounds, i)), headings.has(start) ? HALVES.heading : HALVES.body);
    firstMarks[i + 1] = marks.length;
  });

  for (const id of linksOf(item, document)) {
    ids.push(id);
    uses.push(0);
  }
  return { ids, uses, bodyLength, titleLength, passages: { ...bounds, firstMarks, marks: new Uint16Array(marks) } };
}

/** Tells whether an offset is in code. Offsets must be asked for in ascending order. */
function codeFinder(text: string): (at: number) => boolean {
  let start = 0;
  let end = text.includes("`") || text.includes("~~~") ? 0 : Number.POSITIVE_INFINITY;
  if (end > 0) return () => false;
  return (at) => {
    while (at >= end) {
      CODE.lastIndex = end;
      start = CODE.exec(text)?.index ?? Number.POSITIVE_INFINITY;
      end = CODE.lastIndex || Number.POSITIVE_INFINITY;
    }
    return at >= start;
  };
}

/** The terms for the other pages of its own site that an item links to. */
function linksOf({ url }: Item, { text }: Document): Set<number> {
  const host = /\/\/(?:www\.)?([^/]+)/.exec(url)?.[1];
  const ids = new Set<number>();
  for (const [, linked, path = ""] of text.matchAll(LINK)) {
    if (linked === host) ids.add(linkId(path)).add(linkId(path.replace(/\?.*/, "")));
  }
  ids.delete(linkId(url));
  return ids;
}

/** A document's passages, which are worked out here if it has not been indexed. */
export function passagesOf(item: Item, document: Document, analyser: Analyser): Passages {
  document.passages ??= extractTerms(item, document, analyser).passages;
  return document.passages;
}
