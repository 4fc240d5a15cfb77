import { addressOf, pathBelow, pathToSlug } from "../base/addresses.js";
import { oneLine } from "../base/text.js";
import type { Entry } from "../source/contract.js";

/** An entry that has passed the gate. It is plain data, which a snapshot stores as it is. */
export interface Item extends Entry {
  slug: string;
  /** Absolute. */
  url: string;
  place?: SeriesPlace;
  /** The same post in the site's other languages. */
  translations?: { language: string; slug: string }[];
}

/** Where an item stands in its series. Only published posts count, so a gap never hints at a draft. */
export interface SeriesPlace {
  slug: string;
  title: string;
  position: number;
  total: number;
  previous?: Pick<Item, "slug" | "title">;
  next?: Pick<Item, "slug" | "title">;
}

export interface Site {
  name: string;
  /** With no final slash. */
  url: string;
  description?: string;
  language?: string;
}

/** Text fields are cut to sizes at which any one entry fits a reply. */
export function toItem(entry: Entry, site: Site): Item {
  const { href: url } = new URL(addressOf(entry.url, site.url));
  if (!/^https?:/.test(url) || url.length > 2000) throw new Error("url: must be an HTTP address");
  // Some sites tell their posts apart by a query or an anchor alone, as in `/?p=7`.
  const slug = pathToSlug(pathBelow(site.url, url))
    .replace(/\/?[?#&=]/g, "-")
    .replace(/^-/, "");
  // Every field is spelt out, so that all items have one shape and a pass over them is fast.
  return {
    kind: entry.kind,
    slug: entry.slug ?? (slug || "index"),
    url,
    title: oneLine(entry.title, 300),
    date: entry.date,
    description: entry.description && oneLine(entry.description, 300),
    tags: cutNames(entry.tags),
    authors: cutNames(entry.authors),
    series: entry.series?.title.trim() ? { ...entry.series, title: oneLine(entry.series.title, 200) } : undefined,
    featured: entry.featured,
    order: entry.order,
    difficulty: entry.difficulty && oneLine(entry.difficulty, 40),
    language: entry.language && oneLine(entry.language, 40),
    readingMinutes: entry.readingMinutes,
    partial: entry.partial,
    translationKey: entry.translationKey,
    revision: entry.revision,
    publishAt: entry.publishAt,
    expiresAt: entry.expiresAt,
  } satisfies Record<keyof Entry, unknown>;
}

function cutNames(list: string[] | undefined): string[] | undefined {
  if (!list?.length) return undefined;
  return [...new Set(list.slice(0, 40).map((name) => oneLine(name, 80)))].filter(Boolean);
}

export function languageOf(item: Item, site: Site): string {
  return item.language || site.language || "en";
}
