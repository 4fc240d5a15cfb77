import { fold } from "./fold.js";

/** Scripts that are written without spaces, or (Hangul) that join particles to words. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}_\u00ad\u200c\u200d\u2060]--${UNSPACED}]`;
const EMOJI = String.raw`\p{Extended_Pictographic}|\p{Regional_Indicator}{2}`;
const SUFFIX = String.raw`(?<=\d)(?:\.\d{1,6}){1,4}|['’](?:s|t|d|m|re|ve|ll)(?!\w)|(?:\+\+|#)(?![\w#+])`;
const WORD = new RegExp(`${LETTER}{1,64}(?:${SUFFIX})?|${UNSPACED}{1,400}|${EMOJI}`, "yv");
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, "v");
/** The same words within ASCII. Unicode's classes take milliseconds to compile, which a first search would pay. */
const ASCII_WORD = new RegExp(String.raw`\w{1,64}(?:${SUFFIX})?`, "y");

const IS_WORD_CHARACTER = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const MAY_START_SUFFIX = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(".'+#".includes(String.fromCharCode(code))),
);

/** Calls `visit` with where each word starts and ends. Plain words, which are nearly all, are found without a pattern. */
export function forEachWord(text: string, visit: (start: number, end: number) => void): void {
  for (let start = 0; start < text.length;) {
    let end = start;
    let next = text.charCodeAt(end);
    while (next < 128 && IS_WORD_CHARACTER[next]) next = ++end < text.length ? text.charCodeAt(end) : 32;
    const isPlain = next < 128 && (end === start || (!MAY_START_SUFFIX[next] && end - start <= 64));
    if (!isPlain) {
      const pattern = next < 128 ? ASCII_WORD : WORD;
      pattern.lastIndex = start;
      end = pattern.test(text) ? pattern.lastIndex : start;
    }
    if (end > start) visit(start, end);
    start = end > start ? end : start + (next >= 0xd800 && (text.codePointAt(start) as number) > 0xffff ? 2 : 1);
  }
}

export function wordsOf(text: string): string[] {
  const words: string[] = [];
  forEachWord(text, (start, end) => words.push(text.slice(start, end)));
  return words;
}

/** Whether the text from `from` to `to` ties two words into one, as in `time-lapse`, `node.js` or `mem::swap`. */
export function isJoint(text: string, from: number, to: number): boolean {
  if (text.charCodeAt(from) === 32) return false;
  if (to - from === 1) return "-.'’‐‑".includes(text[from] as string);
  return to - from === 2 && text.startsWith("::", from);
}

export function isUnspaced(word: string): boolean {
  return word.charCodeAt(0) > 0xdff && STARTS_UNSPACED.test(word);
}

/** What a written word is searched by, before any stemming. */
export interface Spelling {
  /** Folded, and without an ending such as `'s`. */
  bare: string;
  /** The word itself. In a script without spaces, each character and each pair. */
  terms: string[];
  /** The pieces of an identifier or a version, such as `lazy` and `cell`, or `1.80` for `1.80.1`. */
  pieces: string[];
}

export function spellingOf(written: string): Spelling {
  if (isUnspaced(written)) {
    const characters = [...fold(written)];
    const pairs = characters.slice(1).map((character, i) => characters[i] + character);
    return { bare: characters.join(""), terms: [...characters, ...pairs], pieces: [] };
  }
  // Underscores around a word are markdown's emphasis.
  const bare = fold(written).replace(/^_+|_+$|'(?:s|t|d|m|re|ve|ll)$|'/g, "");
  const pieces = piecesOf(written).filter((piece) => piece.length > 1 && piece !== bare);
  return { bare, terms: bare ? [bare] : [], pieces };
}

function piecesOf(written: string): string[] {
  if (!/.[A-Z_.]/.test(written)) return [];
  const version = /^v?(\d+\.\d+)(?:\.\d+)*$/i.exec(written);
  if (version) return [...new Set([written.replace(/^v/i, ""), version[1] ?? ""])];
  return written.split(/_|['’]\w+$|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/).map(fold);
}

/** Whether a word is written as a name: in capitals, as `WHO`, or capitalised within a sentence, as in `The Who`. */
export function isWrittenAsName(text: string, start: number, end: number): boolean {
  if (end - start < 2 || text.charCodeAt(start) > 90) return false;
  const written = text.slice(start, end);
  return (
    /^[A-Z]+$/.test(written) ||
    (/^[A-Z][A-Za-z]+$/.test(written) && /[a-z] $/.test(text.slice(Math.max(0, start - 2), start)))
  );
}
