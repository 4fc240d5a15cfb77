import { lowerBound, range } from "../base/collections.js";
import type { Item } from "../catalogue/item.js";
import { followerBit, type Postings } from "../indexing/term-table.js";
import type { Document, Passages } from "../markdown/document.js";
import { passageAt } from "../markdown/passages.js";
import { withoutMarkup } from "../markdown/readable.js";
import type { Analyser } from "../words/analyser.js";
import { markOf } from "../words/ids.js";
import { forEachWord, isUnspaced, spellingOf, wordsOf } from "../words/split.js";
import type { TermReader } from "./term-reader.js";

// The index has no positions. It rules out most items, and the rest are read.

/** The terms that an item must have to hold the phrase. `isFollower` says that one comes right after the one before. */
function requiredTerms(phrase: string, analyser: Analyser): { text: string; isFollower: boolean }[] {
  let isChained = false;
  return wordsOf(phrase)
    .filter((written) => !analyser.isStop(written))
    .flatMap((written) => {
      const terms = spellingOf(written).terms.map((text) => ({ text, isFollower: isChained && !isUnspaced(written) }));
      isChained = terms.length > 0 ? !isUnspaced(written) : isChained;
      return terms;
    });
}

/** Marks with 1 the items that may have the phrase. */
export async function phraseCandidates(reader: TermReader, phrase: string): Promise<Uint8Array> {
  const { index, analysers, columns } = reader;
  const candidates = new Uint8Array(index.size);
  for (const analyser of new Set(analysers)) {
    const required = requiredTerms(phrase, analyser).slice(0, 32);
    await reader.load(required.map(({ text }) => text));
    const found = new Uint8Array(index.size);
    let needed = 0;
    required.forEach(({ text }, i) => {
      const postings: Postings | undefined = reader.postings(text);
      if (!postings) return;
      const next = required[i + 1];
      const bit = next?.isFollower ? followerBit(analyser.idOf(next.text)) : 0;
      needed += 1;
      postings.numbers.forEach((number, at) => {
        if (((postings.uses[at] as number) & bit) === bit) (found[number] as number) += 1;
      });
    });
    found.forEach((count, number) => {
      if (count === needed && analysers[columns?.languages[number] ?? 0] === analyser) candidates[number] = 1;
    });
  }
  return candidates;
}

/** The folded words between spaces, so that `includes` finds whole words only. */
function spaced(text: string, analyser: Analyser): string {
  const words = analyser.startDocument();
  let result = " ";
  forEachWord(text, (start, end) => {
    const { bare } = words.get(text, start, end);
    if (bare) result += `${isUnspaced(bare) ? [...bare].join(" ") : bare} `;
  });
  return result;
}

/** The passages that have the phrase: none if only the item's title or other fields do, `undefined` if nothing does. */
export function findPhrase(
  phrase: string,
  item: Item,
  document: Document,
  passages: Passages,
  analyser: Analyser,
): number[] | undefined {
  const wanted = spaced(phrase, analyser);
  const { starts, firstMarks, marks } = passages;
  const [first] = requiredTerms(phrase, analyser);
  const possible = new Set(first ? [] : range(0, starts.length));
  const mark = first ? markOf(analyser.idOf(first.text)) : -1;
  for (let at = marks.indexOf(mark); at >= 0; at = marks.indexOf(mark, at + 1))
    possible.add(lowerBound(firstMarks, at + 1) - 1);

  const wordsAt = (number: number): string =>
    number >= 0 && number < starts.length
      ? spaced(withoutMarkup(passageAt(document.text, passages, number)), analyser)
      : " ";
  function hasPhrase(number: number): boolean {
    const own = wordsAt(number);
    if (own.includes(wanted)) return true;
    // It may run over an edge, as between two lines of code.
    const before = wanted.includes(own.slice(0, own.indexOf(" ", 1) + 1))
      ? wordsAt(number - 1).slice(1 - wanted.length, -1)
      : "";
    const after = wanted.includes(own.slice(own.lastIndexOf(" ", own.length - 2)))
      ? wordsAt(number + 1).slice(1, wanted.length - 1)
      : "";
    return (before + own + after).includes(wanted);
  }
  const found: number[] = [];
  for (const number of possible) if (hasPhrase(number) && found.push(number) >= 3) break;
  const fields = [item.title, item.description ?? "", ...(item.tags ?? []), ...(item.authors ?? [])];
  return found.length > 0 || fields.some((field) => spaced(field, analyser).includes(wanted)) ? found : undefined;
}
