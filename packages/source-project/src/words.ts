import { decodeHTML } from "entities/decode";

/** Texts are compared by their runs of this many words: few enough to survive markup, and too many to recur by chance. */
export const RUN = 5;

const LETTER = /[\p{L}\p{N}\p{M}]/u;
/** Scripts that are written without spaces, in which each character counts as a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const [GAP, IN_WORD, WHOLE_WORD] = [1, 2, 3];
const kinds = new Uint8Array(0x10000);

function kindOf(code: number): number {
  const character = String.fromCharCode(code);
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  kinds[code] = UNSPACED.test(character) ? WHOLE_WORD : isSurrogate || LETTER.test(character) ? IN_WORD : GAP;
  return kinds[code];
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** A hash of each word. Case, punctuation and entities make no difference, since a build may change them. */
export function wordsOf(written: string): number[] {
  const text = decodeHTML(written).normalize().toLowerCase();
  const words: number[] = [];
  let word = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = kinds[code] || kindOf(code);
    if (kind === IN_WORD) word = mix(word || 1, code);
    else if (code !== 0xad) {
      if (word) words.push(word);
      if (kind === WHOLE_WORD) words.push(mix(1, code));
      word = 0;
    }
  }
  if (word) words.push(word);
  return words;
}

/** One hash for these words in this order, or 0 for none. */
export function phraseOf(words: number[], from = 0, to = words.length): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = mix(hash + 1, words[at] as number);
  return hash;
}

/** The hash of the run that starts at each word. A text that is shorter than a run has one, for all of it. */
export function runsOf(words: number[]): Int32Array {
  const runs = new Int32Array(words.length === 0 ? 0 : Math.max(1, words.length - RUN + 1));
  for (let at = 0; at < runs.length; at++) runs[at] = phraseOf(words, at, Math.min(words.length, at + RUN));
  return runs;
}

/** A text's runs as a sorted set. */
export function runSetOf(words: number[]): Int32Array {
  const runs = runsOf(words).sort();
  let size = 0;
  for (const run of runs) if (size === 0 || run !== runs[size - 1]) runs[size++] = run;
  return runs.subarray(0, size);
}

/** How many runs two sorted sets share. */
export function countShared(first: Int32Array, second: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < first.length && j < second.length;) {
    const [a, b] = [first[i] as number, second[j] as number];
    if (a <= b) i++;
    if (a >= b) j++;
    if (a === b) shared++;
  }
  return shared;
}

/** What names a file and its page alike: the last part of the path, less any date, number, `index` or extension. */
export function nameOf(path: string): number {
  const last = path.replace(/(^|\/)(_?index|\+?page|readme)(\.\w+)*$|\.[a-z]+$|\/$/i, "").replace(/.*\//, "");
  return phraseOf(wordsOf(last.replace(/^(\d{4}-\d\d-\d\d|\d+)[-_.](?=\D)/, "")));
}

/** The parts of a text that a theme may have put together, as in "[Draft] Title" or "Next: Title". */
export function partsOf(text: string, minWords = 1): number[] {
  const parts = text.split(/[:|·•»«\])]| [-–—] | [[(]/, 8);
  if (parts.length === 1) return [];
  const words = parts.map(wordsOf);
  return [...words, words.slice(1).flat(), words.slice(0, -1).flat()].flatMap((each) =>
    each.length < minWords ? [] : phraseOf(each),
  );
}

/** A title of fewer words may be a part of another text by chance. */
export const TELLING_TITLE = 3;
const MAX_TEASER = 300;
const ELLIPSIS = /(?:…|\.\.\.)\]?\s*$/;

/** What shows that a line is about another post: all of it, a part that may be a title, or the end of an excerpt. */
export function phrasesOf(text: string, words: number[]): number[] {
  const parts = text.length < MAX_TEASER ? partsOf(text, TELLING_TITLE) : [];
  // An excerpt may stop in the middle of a word.
  const ending = ELLIPSIS.test(text.slice(-20)) ? runsOf(words.slice(-RUN - 1)) : [];
  return [phraseOf(words), ...parts, ...ending];
}

/** The runs of some short texts, and each of them as a whole, since such a text stands alone in a page. */
export const labelsOf = (texts: number[][]): Int32Array =>
  Int32Array.from(texts.flatMap((words) => (words.length > 0 ? [phraseOf(words), ...runsOf(words)] : [])));
