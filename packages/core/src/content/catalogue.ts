import { digest } from "../base/hash.js";
import { compareText, oneLine, slugify } from "../base/text.js";
import type { Hidden, Listing, SiteInfo } from "../source/contract.js";
import { describeIssues, entrySchema, siteSchema } from "../source/entry-schema.js";
import { excludedBy } from "./exclude.js";
import { type Item, primaryLanguage, type Series, type Site, toItem } from "./item.js";

/** The one gate: what is not here does not exist, for any tool or route. */
export interface Catalogue {
  site: Site;
  /** The posts, then the pages. */
  items: Item[];
  /** Newest first. */
  posts: Item[];
  /** In the site's order. */
  pages: Item[];
  series: Series[];
  bySlug: Map<string, Item>;
  /** Differs whenever any entry or body may. */
  version: string;
  /** Differs only when an entry does, so that a cursor outlives a reload of the same list. */
  listVersion: string;
  /** When the next entry expires. */
  validUntil: number;
  listing: Listing;
  /** Entries that the source listed, but that cannot be served. */
  rejected: Hidden[];
  /** Entries that are scheduled, expired or excluded. */
  withheld: Hidden[];
}

export interface SiteSettings extends SiteInfo {
  /** The base URL when neither `url` nor the source gives one. */
  fallbackUrl?: string;
  /** Globs of URL paths to keep from assistants, such as `/diary/**`. A path covers everything below it. */
  exclude?: string[];
}

export function buildCatalogue(listing: Listing, settings: SiteSettings, load: number): Catalogue {
  if (!Array.isArray(listing?.entries)) throw new Error("The source's list() must resolve to { entries: [...] }.");
  const site = resolveSite(listing, settings);
  const now = Date.now();
  const bySlug = new Map<string, Item>();
  const rejected: Hidden[] = [];
  const withheld: Hidden[] = [];
  const isExcluded = excludedBy(settings.exclude ?? [], site.url);
  let validUntil = Number.POSITIVE_INFINITY;

  for (const listed of listing.entries) {
    try {
      // A snapshot's entries were checked when it was built, and its checksum vouches for them.
      const { data, error } = "stored" in listing ? { data: listed, error: undefined } : entrySchema.safeParse(listed);
      if (error) throw new Error(describeIssues(error));
      const item = toItem(data, listed, site, load);
      const { publishAt = 0, expiresAt = Number.POSITIVE_INFINITY } = item;
      if (publishAt > now) validUntil = Math.min(validUntil, publishAt);
      const reason =
        (expiresAt <= now && `expired on ${new Date(expiresAt).toISOString()}`) ||
        (publishAt > now && `scheduled for ${new Date(publishAt).toISOString()}`) ||
        (isExcluded(item.url) && "matches `exclude`");
      if (reason) {
        withheld.push({ origin: item.url, reason });
        continue;
      }
      const rival = bySlug.get(item.slug);
      if (rival) throw new Error(`its slug "${item.slug}" is taken by "${rival.title}"`);
      bySlug.set(item.slug, item);
      validUntil = Math.min(validUntil, item.expiresAt ?? validUntil);
    } catch (error) {
      rejected.push({
        origin: String(listed?.url ?? listed?.title),
        reason: (error as Error).message,
        unreadable: true,
      });
    }
  }

  const all = [...bySlug.values()];
  const posts = all.filter((item) => item.kind === "post").sort(newestFirst);
  const pages = all
    .filter((item) => item.kind === "page")
    .sort((a, b) => lowestFirst(a.order, b.order) || compareText(a.slug, b.slug));
  const items = [...posts, ...pages];
  return {
    site,
    items,
    posts,
    pages,
    series: groupSeries(items, site),
    bySlug,
    version: digest(items.map((item) => item.key).join()),
    listVersion: digest(items.map((item) => item.digest).join()),
    validUntil,
    listing,
    rejected,
    withheld,
  };
}

export function newestFirst(a: Item, b: Item): number {
  return compareText(b.date ?? "", a.date ?? "") || compareText(b.slug, a.slug);
}

/** Those without a number go last. */
export function lowestFirst(a = Number.MAX_VALUE, b = Number.MAX_VALUE): number {
  return a - b;
}

/** An absolute HTTP address with no final slash. `option` names the setting in the error. */
export function baseUrl(address: string, option: string): string {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error(`${option} must be a full address such as https://example.com, not "${address}".`);
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "");
}

function resolveSite(listing: Listing, settings: SiteSettings): Site {
  const found = siteSchema.safeParse(listing.site).data ?? {};
  const address = settings.url || found.url || settings.fallbackUrl;
  if (!address) throw new Error("The site's address is not known. Set `url` (--url), such as https://example.com.");
  const url = baseUrl(address, "The site's address");
  return {
    name: oneLine(settings.name || found.name || new URL(url).host, 100),
    url,
    description: oneLine(settings.description || found.description || "", 500) || undefined,
    language: oneLine(settings.language || found.language || "", 40) || undefined,
  };
}

/** Positions count published posts only, so a gap never hints at a draft. Each translation is its own series. */
function groupSeries(items: Item[], site: Site): Series[] {
  const groups = new Map<string, Series>();
  const firstLanguages = new Map<string, string>();
  const members = items.filter((item) => item.series?.title.trim());
  const isForeign = (item: Item): number => Number(item.stemLanguage !== primaryLanguage(site.language));
  for (const item of members.sort((a, b) => isForeign(a) - isForeign(b))) {
    const title = oneLine(item.series?.title ?? "", 200);
    const name = slugify(title);
    if (!firstLanguages.has(name)) firstLanguages.set(name, item.stemLanguage);
    const slug = firstLanguages.get(name) === item.stemLanguage ? name : `${name}-${item.stemLanguage}`;
    const series = groups.get(slug) ?? { slug, title, posts: [] };
    groups.set(slug, series);
    series.posts.push(item);
  }
  for (const series of groups.values()) {
    series.posts.sort((a, b) => lowestFirst(a.series?.position, b.series?.position) || newestFirst(b, a));
    series.posts.forEach((item, i) => {
      item.place = { series, position: i + 1 };
    });
  }
  return [...groups.values()];
}

/** Wraps `derive` so that it runs once for each catalogue. */
export function perCatalogue<T>(derive: (catalogue: Catalogue) => T): (catalogue: Catalogue) => T {
  const derived = new WeakMap<Catalogue, T>();
  return (catalogue) => {
    if (!derived.has(catalogue)) derived.set(catalogue, derive(catalogue));
    return derived.get(catalogue) as T;
  };
}
