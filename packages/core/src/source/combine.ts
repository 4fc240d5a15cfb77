import { addressOf } from "../base/addresses.js";
import type { ContentSource, Entry, Listing, SiteInfo } from "./contract.js";
import { isWithdrawal, LAST_GOOD_MS } from "./failures.js";

interface CombinedEntry extends Entry {
  from: { source: ContentSource; entry: Entry };
}

/**
 * Serves several sources as one blog. The first to give the site a name or an address decides it.
 *
 * @example
 * createBlogMcp({ source: combine(markdown("posts", { prefix: "/blog" }), notion(databaseId)) });
 */
export function combine(...sources: ContentSource[]): ContentSource {
  if (sources.length === 0 || sources.some((source) => typeof source?.list !== "function")) {
    throw new Error('combine() takes content sources, as in combine(markdown("posts"), markdown("guides")).');
  }
  const lastGood = new Map<ContentSource, { listing: Listing; at: number }>();

  /** One source's outage must not keep serving what another has withdrawn, so each has a last good list of its own. */
  async function listOne(source: ContentSource, settings?: SiteInfo): Promise<Listing> {
    try {
      const listing = await source.list(settings);
      lastGood.set(source, { listing, at: Date.now() });
      return listing;
    } catch (error) {
      if (isWithdrawal(error)) lastGood.delete(source);
      const good = lastGood.get(source);
      if (good && Date.now() - good.at <= LAST_GOOD_MS) {
        return { ...good.listing, warnings: [`A combined source failed, so its last list is served: ${error}`] };
      }
      lastGood.delete(source);
      // The status makes the core drop the whole blog's last good copy, which holds this source's too.
      throw Object.assign(new Error(`A combined source failed: ${error}`, { cause: error }), { status: 422 });
    }
  }

  const combined: ContentSource<CombinedEntry> = {
    async list(settings) {
      const listings = await Promise.all(sources.map((source) => listOne(source, settings)));
      const first = (key: keyof SiteInfo): string | undefined => listings.find(({ site }) => site?.[key])?.site?.[key];
      const site = {
        name: first("name"),
        url: first("url"),
        description: first("description"),
        language: first("language"),
      };
      const changes = listings.flatMap(({ changesAt }) => changesAt ?? []);
      return {
        site,
        entries: listings.flatMap(({ entries, site: own = {} }, i) =>
          entries.map((entry) => ({
            ...entry,
            url: settings?.url || !own.url ? entry.url : addressOf(entry.url, own.url),
            language: entry.language ?? (own.language === site.language ? undefined : own.language),
            from: { source: sources[i] as ContentSource, entry },
          })),
        ),
        hidden: listings.flatMap(({ hidden }) => hidden ?? []),
        warnings: listings.flatMap(({ warnings }) => warnings ?? []),
        changesAt: changes.length > 0 ? Math.min(...changes) : undefined,
      };
    },
    read: ({ from }) => from.source.read(from.entry),
    anchor: (heading, markdown, entry) => entry?.from.source.anchor?.(heading, markdown, entry.from.entry) ?? "",
    watch(onChange) {
      const stops = sources.map((source) =>
        source.watch?.(() => {
          lastGood.delete(source);
          onChange();
        }),
      );
      return () => {
        for (const stop of stops) stop?.();
      };
    },
  };
  return combined;
}
