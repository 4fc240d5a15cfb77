import { baseUrl } from "../base/addresses.js";
import { OUTDATED, statusOf, withStatus } from "../base/errors.js";
import type { ContentSource } from "../source/contract.js";
import { isSnapshotFile } from "./container.js";
import type { SnapshotReader } from "./files.js";
import { CATALOGUE_FILE } from "./format.js";
import { type SnapshotReadOptions, type SnapshotSource, snapshot } from "./source.js";

/** Where a site publishes its index, below its base URL. */
export const PUBLISHED_FOLDER = "ai/data";

const FETCH_TIMEOUT_MS = 20_000;

export interface PublishedOptions extends SnapshotReadOptions {
  /** What fetches the files. Default: the global `fetch`. */
  fetch?(url: string, init?: RequestInit): Promise<Response>;
  /** Opens the source to use for as long as the site has never published an index. */
  otherwise?(): Promise<ContentSource>;
}

/** Reads the files of the index that a site publishes. */
export function publishedFiles(
  site: string,
  fetchFile: PublishedOptions["fetch"] = (...args) => fetch(...args),
): SnapshotReader {
  return async (name) => {
    // The other files never change, but a cache in front of the site would keep an old manifest.
    const url = `${site}/${PUBLISHED_FOLDER}/${name}${name === CATALOGUE_FILE ? `?t=${Date.now().toString(36)}` : ""}`;
    const response = await fetchFile(url, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (response.status >= 500 || [408, 429].includes(response.status))
      throw new Error(`${url} answered ${response.status}.`);
    // Many hosts answer a missing file with their home page.
    return response.ok && isSnapshotFile(bytes) ? bytes : undefined;
  };
}

/**
 * Serves the index that `blogmcp build --static` wrote into a site, and follows the site's deploys.
 *
 * @example
 * createBlogMcp({ source: publishedIndex("https://example.com") });
 */
export function publishedIndex(address: string, options: PublishedOptions = {}): SnapshotSource {
  const site = baseUrl(address, "The site's address");
  const index = snapshot(publishedFiles(site, options.fetch), options);
  let hasPublished = false;
  let other: ContentSource | undefined;

  async function open(): ReturnType<SnapshotSource["stored"]["open"]> {
    try {
      const build = await index.stored.open();
      [hasPublished, other] = [true, undefined];
      return build && { ...build, publishedAt: site };
    } catch (error) {
      if (statusOf(error) !== OUTDATED) throw error;
      // An index that goes missing is not replaced: the site's pages may show what the index was built without.
      if (hasPublished || !options.otherwise) {
        throw withStatus(
          404,
          `${site}/${PUBLISHED_FOLDER}/ has no index. Run \`blogmcp build --static\` after the site's build, and deploy.`,
        );
      }
      other ??= await options.otherwise();
      return undefined;
    }
  }

  const source: ContentSource = {
    async list(settings) {
      await open();
      return (other ?? index).list(settings);
    },
    read: (entry) => (other ?? index).read(entry),
  };
  return { ...source, stored: { ...source, open } };
}
