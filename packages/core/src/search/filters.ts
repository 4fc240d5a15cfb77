import { looseName, withoutOrigin } from "../base/addresses.js";
import { slugify } from "../base/text.js";
import type { Group } from "../catalogue/groups.js";
import type { Item } from "../catalogue/item.js";
import { dayNumber } from "../catalogue/tables.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { nearestNames } from "./nearest.js";

export interface Filters {
  kind?: Item["kind"];
  tag?: string;
  series?: string;
  /** A first name or a surname is enough. */
  author?: string;
  language?: string;
  /** A URL prefix, such as `/guides`. */
  path?: string;
  /** `YYYY-MM-DD`, inclusive. */
  from?: string;
  to?: string;
}

export interface Filter {
  /** Tests an item's number. It is absent if no filter is set. */
  accepts?(number: number): boolean;
  /** What the reader may have meant by a name that matches nothing. */
  hints: string[];
}

type Test = (number: number) => boolean;

/** Reads only the tables that these filters need. */
export async function filterFor(
  index: BlogIndex,
  { kind, tag, series, author, language, path, from, to }: Filters,
): Promise<Filter> {
  const [groups, columns, addresses] = await Promise.all([
    tag || series || author ? index.table("groups") : undefined,
    language || from || to ? index.table("columns") : undefined,
    path ? index.table("addresses") : undefined,
  ]);
  const tests: Test[] = [];
  const hints: string[] = [];

  function byGroup(
    what: string,
    all: Group[],
    name: string | undefined,
    matches: (own: string, wanted: string) => boolean,
  ): void {
    if (!name) return;
    const wanted = slugify(name);
    const members = new Set(all.flatMap((group) => (matches(group.slug, wanted) ? group.members : [])));
    tests.push((number) => members.has(number));
    if (members.size > 0) return;
    const near = nearestNames(
      wanted,
      all.map(({ slug }) => slug),
    ).map((i) => all[i]?.name);
    hints.push(
      near.length > 0
        ? `No such ${what}. Did you mean: ${near.join(", ")}?`
        : `No such ${what}. get_homepage lists them.`,
    );
  }

  if (kind) tests.push((number) => number < index.posts === (kind === "post"));
  if (groups) {
    byGroup("tag", groups.tags, tag, (own, wanted) => own === wanted);
    byGroup(
      "series",
      series ? groups.series.map((each) => ({ ...each, name: each.slug })) : [],
      series,
      (own, wanted) => own === wanted,
    );
    byGroup("author", groups.authors, author, (own, wanted) => `-${own}-`.includes(`-${wanted}-`));
  }
  if (columns && (from || to)) {
    const [first, last] = [dayNumber(from) || 1, dayNumber(to ?? "9999-12-31")];
    tests.push((number) => (columns.dates[number] as number) >= first && (columns.dates[number] as number) <= last);
  }
  if (columns && language) {
    const wanted = slugify(language);
    const isWanted = index.languages
      .map(slugify)
      .map((own) => `${own}-`.startsWith(`${wanted}-`) || wanted.startsWith(`${own}-`));
    tests.push((number) => isWanted[columns.languages[number] as number] === true);
    if (!isWanted.includes(true)) hints.push(`The blog's languages are: ${index.languages.slice(0, 30).join(", ")}.`);
  }
  if (addresses && path) {
    const pathOf = (number: number): string => addresses.paths[number] || `/${addresses.slugs[number]?.toLowerCase()}`;
    const isBelow = pathTest(path, index);
    tests.push((number) => isBelow(pathOf(number)));
  }
  return { accepts: tests.length > 1 ? (number) => tests.every((test) => test(number)) : tests[0], hints };
}

/** A prefix may be written with or without the site's origin and base path. It ends at a segment's end. */
function pathTest(prefix: string, { site }: BlogIndex): (path: string) => boolean {
  const base = looseName(withoutOrigin(site.url));
  const written = looseName(prefix.replace(/\/?\*+$/, ""));
  const forms = base && `${written}/`.startsWith(`${base}/`) ? [written, written.slice(base.length + 1)] : [written];
  const starts = forms.map((form) => (form ? `/${form}` : ""));
  return (path) =>
    starts.some((start) => path.startsWith(start) && (path.length === start.length || path[start.length] === "/"));
}
