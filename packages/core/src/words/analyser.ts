import { stopwords } from "@orama/stopwords/english";
import { stem } from "porter2";
import { fold } from "./fold.js";
import { markOf, termId } from "./ids.js";
import { spellingOf } from "./split.js";
import { WordCache } from "./word-cache.js";

export interface Language {
  stem(word: string): string;
  stopWords: string[];
}

/** Loaders by primary language subtag. */
export type Languages = Record<string, () => Promise<Language>>;

/** One object for each stem, on which the indexer notes where it counts that stem. */
export interface Term {
  id: number;
  mark: number;
  /** The document that it was last seen in, and its place among that document's terms. */
  document: number;
  slot: number;
}

/** What one written word stands for in the index. */
export interface Word {
  bare: string;
  isStop: boolean;
  terms: Term[];
  pieces: Term[];
}

export interface Analyser {
  /** False for a language that is searched by whole words. */
  stems: boolean;
  isStop(written: string): boolean;
  /** The id of a word that is already folded. */
  idOf(folded: string): number;
  /** Gives what reads one document's words. It remembers them for later documents. */
  startDocument(): WordCache<Word>;
}

const MAX_REMEMBERED = 300_000;
const NO_TERMS: Term[] = [];

function createAnalyser(language?: Language): Analyser {
  const stopWords = new Set(language?.stopWords.map(fold));
  let words = new WordCache(analyse);
  const terms = new Map<string, Term>();
  const stemOf = (folded: string): string =>
    !language || /[\d_+#]|^[\u0e00-\uffff]/.test(folded) ? folded : language.stem(folded) || folded;

  function isStop(written: string): boolean {
    const folded = fold(written);
    return stopWords.has(folded) || stopWords.has(folded.replace(/^_+|_+$|'\w+$/g, ""));
  }

  function termOf(folded: string): Term {
    const stemmed = stemOf(folded);
    let term = terms.get(stemmed);
    if (!term) {
      const id = termId(stemmed);
      term = { id, mark: markOf(id), document: 0, slot: 0 };
      terms.set(stemmed, term);
    }
    return term;
  }

  function analyse(written: string): Word {
    // Most words are plain, and need none of the patterns.
    if (/^[a-z]+$/.test(written))
      return { bare: written, isStop: stopWords.has(written), terms: [termOf(written)], pieces: NO_TERMS };
    const { bare, terms: own, pieces } = spellingOf(written);
    return {
      bare,
      isStop: isStop(written),
      terms: own.map(termOf),
      pieces: pieces.filter((piece) => !stopWords.has(piece)).map(termOf),
    };
  }

  return {
    stems: language !== undefined,
    isStop,
    idOf: (folded) => termId(stemOf(folded)),
    startDocument() {
      if (words.size + terms.size > MAX_REMEMBERED) {
        words = new WordCache(analyse);
        terms.clear();
      }
      return words;
    },
  };
}

/** For a language with no stemmer. */
export const verbatim: Analyser = createAnalyser();
const english = createAnalyser({ stem, stopWords: ["a", ...stopwords] });

/** `pt` for `pt-BR`. */
export function primaryLanguage(code: string): string {
  return code.toLowerCase().split(/[-_]/)[0] || "en";
}

/** Gives the analyser for a language's code, and loads its stemmer on first use. */
export type LoadAnalyser = (code: string) => Promise<Analyser>;

export function createAnalyserLoader(languages: Languages): LoadAnalyser {
  const made = new Map([["en", english]]);
  return async (code) => {
    const primary = primaryLanguage(code);
    if (!made.has(primary) && Object.hasOwn(languages, primary)) {
      const language = await languages[primary]?.();
      if (!made.has(primary)) made.set(primary, createAnalyser(language));
    }
    return made.get(primary) ?? verbatim;
  };
}
