import { memoise } from "../base/collections.js";
import { oneLine } from "../base/text.js";
import type { Item } from "../catalogue/item.js";
import type { Document, Section } from "../markdown/document.js";
import { passageAt } from "../markdown/passages.js";
import { readable, sentencesOf } from "../markdown/readable.js";
import type { Analyser } from "../words/analyser.js";
import { fold } from "../words/fold.js";
import { type Match, type ScoredPassage, scorePassages } from "./passage-scores.js";
import type { Ranking } from "./ranking.js";

export interface Excerpt {
  section: Section;
  text: string;
}

export interface Hit {
  item: Item;
  /** Best first. There is always one. */
  excerpts: Excerpt[];
}

/** About how many bytes of passages a search gives, beside one sentence for each other hit. */
const PASSAGE_BYTES = 2700;
/** What a passage's section and heading add to a reply. */
const LABEL_BYTES = 70;
const MAX_PER_HIT = 4;
const MAX_WORDS = 32;
/** A passage is left out if it scores less than this share of the best. */
const WORTH_GIVING = 0.6;
const MAX_SENTENCE = 280;

const encoder = new TextEncoder();

/** Spends the reply on the passages most likely to answer. A hit that gets none of it shows its best sentence. */
export function chooseExcerpts(matches: Match[], { weights, scoreOf, mayHave }: Ranking, isByDate: boolean): Hit[] {
  const strongest = [...weights].sort((a, b) => b[1] - a[1]).slice(0, MAX_WORDS);
  const termsFor = memoise((analyser: Analyser) =>
    strongest.map(([text, weight]) => ({ text, weight, id: analyser.idOf(text) })),
  );
  const scored = matches.map((match) => {
    const present = termsFor(match.analyser).filter(({ text }) => mayHave(match.number, text));
    return scorePassages(match, present, MAX_PER_HIT, isByDate);
  });

  const best = Math.max(1e-9, ...scored.map(([first]) => first?.score ?? 0));
  const worth = ({ score, match }: ScoredPassage): number => score / best + scoreOf(match.number);
  const ranked = scored
    .flatMap((own) => own.filter(({ isMatch }, i) => isMatch || i === 0))
    .sort((a, b) => worth(b) - worth(a));
  const [lead = ranked[0]] = scored[0] ?? [];
  const chosen = new Map<ScoredPassage, string>();
  let room = PASSAGE_BYTES;
  for (const passage of lead ? new Set([lead, ...ranked]) : []) {
    if (room < 200 || (passage !== lead && worth(passage) < WORTH_GIVING * worth(ranked[0] as ScoredPassage))) break;
    const { text, bytes } = show(passage);
    const cost = bytes + LABEL_BYTES;
    if (cost > room && chosen.size > 0) break;
    if (!text) continue;
    chosen.set(passage, text);
    room -= cost;
  }

  return matches.map(({ item, document }, i) => {
    const own = scored[i] ?? [];
    const excerpts = own.flatMap((passage) =>
      chosen.has(passage) ? { section: passage.section, text: chosen.get(passage) as string } : [],
    );
    if (excerpts.length > 0) return { item, excerpts };
    const [first] = own;
    const sentence = first && (first.isMatch || !item.description) ? bestSentence(show(first), strongest) : "";
    const section = first?.section ?? (document.sections[0] as Section);
    return { item, excerpts: [{ section, text: sentence || item.description || item.title }] };
  });
}

interface Shown {
  text: string;
  bytes: number;
  /** Present once one has been chosen from them. */
  sentences?: { text: string; folded: string }[];
}

const shownOf = memoise((_: Document) => new Map<number, Shown>());

/** A passage as it is shown. It is kept with its document, since this is most of a search's work. */
function show({ match: { document, passages }, number }: ScoredPassage): Shown {
  let shown = shownOf(document).get(number);
  if (!shown) {
    const text = readable(passageAt(document.text, passages, number));
    shown = { text, bytes: encoder.encode(text).length };
    shownOf(document).set(number, shown);
  }
  return shown;
}

/** Words are compared by their beginnings, which is near enough to choose among a few sentences. */
function bestSentence(shown: Shown, weights: [string, number][]): string {
  if (shown.text.length <= MAX_SENTENCE / 2) return shown.text;
  shown.sentences ??= sentencesOf(shown.text)
    .filter((sentence) => !/^\s*(?:```|~~~|import\s)/.test(sentence))
    .map((sentence) => ({ text: oneLine(sentence, MAX_SENTENCE), folded: fold(sentence) }));
  const beginnings = weights.map(([word, weight]) => ({ start: word.slice(0, Math.max(4, word.length - 3)), weight }));
  let best = { text: "", worth: -1 };
  for (const { text, folded } of shown.sentences) {
    const score = beginnings.reduce((sum, { start, weight }) => sum + (folded.includes(start) ? weight : 0), 1e-3);
    // A short line, as of code, says little by itself.
    const worth = score * Math.min(1, text.length / 60);
    if (worth > best.worth) best = { text, worth };
  }
  return best.text;
}
