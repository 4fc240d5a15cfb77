import { allItems } from "../catalogue/tables.js";
import type { Document } from "../markdown/document.js";
import type { ContentSource, Listing } from "../source/contract.js";
import { openFiles, type SnapshotReader } from "./files.js";
import { bodyFile, CATALOGUE_FILE, type Card, type Manifest, unpackBody, unpackRecord } from "./format.js";
import { readCards, type StoredBuild } from "./stored-index.js";

export interface SnapshotReadOptions {
  /** The most posts that one call reads, for a host that limits a request's fetches. Default: no limit. */
  readLimit?: number;
}

/** A source like any other, which also offers the index that it has stored. */
export interface SnapshotSource extends ContentSource {
  /** `list` and `read` are the source's own, so that a wrapper that replaces either is not given the stored index. */
  stored: Pick<ContentSource, "list" | "read"> & {
    /** The current build, or `undefined` if there is none that can be used in place. */
    open(): Promise<StoredBuild | undefined>;
  };
}

/** The way to a source's stored index, unless the source is no snapshot or has been wrapped. */
export function storedIndexOf(source: ContentSource): SnapshotSource["stored"] | undefined {
  const { stored } = source as Partial<SnapshotSource>;
  return stored?.list === source.list && stored.read === source.read && !source.search ? stored : undefined;
}

/**
 * Serves what `buildSnapshot` wrote, with no parsing or indexing. Files are read when they are needed.
 *
 * @example
 * const source = snapshot(async (name) => (await bucket.get(name))?.arrayBuffer());
 */
export function snapshot(readFile: SnapshotReader, options: SnapshotReadOptions = {}): SnapshotSource {
  const { readLimit = Number.POSITIVE_INFINITY } = options;
  const files = openFiles(readFile);

  async function open(): Promise<StoredBuild | Listing> {
    const parts = await files.read(CATALOGUE_FILE);
    // Format 1 begins with its whole list, and is read as a plain source.
    if (parts.format === 1) return JSON.parse(parts.text());
    return { manifest: unpackRecord<Manifest>(parts), files, readLimit };
  }

  const source: ContentSource = {
    async list() {
      const opened = await open();
      return "manifest" in opened ? listStored(opened) : opened;
    },
    read: async ({ revision }) => withHeadingIds(await files.get(bodyFile(revision), unpackBody)),
  };
  return {
    ...source,
    stored: { ...source, open: () => open().then((opened) => ("manifest" in opened ? opened : undefined)) },
  };
}

/** Every entry of a build, in the order of their numbers. */
export async function listStored(build: StoredBuild): Promise<Listing<Card>> {
  const { site, size } = build.manifest;
  return { site, entries: await allItems({ size, items: (numbers) => readCards(build, numbers) }) };
}

/** The text as a source would give it, with each heading naming the id that it has on the site. */
function withHeadingIds({ text, sections }: Document): string {
  const parts = sections.map(({ id, level, start, end }) =>
    level === 0 ? text.slice(start, end) : text.slice(start, end).replace(/.*/, (line) => `${line} {#${id}}`),
  );
  return parts.join("\n\n");
}
