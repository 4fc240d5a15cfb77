import type { Owner } from "../base/errors.js";
import { buildCatalogue, type Catalogue, warningsOf } from "../catalogue/catalogue.js";
import { digestOfGlobs } from "../catalogue/exclude.js";
import { resolveSite, siteInfoOf } from "../catalogue/site.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { createLiveIndexer } from "../indexing/live-index.js";
import { analyserLoaderFor, type IndexOptions } from "../indexing/options.js";
import { listStored, storedIndexOf } from "../snapshot/source.js";
import { openStoredIndex, type StoredBuild } from "../snapshot/stored-index.js";
import { openSubsetIndex } from "../snapshot/subset-index.js";
import type { Entry, Listing } from "../source/contract.js";

/** What one look at the source gave. */
export interface Loaded {
  index: BlogIndex;
  /** Absent for a snapshot that is used in place, which hides nothing. */
  catalogue?: Catalogue;
  /** Whether an entry has since become due, expired, or turned out to be withdrawn. */
  isStale(): boolean;
  /** The same content as it stands now, without asking the source. */
  renew(): Promise<Loaded>;
}

/** Gives the function that asks the source, and chooses the stored index or the live one. */
export function createLoader(options: IndexOptions, owner: Owner): () => Promise<Loaded> {
  const { source } = options;
  const loadAnalyser = analyserLoaderFor(options);
  const liveIndexOf = createLiveIndexer(source, loadAnalyser, owner.error);
  let latest: Catalogue | undefined;

  async function fromListing(listing: Listing, indexOf: (catalogue: Catalogue) => BlogIndex): Promise<Loaded> {
    const catalogue = await buildCatalogue(listing, options, latest);
    latest = catalogue;
    for (const warning of warningsOf(catalogue)) owner.warn(warning);
    return {
      index: indexOf(catalogue),
      catalogue,
      isStale: () => Date.now() >= catalogue.validUntil,
      renew: () => fromListing(listing, indexOf),
    };
  }

  async function fromBuild(build: StoredBuild): Promise<Loaded> {
    const { site: builtFor, excluded, validUntil = Number.POSITIVE_INFINITY } = build.manifest;
    const site = resolveSite(builtFor, { ...options, language: undefined });
    if (site.url !== builtFor.url)
      owner.warn(`The snapshot's links point to ${builtFor.url}. To change them, build it again with --url.`);
    const isStale = (): boolean => Date.now() >= validUntil;
    const isWhole = !isStale() && (!options.exclude?.length || digestOfGlobs(options.exclude) === excluded);
    if (isWhole)
      return {
        index: openStoredIndex(build, site, loadAnalyser, owner.error),
        isStale,
        renew: () => fromBuild(build),
      };
    const listing = await listStored(build);
    return fromListing(listing, (catalogue) => openSubsetIndex(build, catalogue, loadAnalyser, owner.error));
  }

  async function fromSource(): Promise<Loaded> {
    const listedAt = Date.now();
    const id = Math.floor(Math.random() * 2 ** 50);
    const listing = await source.list(siteInfoOf(options));
    const withdrawn = new Set<Entry>();

    async function withoutWithdrawn(): Promise<Loaded> {
      const known = withdrawn.size;
      const current =
        known > 0 ? { ...listing, entries: listing.entries.filter((entry) => !withdrawn.has(entry)) } : listing;
      const onWithdrawn = (entry: Entry): void => void withdrawn.add(entry);
      const loaded = await fromListing(current, (catalogue) => liveIndexOf(catalogue, { listedAt, id, onWithdrawn }));
      return { ...loaded, isStale: () => loaded.isStale() || withdrawn.size > known, renew: withoutWithdrawn };
    }
    return withoutWithdrawn();
  }

  return async () => {
    const build = await storedIndexOf(source)?.open();
    return build ? fromBuild(build) : fromSource();
  };
}
