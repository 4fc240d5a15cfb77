import { range } from "../base/collections.js";
import type { Group } from "../catalogue/groups.js";
import type { Site } from "../catalogue/item.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { fit } from "./budget.js";
import { describeSeries, type SeriesSummary } from "./lists.js";
import { type Summary, summariesOf } from "./summary.js";

export interface Homepage {
  site: Site;
  featured: Summary[];
  recent: Summary[];
  tags: { name: string; count: number }[];
  series: SeriesSummary[];
  counts: { posts: number; pages: number; series: number; tags: number };
  /** The days of the first and the last post. */
  dates?: { from: string; to: string };
  /** How many entries each has, for the commonest, where there is a choice. */
  languages?: Record<string, number>;
  authors?: Record<string, number>;
  paths?: Record<string, number>;
  /** When the content was read or built. */
  updated: string;
}

export async function homepageOf(index: BlogIndex): Promise<Homepage> {
  const { size, posts } = index;
  const [groups, columns] = await Promise.all([index.table("groups"), index.table("columns")]);
  const [featured, recent] = await Promise.all([
    summariesOf(index, groups.featured.slice(0, 10)),
    summariesOf(index, range(0, Math.min(posts, 5))),
  ]);
  const countPosts = ({ name, members }: Group): { name: string; count: number } => ({
    name,
    count: members.filter((number) => number < posts).length,
  });
  const tags = groups.tags.map(countPosts).filter(({ count }) => count > 0);
  const languages = index.languages.map((code): [string, number] => [code, 0]);
  for (const language of columns.languages) (languages[language] as [string, number])[1] += 1;
  const { name, url, description, language } = index.site;
  const [newest, oldest] = [columns.dates[0], columns.dates.subarray(0, posts).findLast(Boolean)];

  // Each part has its share of the budget.
  return {
    site: { name, url, ...(description && { description }), ...(language && { language }) },
    featured: fit(featured, 10_000),
    recent: fit(recent, 8000),
    tags: fit(tags.sort((a, b) => b.count - a.count).slice(0, 30), 3000),
    series: fit(groups.series.slice(0, 20).map(describeSeries), 4000),
    counts: { posts, pages: size - posts, series: groups.series.length, tags: tags.length },
    ...(newest && oldest && { dates: { from: dayOf(oldest), to: dayOf(newest) } }),
    ...(languages.length > 1 && { languages: commonest(languages) }),
    ...(groups.authors.length > 0 && {
      authors: commonest(groups.authors.map((author) => [author.name, author.members.length])),
    }),
    ...(groups.folders.length > 0 && { paths: commonest(groups.folders.map(({ path, count }) => [path, count])) }),
    updated: new Date(index.updated).toISOString(),
  };
}

const dayOf = (day: number): string =>
  String(day)
    .padStart(8, "0")
    .replace(/(....)(..)(..)/, "$1-$2-$3");

function commonest(counts: [string, number][]): Record<string, number> {
  return Object.fromEntries(fit(counts.sort((a, b) => b[1] - a[1]).slice(0, 10), 800));
}
