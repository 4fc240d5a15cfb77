import { baseUrl } from "../base/addresses.js";
import { OUTDATED, type Owner, ReaderError, statusOf } from "../base/errors.js";
import { within } from "../base/timeout.js";
import type { SiteSettings } from "../catalogue/site.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import type { IndexOptions } from "../indexing/options.js";
import { keepFresh } from "./freshness.js";
import { createLoader, type Loaded } from "./loader.js";

export interface ContentOptions extends IndexOptions {
  /** How long a list is served before the source is asked again. Default: 60. */
  cacheSeconds?: number;
}

/** A blog's content over time. */
export interface Library {
  owner: Owner;
  /**
   * Runs `work` on the current index, and once more if the content is replaced under it.
   * It rejects with a message for the reader rather than wait for ever on a slow source.
   */
  withIndex<T>(work: (index: BlogIndex) => T | Promise<T>): Promise<T>;
  /** The current index, however long it takes. */
  index(): Promise<BlogIndex>;
  /** What is known of the site without loading the source. */
  knownSite(): SiteSettings;
  /** Asks the source now, and rejects with its own error. */
  load(): Promise<Loaded>;
  close(): void;
}

const READER_WAIT_MS = 25_000;

export function createLibrary(options: ContentOptions, owner: Owner): Library {
  const { source, cacheSeconds = 60 } = options;
  if (typeof source?.list !== "function" || typeof source.read !== "function") {
    throw new Error('`source` must be a content source, such as markdown("content").');
  }
  if (options.url) baseUrl(options.url, "`url` (--url)");
  const fresh = keepFresh(createLoader(options, owner), cacheSeconds * 1000, owner);

  // Watching starts with the first load, so that a build or a handshake leaves nothing running.
  let stopWatching: (() => void) | undefined;
  function watch(): void {
    stopWatching ??= source.watch?.(fresh.invalidate);
  }

  async function index(): Promise<BlogIndex> {
    watch();
    return (await fresh.get()).index;
  }

  async function run<T>(work: (index: BlogIndex) => T | Promise<T>, mayRetry: boolean): Promise<T> {
    try {
      return await work(await index());
    } catch (error) {
      const status = statusOf(error);
      if ([401, 403, OUTDATED].includes(status)) fresh.expire();
      if (status === OUTDATED && mayRetry) return run(work, false);
      throw error;
    }
  }

  const stillLoading = (): Error => new ReaderError("The blog's content is still loading. Try again in a minute.");

  return {
    owner,
    withIndex: (work) => within(READER_WAIT_MS, run(work, true), stillLoading),
    index,
    knownSite: () => fresh.peek()?.index.site ?? options,
    load() {
      watch();
      return fresh.load();
    },
    close: () => stopWatching?.(),
  };
}
