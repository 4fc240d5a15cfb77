import { lastSegment } from "../base/addresses.js";
import { append } from "../base/collections.js";
import { compareText, slugify } from "../base/text.js";
import { primaryLanguage } from "../words/analyser.js";
import type { Catalogue } from "./catalogue.js";
import { numberInName } from "./numbering.js";
import type { Row } from "./row.js";

export interface Series {
  slug: string;
  title: string;
  /** Item numbers, in reading order. */
  members: number[];
}

interface Part {
  number: number;
  row: Row;
  title: string;
  position?: number;
}

/** Numbers in a folder of dates, or in the folder of all posts, only count the posts. */
const NOT_A_SERIES = /^(?:\d*|blogs?|posts?|p|articles?|entries|notes?|news|pages?|archives?|[a-z]{2}(?:-[a-z]{2})?)$/;

/** The series that the entries name, and those that their numbering makes plain. Each translation is its own series. */
export function findSeries({ rows, site }: Catalogue): Series[] {
  const named: Part[] = [];
  rows.forEach((row, number) => {
    if (row.item.series) named.push({ number, row, ...row.item.series });
  });
  const taken = new Set(named.map(({ number }) => number));
  const titled = numberedTitles(rows, taken);
  for (const { number } of titled) taken.add(number);
  const parts = [...named, ...titled, ...numberedFolders(rows, taken)];

  const isForeign = ({ row }: Part): number =>
    Number(primaryLanguage(row.language) !== primaryLanguage(site.language ?? ""));
  const firstLanguages = new Map<string, string>();
  const groups = new Map<string, Part[]>();
  for (const part of [...parts.filter((each) => !isForeign(each)), ...parts.filter(isForeign)]) {
    const [name, language] = [slugify(part.title), primaryLanguage(part.row.language)];
    if (!firstLanguages.has(name)) firstLanguages.set(name, language);
    append(groups, firstLanguages.get(name) === language ? name : `${name}-${language}`, part);
  }
  return [...groups].map(([slug, group]) => ({
    slug,
    title: (group[0] as Part).title,
    members: group.sort(inReadingOrder).map(({ number }) => number),
  }));
}

function inReadingOrder(a: Part, b: Part): number {
  return (
    (a.position ?? Number.MAX_VALUE) - (b.position ?? Number.MAX_VALUE) ||
    compareText(a.row.item.date ?? "", b.row.item.date ?? "") ||
    compareText(a.row.item.slug, b.row.item.slug)
  );
}

const folderOf = ({ path }: Row): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));
const hasOwnNumbers = (parts: Part[]): boolean => new Set(parts.map(({ position }) => position)).size === parts.length;

/** Numbers that lie far apart, as in "Bug #12" and "Bug #873", count something else. */
function hasFewGaps(parts: Part[]): boolean {
  const positions = parts.map(({ position = 0 }) => position);
  return Math.max(...positions) - Math.min(...positions) <= 4 * parts.length;
}

/** Posts whose titles share a name and differ in a part's number. A first part often has no number yet. */
function numberedTitles(rows: Row[], taken: Set<number>): Part[] {
  const keyOf = (row: Row, title: string): string => `${row.language} ${title.toLowerCase()}`;
  const groups = new Map<string, Part[]>();
  rows.forEach((row, number) => {
    if (row.numbering?.title && !taken.has(number))
      append(groups, keyOf(row, row.numbering.title), { number, row, ...row.numbering });
  });
  if (groups.size === 0) return [];
  rows.forEach((row, number) => {
    const group = row.numbering || taken.has(number) ? undefined : groups.get(keyOf(row, row.item.title));
    if (group?.every(({ position = 0 }) => position > 1))
      group.push({ number, row, title: row.item.title, position: 1 });
  });
  return [...groups.values()].filter((parts) => parts.length > 1 && hasOwnNumbers(parts) && hasFewGaps(parts)).flat();
}

/** Folders whose entries are all numbered, from the start and with few gaps. */
function numberedFolders(rows: Row[], taken: Set<number>): Part[] {
  const folders = new Map<string, number[]>();
  for (const [number, row] of rows.entries()) append(folders, folderOf(row), number);
  return [...folders].flatMap(([folder, numbers]) => {
    const name = lastSegment(folder);
    if (numbers.length < 3 || NOT_A_SERIES.test(name)) return [];
    const parts: Part[] = [];
    for (const number of numbers) {
      const row = rows[number] as Row;
      const position =
        numberInName(lastSegment(row.path)) ?? (row.numbering?.title ? undefined : row.numbering?.position);
      if (position === undefined || position > 2 * numbers.length || taken.has(number)) return [];
      parts.push({ number, row, title: "", position });
    }
    if (!hasOwnNumbers(parts) || !parts.some(({ position = 0 }) => position <= 1)) return [];
    const spelt = name.replace(/[-_]+/g, " ").replace(/^./, (letter) => letter.toUpperCase());
    const title = rows.find(({ path }) => path === folder)?.item.title ?? spelt;
    return parts.map((part) => ({ ...part, title }));
  });
}
