import { digest } from "../base/hash.js";
import { createPacer, pauseIfMany } from "../base/pacing.js";
import { compareText } from "../base/text.js";
import type { Hidden, Listing } from "../source/contract.js";
import { siteSchema } from "../source/entry-schema.js";
import { excludedBy } from "./exclude.js";
import type { Item, Site } from "./item.js";
import { type Row, toRow } from "./row.js";
import { resolveSite, type SiteSettings } from "./site.js";

/** The one gate: what is not here does not exist, for any tool or route. */
export interface Catalogue {
  site: Site;
  /** The posts, newest first, then the pages in the site's order. An item's place in this list is its number. */
  rows: Row[];
  bySlug: Map<string, Row>;
  /** Differs whenever an entry does. */
  version: string;
  /** When the next entry is due or expires. */
  validUntil: number;
  /** The next entry that is due. */
  nextDue?: { url: string; publishAt: number };
  listing: Listing;
  /** Entries that the source listed, but that cannot be served. */
  rejected: Hidden[];
  /** Entries that are scheduled, expired or excluded. */
  withheld: Hidden[];
}

/** Checks a source's list. Entries that `earlier` already holds are not checked again. */
export async function buildCatalogue(
  listing: Listing,
  settings: SiteSettings,
  earlier?: Catalogue,
): Promise<Catalogue> {
  if (!Array.isArray(listing?.entries)) throw new Error("The source's list() must resolve to { entries: [...] }.");
  const site = resolveSite(siteSchema.safeParse(listing.site).data ?? {}, settings);
  const isSameSite = earlier?.site.url === site.url && earlier.site.language === site.language;
  await pauseIfMany(listing.entries.length);
  const known = new Map(isSameSite ? earlier.rows.map((row) => [row.fields.url, row]) : []);
  const isExcluded = excludedBy(settings.exclude ?? [], site.url);
  const now = Date.now();
  const pace = createPacer();
  const bySlug = new Map<string, Row>();
  const rejected: Hidden[] = [];
  const withheld: Hidden[] = [];
  let validUntil = Number.POSITIVE_INFINITY;
  let nextDue: Catalogue["nextDue"];

  function admit(row: Row, wasAdmitted: boolean): void {
    const { item } = row;
    const { url: origin, publishAt = 0, expiresAt = Number.POSITIVE_INFINITY } = item;
    if (!wasAdmitted && isExcluded(item.url)) withheld.push({ origin, reason: "matches `exclude`" });
    else if (expiresAt <= now) withheld.push({ origin, reason: `expired on ${new Date(expiresAt).toISOString()}` });
    else if (publishAt > now) {
      withheld.push({ origin, reason: `scheduled for ${new Date(publishAt).toISOString()}` });
      if (publishAt < (nextDue?.publishAt ?? Number.POSITIVE_INFINITY)) nextDue = { url: item.url, publishAt };
      validUntil = Math.min(validUntil, publishAt);
    } else {
      const rival = bySlug.get(item.slug);
      if (rival) throw new Error(`its slug "${item.slug}" is taken by "${rival.item.title}"`);
      bySlug.set(item.slug, row);
      validUntil = Math.min(validUntil, expiresAt);
    }
  }

  for (const [i, entry] of listing.entries.entries()) {
    if (i % 256 === 255) await pace();
    try {
      const before = known.get(entry?.url);
      admit(toRow(entry, site, before), before !== undefined);
    } catch (error) {
      rejected.push({ origin: String(entry?.url ?? entry?.title), reason: (error as Error).message, unreadable: true });
    }
  }

  await pauseIfMany(bySlug.size);
  const rows = [...bySlug.values()].sort((a, b) => inSiteOrder(a.item, b.item));
  // The rows' order follows from their content, so a sum tells one list from another.
  const version = digest(String(rows.reduce((sum, row) => (sum + (row.hash % 2 ** 52)) % 2 ** 52, 0)));
  await pauseIfMany(rows.length);
  return { site, rows, bySlug, version, validUntil, nextDue, listing, rejected, withheld };
}

function inSiteOrder(a: Item, b: Item): number {
  if (a.kind !== b.kind) return a.kind === "post" ? -1 : 1;
  if (a.kind === "post") return compareText(b.date ?? "", a.date ?? "") || compareText(b.slug, a.slug);
  return (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE) || compareText(a.slug, b.slug);
}

/** Everything that was left out, and why. It is for the owner alone. */
export function hiddenOf({ listing, withheld, rejected }: Catalogue): Hidden[] {
  return [...(listing.hidden ?? []), ...withheld, ...rejected];
}

export function warningsOf({ listing, rejected }: Catalogue): string[] {
  return [...(listing.warnings ?? []), ...rejected.map(({ origin, reason }) => `Left out ${origin}: ${reason}.`)];
}
