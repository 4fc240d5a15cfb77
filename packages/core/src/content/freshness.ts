import { type Owner, ReaderError, statusOf, UNAVAILABLE } from "../base/errors.js";
import { within } from "../base/timeout.js";
import type { ContentSource, Listing } from "../source/contract.js";
import { buildCatalogue, type Catalogue, type SiteSettings } from "./catalogue.js";

const LAST_GOOD_MS = 3_600_000;
const RETRY_MS = 5_000;
/** How long a load may hold up readers for whom there is a last good copy. */
const REFRESH_WAIT_MS = 5_000;
/** After this, a load no longer keeps another from starting. */
const ABANDON_MS = 120_000;

export interface FreshCatalogue {
  get(): Promise<Catalogue>;
  /** Loads now, and rejects with the source's own error. */
  load(): Promise<Catalogue>;
  /** The catalogue in memory, whatever its age. */
  peek(): Catalogue | undefined;
  /** Makes the next `get` load again. */
  expire(): void;
}

export function keepFresh(
  source: ContentSource,
  settings: SiteSettings,
  cacheMs: number,
  owner: Owner,
): FreshCatalogue {
  let good: { catalogue: Catalogue; load: number; loadedAt: number } | undefined;
  let pending: { result: Promise<Catalogue>; startedAt: number } | undefined;
  let nextLoadAt = 0;
  let loads = 0;

  function accept(listing: Listing, load: number): Catalogue {
    if (good && good.load > load) return good.catalogue;
    const unchanged = good?.catalogue.listing === listing && "stored" in listing;
    const catalogue = good && unchanged ? good.catalogue : buildCatalogue(listing, settings, load);
    for (const warning of listing.warnings ?? []) owner.warn(warning);
    for (const { origin, reason } of catalogue.rejected) owner.warn(`Left out ${origin}: ${reason}.`);
    good = { catalogue, load, loadedAt: Date.now() };
    return catalogue;
  }

  async function load(): Promise<Catalogue> {
    const number = ++loads;
    const { name, url, description, language } = settings;
    try {
      const catalogue = accept(await source.list({ name, url, description, language }), number);
      if (number === loads)
        nextLoadAt = Math.min(Date.now() + cacheMs, catalogue.listing.changesAt ?? Number.MAX_VALUE);
      return catalogue;
    } catch (error) {
      if ([401, 403, 404, 422].includes(statusOf(error))) good = undefined;
      if (number === loads) nextLoadAt = Date.now() + Math.min(cacheMs, RETRY_MS);
      throw error;
    }
  }

  async function refresh(): Promise<void> {
    if (!pending || Date.now() - pending.startedAt > ABANDON_MS) {
      const started = { result: load(), startedAt: Date.now() };
      pending = started;
      started.result.catch(owner.error).finally(() => {
        if (pending === started) pending = undefined;
      });
    }
    const { result, startedAt } = pending;
    const wait = usable() ? startedAt + REFRESH_WAIT_MS - Date.now() : ABANDON_MS;
    if (wait > 0) await within(wait, result, () => new ReaderError(UNAVAILABLE)).catch(() => {});
  }

  function usable(): Catalogue | undefined {
    if (!good || Date.now() - good.loadedAt > Math.max(LAST_GOOD_MS, cacheMs)) return undefined;
    if (Date.now() >= good.catalogue.validUntil)
      good.catalogue = buildCatalogue(good.catalogue.listing, settings, good.load);
    return good.catalogue;
  }

  return {
    async get() {
      if (Date.now() >= nextLoadAt) await refresh();
      const catalogue = usable();
      if (!catalogue) throw new ReaderError(UNAVAILABLE);
      return catalogue;
    },
    load,
    peek: () => good?.catalogue,
    expire() {
      // A load that began before the change must not count as fresh.
      loads += 1;
      nextLoadAt = 0;
      pending = undefined;
    },
  };
}
