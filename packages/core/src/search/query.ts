import type { Analyser } from "../words/analyser.js";
import { forEachWord, isJoint, isUnspaced, isWrittenAsName, spellingOf, wordsOf } from "../words/split.js";

/** One thing to look for. */
export interface QueryTerm {
  /** Folded, but not stemmed. */
  text: string;
  weight: number;
  /** A `word` is one that the reader asked for. A `variant` is a piece or a joined form, and a `stop` only reorders. */
  role: "word" | "variant" | "stop";
  /** The word as it was typed, where its absence is to be reported. */
  typed?: string;
  /** A joined form that may stand for it, as `timelapse` for both words of `time-lapse`. */
  joined?: string;
  /** For a joined form, its two words. */
  parts?: [string, string];
  isQuoted?: boolean;
}

/** One way of asking: the query, or one of its alternatives. */
export interface Wording {
  terms: QueryTerm[];
  /** What it has in quotes. */
  phrases: string[];
  /** In a short query, the terms of its identifiers. A post that has one whole outranks those with its pieces. */
  identifiers: string[];
  /** For each language, how many of the words are its stop words. */
  stopCounts: number[];
}

const WEIGHTS = { piece: 0.25, joined: 0.5, stop: 0.1, stopInKeywords: 0.3 };
const SHORT_QUERY = 4;
/** With more words than this around them, quotation marks are the punctuation of a pasted text, and require nothing. */
const PROSE_WORDS = 20;
/** Words pasted with their tags. A tag on its own, or in quotes or backticks, is what the reader asks about. */
const MARKED_UP = /<([a-z]+)(?:\s[^<>]*)?>([^<>]+)<\/\1>/g;
// A quotation mark after a number means inches.
const QUOTED = /(?<!\w)"([^"]+)"|[“„]([^“”„]+)[”“]|«([^«»]+)»|「([^「」]+)」/g;
/** They ask for an order, which `sort` gives. */
const RECENCY = new Set(["latest", "newest", "recent", "recently", "current", "last"]);

interface Token {
  written: string;
  start: number;
}

export function parseWording(typed: string, analysers: Analyser[], isByDate: boolean): Wording {
  const text = /["“`]/.test(typed.replace(MARKED_UP, "$2")) ? typed : typed.replace(MARKED_UP, "$2");
  const tokens: Token[] = [];
  forEachWord(text, (start, end) => tokens.push({ written: text.slice(start, end), start }));
  const isProse = tokens.length > PROSE_WORDS && wordsOf(text.replace(QUOTED, " ")).length > PROSE_WORDS;
  const quotes = isProse ? [] : [...text.matchAll(QUOTED)];

  // The question is taken to be in the language whose stop words it uses most.
  const stopsBy = analysers.map((analyser) => tokens.map(({ written }) => analyser.isStop(written)));
  const stopCounts = stopsBy.map((stops) => stops.filter(Boolean).length);
  const stops = stopsBy[stopCounts.indexOf(Math.max(...stopCounts))] ?? [];
  const isMeant = ({ written, start }: Token): boolean =>
    text[start - 1] === "`" || isWrittenAsName(text, start, start + written.length);
  const isMinor = tokens.map(
    (token, i) => (stops[i] && !isMeant(token)) || (isByDate && RECENCY.has(token.written.toLowerCase())),
  );
  if (isMinor.every(Boolean)) isMinor.fill(false);
  const isShort = tokens.length <= SHORT_QUERY;
  const stopWeight = isShort && !text.includes("?") ? WEIGHTS.stopInKeywords : WEIGHTS.stop;

  const terms: QueryTerm[] = [];
  const identifiers: string[] = [];
  let previous: { bare: string; end: number; isMinor: boolean; term?: QueryTerm } | undefined;
  tokens.forEach(({ written, start }, i) => {
    const { bare, terms: texts, pieces } = spellingOf(written);
    const isQuoted = quotes.some(({ 0: quote, index }) => start > index && start < index + quote.length);
    const own = texts.map((each, n): QueryTerm => {
      if (isMinor[i]) return { text: each, weight: stopWeight, role: "stop" };
      // A pair of Chinese or Japanese characters may straddle two words, so its absence says little.
      if (n >= [...bare].length && texts.length > 3) return { text: each, weight: 1, role: "variant" };
      const isReported = n === texts.length - 1 && !stops[i];
      return { text: each, weight: 1, role: "word", typed: isReported ? written : undefined, isQuoted };
    });
    terms.push(...own, ...pieces.map((piece): QueryTerm => ({ text: piece, weight: WEIGHTS.piece, role: "variant" })));
    if (isShort && pieces.length > 1 && !/^v?\d/i.test(written)) identifiers.push(bare);

    if (previous && bare && !isUnspaced(written)) {
      const joined = previous.bare + bare;
      const isJoined = isJoint(text, previous.end, start);
      // Two words may be one in the post, as "front end" is "front-end" or "frontend".
      const mayBeOne =
        tokens.length <= 2 * SHORT_QUERY && start - previous.end === 1 && !isMinor[i] && !previous.isMinor;
      if (isJoined || mayBeOne)
        terms.push({ text: joined, weight: WEIGHTS.joined, role: "variant", parts: [previous.bare, bare] });
      if (isJoined || mayBeOne) for (const term of [previous.term, own[0]]) if (term) term.joined ??= joined;
      if (isJoined && isShort) identifiers.push(joined);
    }
    previous = { bare, end: start + written.length, isMinor: Boolean(isMinor[i]), term: own[0] };
  });

  const phrases = quotes.map((quote) => quote.slice(1).join("")).filter((phrase) => /[\p{L}\p{N}\p{So}]/u.test(phrase));
  return { terms, phrases, identifiers, stopCounts };
}
