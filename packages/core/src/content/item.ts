import { digest } from "../base/hash.js";
import { decodePath, oneLine } from "../base/text.js";
import type { Entry } from "../source/contract.js";

/** An entry that has passed the gate. */
export interface Item extends Entry {
  slug: string;
  /** Absolute. */
  url: string;
  /** The source's own object, to hand back to it. */
  listed: Entry;
  /** Differs whenever the entry does. */
  digest: string;
  /** Differs whenever the entry or its body may. */
  key: string;
  /** The primary subtag of its language, or of the site's. */
  stemLanguage: string;
  place?: { series: Series; position: number };
}

export interface Series {
  slug: string;
  title: string;
  /** In reading order. */
  posts: Item[];
}

export interface Site {
  name: string;
  /** With no final slash. */
  url: string;
  description?: string;
  language?: string;
}

const PAGE_ENDING = /(?:(?:^|\/)index)?\.(?:html?|md)$|\/$/i;

/** A path as a slug: decoded, and without the slashes or file ending that vary between links to one page. */
export function pathToSlug(path: string): string {
  return decodePath(path).replace(/^\/+/, "").replace(PAGE_ENDING, "");
}

export function primaryLanguage(code = "en"): string {
  return code.toLowerCase().split(/[-_]/)[0] || "en";
}

/** Text fields are cut to sizes at which any one entry fits a reply. `load` stands in for a missing revision. */
export function toItem(entry: Entry, listed: Entry, site: Site, load: number): Item {
  const url = new URL(/^[a-z][\w+.-]*:/i.test(entry.url) ? entry.url : `${site.url}/${entry.url.replace(/^\//, "")}`);
  if (!/^https?:$/.test(url.protocol) || url.href.length > 2000) throw new Error("url: must be an HTTP address");
  const path = url.href.startsWith(`${site.url}/`)
    ? url.href.slice(site.url.length)
    : url.href.slice(url.origin.length);
  const own = digest(`${url.href} ${site.language} ${JSON.stringify(entry)}`);
  // Every field is spelt out, so that all items have one shape and a pass over them is fast.
  return {
    kind: entry.kind,
    date: entry.date,
    revision: entry.revision,
    publishAt: entry.publishAt,
    partial: entry.partial,
    translationKey: entry.translationKey,
    expiresAt: entry.expiresAt,
    series: entry.series,
    place: undefined,
    featured: entry.featured,
    order: entry.order,
    readingMinutes: entry.readingMinutes,
    title: oneLine(entry.title, 300),
    description: entry.description && oneLine(entry.description, 300),
    tags: names(entry.tags),
    authors: names(entry.authors),
    difficulty: entry.difficulty && oneLine(entry.difficulty, 40),
    language: entry.language && oneLine(entry.language, 40),
    // Some sites tell their posts apart by a query or an anchor alone, as in `/?p=7`.
    slug:
      entry.slug ??
      (pathToSlug(path)
        .replace(/\/?[?#&=]/g, "-")
        .replace(/^-/, "") ||
        "index"),
    url: url.href,
    listed,
    digest: own,
    key: entry.revision === undefined ? `${own}-${load}` : own,
    stemLanguage: primaryLanguage(entry.language || site.language),
  } satisfies Record<keyof Item, unknown>;
}

function names(list: string[] | undefined): string[] | undefined {
  if (!list?.length) return undefined;
  return [...new Set(list.slice(0, 40).map((name) => oneLine(name, 80)))].filter(Boolean);
}
