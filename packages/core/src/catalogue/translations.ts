import { append } from "../base/collections.js";
import { primaryLanguage } from "../words/analyser.js";
import type { Row } from "./row.js";

/** The numbers of each set of items that are one post in several languages. */
export function findTranslations(rows: Row[]): number[][] {
  if (rows.every(({ language }) => language === rows[0]?.language)) return [];
  const byPath = new Map<string, number[]>();
  const byKey = new Map<string, number[]>();
  rows.forEach((row, number) => {
    if (row.item.translationKey) append(byKey, row.item.translationKey, number);
    else append(byPath, pathWithoutLanguage(row), number);
  });
  const isOneEach = (numbers: number[]): boolean =>
    numbers.length > 1 && new Set(numbers.map((number) => rows[number]?.language)).size === numbers.length;
  return [...byKey.values(), ...byPath.values()].filter(isOneEach);
}

/** `about`, for `de/about`, `about/de`, `about.de` or `about-de`. */
function pathWithoutLanguage({ path, language }: Row): string {
  const primary = primaryLanguage(language);
  const segments = path.split("/");
  const at = segments.findIndex(
    (segment) => segment === primary || (segment.length <= 7 && primaryLanguage(segment) === primary),
  );
  if (at >= 0) return segments.toSpliced(at, 1).join("/");
  const suffix = [language.toLowerCase(), primary].find(
    (code) => path.endsWith(`.${code}`) || path.endsWith(`-${code}`),
  );
  return suffix ? path.slice(0, -suffix.length - 1) : path;
}
