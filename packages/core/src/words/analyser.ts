import { stopwords } from "@orama/stopwords/english";
import { stem } from "porter2";
import { fold } from "./fold.js";
import { termId } from "./ids.js";
import { isUnspaced, spellingOf } from "./split.js";

export interface Language {
  stem(word: string): string;
  stopWords: string[];
}

/** Loaders by primary language subtag. */
export type Languages = Record<string, () => Promise<Language>>;

/** One object for each stem, on which the indexer notes where it counts that stem. */
export interface Term {
  id: number;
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
  /** Gives the function that reads one document's words. It remembers them for later documents. */
  startDocument(): (written: string) => Word;
}

const MAX_REMEMBERED = 100_000;

function createAnalyser(language?: Language): Analyser {
  const stopWords = new Set(language?.stopWords.map(fold));
  const words = new Map<string, Word>();
  const terms = new Map<string, Term>();
  const stemOf = (folded: string): string =>
    !language || /[\d_+#]|^[\u0e00-\uffff]/.test(folded) ? folded : language.stem(folded) || folded;

  function isStop(written: string): boolean {
    const folded = fold(written);
    return stopWords.has(folded) || stopWords.has(folded.replace(/^_+|_+$|'\w+$/g, ""));
  }

  function termOf(folded: string): Term {
    const stemmed = stemOf(folded);
    const term = terms.get(stemmed) ?? { id: termId(stemmed), document: 0, slot: 0 };
    terms.set(stemmed, term);
    return term;
  }

  function analyse(written: string): Word {
    const spelling = spellingOf(written);
    const pieces = spelling.pieces.filter((piece) => !stopWords.has(piece)).map(termOf);
    const word = { bare: spelling.bare, isStop: isStop(written), terms: spelling.terms.map(termOf), pieces };
    // A run of Chinese or Japanese seldom comes twice.
    if (!isUnspaced(written)) words.set(written, word);
    return word;
  }

  const readWord = (written: string): Word => words.get(written) ?? analyse(written);

  return {
    stems: language !== undefined,
    isStop,
    idOf: (folded) => termId(stemOf(folded)),
    startDocument() {
      if (words.size + terms.size > 2 * MAX_REMEMBERED) {
        words.clear();
        terms.clear();
      }
      return readWord;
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
