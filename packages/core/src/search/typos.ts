import { distance } from "fastest-levenshtein";
import { MAX_HALVES } from "../indexing/term-table.js";
import type { Analyser } from "../words/analyser.js";
import { fold } from "../words/fold.js";
import { wordsOf } from "../words/split.js";
import type { Wording } from "./query.js";
import type { TermReader } from "./term-reader.js";

/** What the blog lacks of a query. */
export interface Gaps {
  unmatched: string[];
  corrected: { from: string; to: string }[];
}

const MAX_REPAIRS = 3;
const MAX_UNMATCHED = 10;
/** In a word up to this long, changing or dropping a letter mostly gives another word, as "past" from "pasta". */
const SHORT_WORD = 5;

/** Finds the words that no item has. One that is a single edit from a word of the blog is replaced by it, in `wordings`. */
export async function repairTypos(reader: TermReader, wordings: Wording[]): Promise<Gaps> {
  const isAbsent = (text = ""): boolean => reader.postings(text)?.numbers.length === 0;
  const missing = wordings
    .flatMap(({ terms }) => terms)
    .filter(({ typed, text, joined }) => typed && isAbsent(text) && !reader.postings(joined ?? "")?.numbers.length);
  const repairs = new Map<string, string | undefined>();
  const unmatched = new Set<string>();
  const corrected = new Map<string, string>();

  for (const term of missing) {
    const { text, typed = "", isQuoted } = term;
    const isPlainWord = /^(?:[a-z]{4,24}|[а-я]{4,24})$/.test(text) && !/.[A-Z]/.test(typed);
    if (isPlainWord && !isQuoted && !repairs.has(text) && repairs.size < MAX_REPAIRS)
      repairs.set(text, await nearestWord(reader, text));
    const repaired = isQuoted ? undefined : repairs.get(text);
    if (repaired) {
      corrected.set(typed, repaired);
      term.text = fold(repaired);
      await reader.load([term.text]);
    } else unmatched.add(typed);
  }
  return {
    unmatched: [...unmatched].slice(0, MAX_UNMATCHED),
    corrected: [...corrected].map(([from, to]) => ({ from, to })),
  };
}

/** The commonest word of the blog that is one edit away, as the blog spells it. */
async function nearestWord(reader: TermReader, word: string): Promise<string | undefined> {
  const { index, terms, analysers, columns } = reader;
  // Edits come before stemming, since a typo often defeats the stemmer.
  const edits = new Map<number, string>();
  for (const analyser of [...new Set(analysers)].slice(0, 3))
    for (const edit of editsOf(word)) edits.set(analyser.idOf(edit), edit);
  const candidates = (await terms.mayHave([...edits.keys()])).slice(0, 8).map((id) => edits.get(id) as string);
  await reader.load(candidates);
  const frequency = (edit: string): number => reader.postings(edit)?.numbers.length ?? 0;
  const [best = ""] = candidates.filter(frequency).sort((a, b) => frequency(b) - frequency(a));

  // The index knows only stems, so the spelling is taken from the item that uses the word most.
  const { numbers = [], uses = [] } = reader.postings(best) ?? {};
  const most = uses.reduce((max, use) => Math.max(max, use & MAX_HALVES), 0);
  const [number] = numbers.filter((_, i) => ((uses[i] as number) & MAX_HALVES) === most).sort((a, b) => a - b);
  const [item] = await index.items(number === undefined ? [] : [number]);
  const document = item && (await index.document(item));
  if (!item || !document) return undefined;
  const analyser = analysers[columns?.languages[number ?? 0] ?? 0] as Analyser;
  const id = analyser.idOf(best);
  const written = new Set(
    wordsOf([item.title, item.description, item.tags, item.authors, document.text].join(" ").toLowerCase()),
  );
  const forms = [...written].filter(
    (form) => fold(form).slice(0, 2) === best.slice(0, 2) && analyser.idOf(fold(form)) === id,
  );
  return forms.sort((a, b) => distance(a, word) - distance(b, word))[0] ?? best;
}

function editsOf(word: string): string[] {
  const alphabet = /^[а-я]/.test(word) ? "абвгдежзийклмнопрстуфхцчшщъыьэюя" : "abcdefghijklmnopqrstuvwxyz";
  const isShort = word.length <= SHORT_WORD;
  const edits: string[] = [];
  for (let i = 0; i <= word.length; i++) {
    const [head, rest, tail] = [word.slice(0, i), word.slice(i), word.slice(i + 1)];
    edits.push(head + tail.slice(0, 1) + rest.slice(0, 1) + tail.slice(1));
    if (!isShort || word[i] === word[i - 1]) edits.push(head + tail);
    for (const letter of alphabet) {
      if (!isShort || (head && rest)) edits.push(head + letter + rest);
      if (!isShort) edits.push(head + letter + tail);
    }
  }
  return edits;
}
