import { stopwords } from "@orama/stopwords/english";
import { stem } from "porter2";
import { hash } from "../base/hash.js";

export interface Language {
  stem(word: string): string;
  stopWords: string[];
}

/** Loaders by primary language subtag. */
export type Languages = Record<string, () => Promise<Language>>;

/** What one written word stands for in the index. */
export interface Word {
  /** Lower case, without accents. */
  folded: string;
  isStop: boolean;
  /** The ids of the word's own terms. */
  terms: number[];
  /** The ids of the pieces of an identifier or a version, such as `lazy` and `cell`, or `1.80` for `1.80.1`. */
  parts: number[];
}

export interface Analyser {
  word(written: string): Word;
  /** The term for a word that is already folded. */
  idOf(folded: string): number;
}

/** Scripts that are written without spaces, or (Hangul) that join particles to words. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}_]--${UNSPACED}]`;
const SUFFIX = String.raw`(?<=\d)(?:\.\d{1,6}){1,4}|['’](?:s|t|d|m|re|ve|ll)(?!${LETTER})|(?:\+\+|#)(?![\w#+])`;
/** The source of a pattern, for the `v` flag, that matches one word. */
export const WORD = `${LETTER}{1,64}(?:${SUFFIX})?|${UNSPACED}{1,40}`;

const isUnspaced = new RegExp(`^${UNSPACED}`, "v");
const UNDECOMPOSED: Record<string, string> = {
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  æ: "ae",
  œ: "oe",
  ı: "i",
  ё: "е",
  "’": "'",
};
const MAX_REMEMBERED = 50_000;

const ENGLISH: Language = { stem, stopWords: ["a", ...stopwords] };

export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  // Only Latin and Greek lose their marks: elsewhere a mark makes another letter.
  return lower
    .replace(/[ßøłđæœıё’]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .normalize("NFKD")
    .replace(/(?<=[A-Za-zα-ω])[\u0300-\u036f]+/g, "")
    .normalize("NFC")
    .toLowerCase();
}

export function createAnalyser(language: Language): Analyser {
  const stopWords = new Set(language.stopWords.map(fold));
  const remembered = new Map<string, Word>();
  const idOf = (folded: string): number => hash(/[\d_+#]/.test(folded) ? folded : language.stem(folded));

  function analyse(written: string): Word {
    const folded = fold(written);
    if (written.charCodeAt(0) > 0xdff && isUnspaced.test(written)) {
      const characters = [...folded];
      const pairs = characters.slice(1).map((character, i) => characters[i] + character);
      return { folded, isStop: false, terms: [...characters, ...pairs].map(hash), parts: [] };
    }
    // Underscores around a word are markdown's emphasis.
    const bare = folded.replace(/^_+|_+$|'\w+$/g, "");
    const parts = piecesOf(written).map(fold);
    return {
      folded: bare,
      isStop: bare === "" || stopWords.has(folded) || stopWords.has(bare),
      terms: bare ? [idOf(bare)] : [],
      parts: parts.filter((part) => part.length > 1 && part !== bare && !stopWords.has(part)).map(idOf),
    };
  }

  function word(written: string): Word {
    let known = remembered.get(written);
    if (!known) {
      if (remembered.size >= MAX_REMEMBERED) remembered.clear();
      known = analyse(written);
      remembered.set(written, known);
    }
    return known;
  }

  return { word, idOf };
}

function piecesOf(written: string): string[] {
  const version = /^v?(\d+\.\d+)(?:\.\d+)*$/i.exec(written);
  if (version) return [...new Set([written.replace(/^v/i, ""), version[1] ?? ""])];
  return /.[A-Z_]/.test(written) ? written.split(/_|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/) : [];
}

/** The analyser of each language, made on first use. `undefined` where no stemmer was given. */
export function createAnalysers(languages: Languages): (code: string) => Promise<Analyser | undefined> {
  const made = new Map([["en", createAnalyser(ENGLISH)]]);
  return async (code) => {
    const load = Object.hasOwn(languages, code) ? languages[code] : undefined;
    if (load && !made.has(code)) made.set(code, createAnalyser(await load()));
    return made.get(code);
  };
}

/** For a language with no stemmer at hand. */
export const verbatim: Analyser = createAnalyser({ stem: (word) => word, stopWords: [] });
