import { append } from "../base/collections.js";
import { slugify } from "../base/text.js";
import type { Item } from "./item.js";
import type { Row } from "./row.js";
import type { Series } from "./series.js";

/** The items that have one tag or author. Spellings with the same slug count as one. */
export interface Group {
  slug: string;
  name: string;
  members: number[];
}

/** The ways in which a blog's items belong together, by their numbers. */
export interface Groups {
  /** Tags, authors and the site's top folders are listed commonest first. */
  tags: Group[];
  authors: Group[];
  folders: { path: string; count: number }[];
  series: Series[];
  featured: number[];
}

export function groupsOf(rows: Row[], series: Series[]): Groups {
  const items = rows.map(({ item }) => item);
  return {
    tags: groupBy(items, (item) => item.tags),
    authors: groupBy(items, (item) => item.authors),
    folders: topFolders(rows),
    series,
    featured: featuredOf(items),
  };
}

function groupBy(items: Item[], namesOf: (item: Item) => string[] | undefined): Group[] {
  const byName = new Map<string, number[]>();
  items.forEach((item, number) => {
    for (const name of namesOf(item) ?? []) append(byName, name, number);
  });
  const groups = new Map<string, Group>();
  for (const [name, members] of byName) {
    const slug = slugify(name);
    const same = groups.get(slug);
    groups.set(
      slug,
      same ? { ...same, members: [...new Set([...same.members, ...members])] } : { slug, name, members },
    );
  }
  return [...groups.values()].sort((a, b) => b.members.length - a.members.length);
}

/** The first segments that several items share. Years and languages have filters of their own. */
function topFolders(rows: Row[]): Groups["folders"] {
  const counts = new Map<string, number>();
  for (const { path, language } of rows) {
    const folder = path.slice(0, Math.max(0, path.indexOf("/")));
    if (/\D/.test(folder) && folder !== language.toLowerCase()) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const shared = [...counts].filter(([, count]) => count > 1 && count < rows.length);
  return shared.sort((a, b) => b[1] - a[1]).map(([folder, count]) => ({ path: `/${folder}`, count }));
}

function featuredOf(items: Item[]): number[] {
  const rank = (number: number): number => {
    const featured = items[number]?.featured;
    return typeof featured === "number" ? featured : Number.MAX_VALUE;
  };
  const numbers = [...items.keys()].filter((number) => (items[number]?.featured ?? false) !== false);
  return numbers.sort((a, b) => rank(a) - rank(b));
}
