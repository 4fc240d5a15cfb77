import type { ContentSource } from "../source/contract.js";
import { isSnapshotFile } from "./container.js";
import { CATALOGUE_FILE } from "./format.js";
import { snapshot } from "./read.js";

/** Where a site publishes its index, below its base URL. */
export const PUBLISHED_FOLDER = "ai/data";

export interface PublishedOptions {
  /** What fetches the files. Default: the global `fetch`. */
  fetch?(url: string, init?: RequestInit): Promise<Response>;
  /** Opens the source to use if the site publishes no index. */
  otherwise?(): Promise<ContentSource>;
}

export function publishedIndex(site: string, options: PublishedOptions = {}): ContentSource {
  const folder = `${site.replace(/\/$/, "")}/${PUBLISHED_FOLDER}/`;
  const index = snapshot(async (name) => {
    const response = await (options.fetch ?? fetch)(folder + name);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (isSnapshotFile(bytes)) return bytes;
    if (name === CATALOGUE_FILE) throw Object.assign(new Error(`${site} publishes no index.`), { status: 404 });
    return undefined;
  });
  let other: ContentSource | undefined;
  return {
    list: (settings) =>
      other?.list(settings) ??
      index.list(settings).catch(async (error) => {
        if (error.status !== 404 || !options.otherwise) throw error;
        other = await options.otherwise();
        return other.list(settings);
      }),
    read: (entry) => (other ?? index).read(entry),
  };
}
