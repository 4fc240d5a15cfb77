import { compareText } from "../base/text.js";
import { dayOf } from "./days.js";
import type { Counter, UsageRow } from "./store.js";

/** A word that is asked for less often may be one person's, such as a name. */
export const MIN_DAYS = 3;
// The bounds keep callers from filling the store, or spelling out a sentence in it.
const WORD = /^\p{L}[\p{L}\p{M}]{1,23}$/u;
const WORDS_A_SEARCH = 3;
const WORDS_A_DAY = 1000;

export interface MissingWord {
  word: string;
  /** On how many days it was asked for. */
  days: number;
  count: number;
}

export function isWordRow({ kind }: UsageRow): boolean {
  return kind === "word";
}

/** Gives a counter for each of a search's unmatched words that may be kept. It says nothing of who asked. */
export function createWordFilter(): (unmatched: readonly string[]) => Counter[] {
  let today = { day: "", words: new Set<string>() };
  return (unmatched) => {
    const day = dayOf(Date.now());
    if (day !== today.day) today = { day, words: new Set() };
    const { words } = today;
    const counters: Counter[] = [];
    for (const word of new Set(unmatched.map((each) => each.toLowerCase().normalize()))) {
      if (counters.length === WORDS_A_SEARCH) break;
      if (!WORD.test(word) || (words.size === WORDS_A_DAY && !words.has(word))) continue;
      words.add(word);
      counters.push({ kind: "word", name: "", subject: word, platform: "", client: "", outcome: "" });
    }
    return counters;
  };
}

/** The words that the owner may see, most asked first. A store has one row for each word and day. */
export function missingWords(rows: UsageRow[]): MissingWord[] {
  const words = new Map<string, MissingWord>();
  for (const { subject: word, count } of rows.filter(isWordRow)) {
    const sum = words.get(word) ?? { days: 0, count: 0 };
    words.set(word, { word, days: sum.days + 1, count: sum.count + count });
  }
  return [...words.values()]
    .filter(({ days }) => days >= MIN_DAYS)
    .sort((a, b) => b.count - a.count || compareText(a.word, b.word));
}
