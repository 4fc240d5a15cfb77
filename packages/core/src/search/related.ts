import { withoutOrigin } from "../base/addresses.js";
import { languageOf } from "../catalogue/item.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { withoutMarkup } from "../markdown/readable.js";
import { verbatim } from "../words/analyser.js";
import { linkId } from "../words/ids.js";
import { forEachWord, spellingOf } from "../words/split.js";
import { findItem, noSuchEntry, openEntry } from "./lookup.js";
import type { QueryTerm } from "./query.js";
import { scoreWordings, topOf } from "./scores.js";
import { openTermReader } from "./term-reader.js";

/** How much of a post is read to tell what it is about, and how many of its commonest words stand for it. */
const SAMPLE = { characters: 12_000, words: 60 };
const NAME_WEIGHT = 3;
const MAX_RELATED = 20;
/** An item is related if it scores this share of the most related one. */
const RELATED_ENOUGH = 0.3;

/** The numbers of the items that are most like the one named, in its language, the most alike first. */
export async function relatedTo(
  index: BlogIndex,
  reference: string,
  accepts: (number: number) => boolean,
): Promise<number[]> {
  const [{ item, number, document }, analysers] = await Promise.all([openEntry(index, reference), index.analysers()]);
  const language = index.languages.indexOf(languageOf(item, index.site));
  const words = (analysers[language] ?? verbatim).startDocument();
  const counts = new Map<number, { written: string; at: number; count: number }>();
  const tally = (text: string, weight: number): void =>
    forEachWord(text, (start, end) => {
      const { isStop, terms } = words.get(text, start, end);
      if (isStop) return;
      terms.forEach(({ id }, at) => {
        const seen = counts.get(id) ?? { written: text.slice(start, end), at, count: 0 };
        seen.count += weight;
        counts.set(id, seen);
      });
    });
  tally([item.title, ...(item.tags ?? [])].join(" "), NAME_WEIGHT);
  tally(withoutMarkup(document.text.slice(0, SAMPLE.characters)), 1);
  const commonest = [...counts.values()].sort((a, b) => b.count - a.count).slice(0, SAMPLE.words);
  const terms = commonest.map(
    ({ written, at, count }): QueryTerm => ({
      text: spellingOf(written).terms[at] as string,
      weight: 1 + Math.log(count),
      role: "word",
    }),
  );

  const { languages } = await index.table("columns");
  const isWanted = (other: number): boolean => other !== number && languages[other] === language && accepts(other);
  if (index.ownSearch) {
    const { numbers } = await index.ownSearch(
      terms
        .slice(0, 8)
        .map(({ text }) => text)
        .join(" "),
    );
    return numbers.filter(isWanted).slice(0, MAX_RELATED);
  }
  const reader = await openTermReader(
    index,
    analysers,
    terms.map(({ text }) => text),
  );
  const { score } = scoreWordings(reader, [{ terms, identifiers: [] }]);
  for (let other = 0; other < index.size; other++) if (score[other] && !isWanted(other)) score[other] = 0;
  const best = topOf(score, MAX_RELATED);
  return best.filter((other) => (score[other] as number) >= RELATED_ENOUGH * (score[best[0] as number] as number));
}

/** The numbers of the items that link to the one named. */
export async function linkingTo(index: BlogIndex, reference: string): Promise<Set<number>> {
  const found = await findItem(index, reference);
  if (!found) throw await noSuchEntry(index, reference);
  const [postings] = await (await index.terms()).postings([linkId(withoutOrigin(found.item.url))]);
  return new Set(postings?.numbers);
}
