import { range } from "../base/collections.js";
import type { Series } from "../catalogue/series.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { type Filters, filterFor } from "../search/filters.js";
import { findSeries } from "../search/lookup.js";
import { byDate } from "../search/ranking.js";
import { linkingTo, relatedTo } from "../search/related.js";
import { BUDGET, fit } from "./budget.js";
import { makeCursor, readCursor } from "./cursor.js";
import { type Summary, summariesOf } from "./summary.js";

interface Paging {
  /** Default: 20. */
  limit?: number;
  cursor?: string;
}

export interface ListRequest extends Paging, Omit<Filters, "kind"> {
  sort?: "newest" | "oldest";
  /** A slug. Gives the posts that are most like that one, the most alike first. */
  relatedTo?: string;
  /** A slug. Gives the posts that link to that one. */
  linksTo?: string;
}

export interface ListEnd {
  total: number;
  nextCursor?: string;
  note?: string;
}

export interface SeriesSummary {
  slug: string;
  title: string;
  total: number;
  posts?: Summary[];
}

/** One page of a list. `name` tells it from the blog's other lists, so that a cursor fits no other. */
export async function pageOf<Value, Shown>(
  { listVersion }: BlogIndex,
  name: string,
  all: Value[],
  view: (values: Value[]) => Promise<Shown[]>,
  { limit = 20, cursor }: Paging,
): Promise<{ page: Shown[]; nextCursor?: string }> {
  const scope = `${listVersion} ${name}`;
  const [from = 0] = readCursor(cursor, scope);
  const page = fit(await view(all.slice(from, from + limit)), BUDGET - 2048);
  const end = from + page.length;
  return end < all.length ? { page, nextCursor: makeCursor(scope, end) } : { page };
}

export async function listItems(
  index: BlogIndex,
  kind: "post" | "page",
  { limit, cursor, ...request }: ListRequest,
): Promise<ListEnd & { page: Summary[] }> {
  const [{ accepts, hints }, linking] = await Promise.all([
    filterFor(index, request),
    request.linksTo ? linkingTo(index, request.linksTo) : undefined,
  ]);
  const [first, end] = kind === "post" ? [0, index.posts] : [index.posts, index.size];
  const isWanted = (number: number): boolean =>
    number >= first && number < end && (!accepts || accepts(number)) && (!linking || linking.has(number));
  let numbers = request.relatedTo ? await relatedTo(index, request.relatedTo, isWanted) : range(first, end);
  if (request.relatedTo && request.sort) numbers = await byDate(index, numbers);
  if (accepts || linking) numbers = numbers.filter(isWanted);
  if (request.sort === "oldest") numbers = await oldestFirst(index, numbers);

  const name = kind + JSON.stringify(request).toLowerCase();
  const { page, ...more } = await pageOf(index, name, numbers, (some) => summariesOf(index, some), { limit, cursor });
  return { page, total: numbers.length, ...more, ...(hints.length > 0 && { note: hints.join(" ") }) };
}

/** Posts with no date stay last. */
async function oldestFirst(index: BlogIndex, newestFirst: number[]): Promise<number[]> {
  const { dates } = await index.table("columns");
  return [
    ...newestFirst.filter((number) => dates[number]).reverse(),
    ...newestFirst.filter((number) => !dates[number]),
  ];
}

export function describeSeries({ slug, title, members }: Series): SeriesSummary {
  return { slug, title, total: members.length };
}

/** All the series, or the one that is named with its posts. */
export async function listSeries(
  index: BlogIndex,
  name?: string,
  cursor?: string,
): Promise<{ series: SeriesSummary[]; nextCursor?: string }> {
  const untilFull = { limit: 200, cursor };
  if (!name) {
    const { page, ...more } = await pageOf(
      index,
      "series",
      (await index.table("groups")).series,
      async (some) => some.map(describeSeries),
      untilFull,
    );
    return { series: page, ...more };
  }
  const series = await findSeries(index, name);
  const { page, ...more } = await pageOf(
    index,
    `series ${series.slug}`,
    series.members,
    (some) => summariesOf(index, some),
    untilFull,
  );
  return { series: [{ ...describeSeries(series), posts: page }], ...more };
}
