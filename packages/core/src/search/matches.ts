import { OUTDATED, ReaderError, statusOf, UNAVAILABLE } from "../base/errors.js";
import { createPacer } from "../base/pacing.js";
import type { Item } from "../catalogue/item.js";
import { languageOf } from "../catalogue/item.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { passagesOf } from "../indexing/extract.js";
import { type Analyser, verbatim } from "../words/analyser.js";
import type { Match } from "./passage-scores.js";
import { findPhrase } from "./phrases.js";

export interface Matches {
  matches: Match[];
  /** A match was left out because the source failed to give its body. */
  hasGaps: boolean;
}

/** Reads the candidates in order until `limit` of them are still published, have every phrase, and are not translations. */
export async function readMatches(
  index: BlogIndex,
  analysers: Analyser[],
  candidates: number[],
  phrases: string[],
  limit: number,
): Promise<Matches> {
  const matches: Match[] = [];
  const translated = new Set<string>();
  const pace = createPacer();
  let hasGaps = false;

  async function read(item: Item, number: number): Promise<Match | undefined> {
    const document = await index.document(item).catch((error) => {
      if ([401, 403, OUTDATED].includes(statusOf(error))) throw error;
      index.onError(error);
      hasGaps = true;
    });
    if (!document) return undefined;
    const analyser = analysers[index.languages.indexOf(languageOf(item, index.site))] ?? analysers[0] ?? verbatim;
    const passages = passagesOf(item, document, analyser);
    const quoted: number[] = [];
    for (const phrase of phrases) {
      const found = findPhrase(phrase, item, document, passages, analyser);
      if (!found) return undefined;
      quoted.push(...found);
    }
    return { number, item, document, passages, analyser, quoted };
  }

  for (let next = 0; matches.length < limit && next < candidates.length; await pace()) {
    const numbers = candidates.slice(next, next + limit - matches.length);
    next += numbers.length;
    const items = await index.items(numbers);
    for (const match of await Promise.all(items.map((item, i) => read(item, numbers[i] as number)))) {
      if (!match || translated.has(match.item.slug)) continue;
      matches.push(match);
      for (const { slug } of match.item.translations ?? []) translated.add(slug);
    }
  }
  if (hasGaps && matches.length === 0) throw new ReaderError(UNAVAILABLE);
  return { matches, hasGaps };
}
