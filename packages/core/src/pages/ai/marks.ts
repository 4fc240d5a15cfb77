import { type Html, html } from "../../base/html.js";
import type { Analyser } from "../../words/analyser.js";
import { fold } from "../../words/fold.js";
import { forEachWord, isUnspaced, spellingOf, wordsOf } from "../../words/split.js";

/** Gives text with its matches in `<mark>`. */
export type Mark = (text: string) => Html;

/** Marks the words that the index takes for those of `query`, so `glazes` for `glazing`. */
export function createMarker(query: string, analysers: Analyser[]): Mark {
  const words = wordsOf(query);
  const telling = words.filter((word) => !analysers.some((analyser) => analyser.isStop(word)));
  const terms = (telling.length > 0 ? telling : words).flatMap((word) => {
    const spelt = spellingOf(word).terms;
    // In a script without spaces, single characters would match nearly everywhere.
    return isUnspaced(word) && spelt.length > 1 ? spelt.filter((term) => [...term].length === 2) : spelt;
  });
  const stems = analysers.map(({ idOf }) => ({ idOf, ids: new Set(terms.map(idOf)) }));
  const isWanted = (term: string): boolean => stems.some(({ idOf, ids }) => ids.has(idOf(term)));

  return (text) => {
    const ranges: [start: number, end: number][] = [];
    function add(start: number, end: number): void {
      const last = ranges.at(-1);
      if (last && start <= last[1]) last[1] = end;
      else ranges.push([start, end]);
    }
    forEachWord(text, (start, end) => {
      const word = text.slice(start, end);
      if (isUnspaced(word)) {
        for (const { index, 0: character, 1: pair = "" } of word.matchAll(/(?=(..)?)./gu)) {
          const found = [pair, character].find((part) => terms.includes(fold(part)));
          if (found) add(start + index, start + index + found.length);
        }
        return;
      }
      const spelling = spellingOf(word);
      if ([...spelling.terms, ...spelling.pieces].some(isWanted)) add(start, start + word.length);
    });
    const parts = ranges.map(
      ([start, end], i) => html`${text.slice(ranges[i - 1]?.[1], start)}<mark>${text.slice(start, end)}</mark>`,
    );
    return html`${parts}${text.slice(ranges.at(-1)?.[1])}`;
  };
}
