import { OUTDATED, type Owner, statusOf } from "../base/errors.js";
import type { Languages } from "../search/analyser.js";
import { createSearch, type Search } from "../search/search.js";
import type { ContentSource } from "../source/contract.js";
import { baseUrl, type Catalogue, type SiteSettings } from "./catalogue.js";
import { createDocumentReader, type ReadDocument } from "./documents.js";
import { keepFresh } from "./freshness.js";

export interface ContentOptions extends SiteSettings {
  source: ContentSource;
  /** Stemmers for languages other than English, from `@blogmcp/core/languages`. */
  languages?: Languages;
  /** How long a list is served before the source is asked again. Default: 60. */
  cacheSeconds?: number;
}

/** All that tools and routes can reach of the content. */
export interface Library {
  owner: Owner;
  catalogue(): Promise<Catalogue>;
  document: ReadDocument;
  search: Search["search"];
  /** What is known of the site without loading the source. */
  knownSite(): SiteSettings;
  /** Loads the list now, and rejects with the source's own error. */
  load(): Promise<Catalogue>;
  /** Gets search ready for this catalogue. */
  warm: Search["warm"];
  close(): void;
}

export function createLibrary(options: ContentOptions, owner: Owner): Library {
  const { source, cacheSeconds = 60 } = options;
  if (typeof source?.list !== "function" || typeof source.read !== "function") {
    throw new Error('`source` must be a content source, such as markdown("content").');
  }
  if (options.url) baseUrl(options.url, "`url` (--url)");

  const fresh = keepFresh(source, options, cacheSeconds * 1000, owner);
  const read = createDocumentReader(source);
  const document: ReadDocument = (catalogue, item) =>
    read(catalogue, item).catch((error) => {
      if ([401, 403, OUTDATED].includes(statusOf(error))) fresh.expire();
      throw error;
    });

  // Watching starts with the first load, so that a build or a handshake leaves nothing running.
  let stopWatching: (() => void) | undefined;
  const watching = (load: () => Promise<Catalogue>) => (): Promise<Catalogue> => {
    stopWatching ??= source.watch?.(fresh.expire);
    return load();
  };

  return {
    owner,
    catalogue: watching(fresh.get),
    load: watching(fresh.load),
    document,
    ...createSearch(source, document, options.languages ?? {}, owner),
    knownSite: () => fresh.peek()?.site ?? options,
    close: () => stopWatching?.(),
  };
}
