import { createOwner, type OwnerOptions } from "../base/errors.js";
import { digest } from "../base/hash.js";
import { buildCatalogue, type Catalogue, hiddenOf } from "../catalogue/catalogue.js";
import { digestOfGlobs } from "../catalogue/exclude.js";
import { siteInfoOf } from "../catalogue/site.js";
import { analyserLoaderFor, type IndexOptions } from "../indexing/options.js";
import type { Hidden } from "../source/contract.js";
import { contentName } from "./container.js";
import type { SnapshotReader } from "./files.js";
import { bodyFile, CATALOGUE_FILE, type Manifest, packRecord, partFile } from "./format.js";
import { openPreviousBuild, type StoredBody } from "./previous-build.js";
import { writeBodies } from "./write-bodies.js";
import { writeParts } from "./write-parts.js";

export interface SnapshotOptions extends IndexOptions, Pick<OwnerOptions, "onWarning"> {
  /** Fail if a post cannot be read, or if nothing is published. */
  strict?: boolean;
  /** Reads the snapshot that is being replaced. Its bodies that are unchanged are kept, and not written again. */
  previous?: SnapshotReader;
  onProgress?(done: number, total: number): void;
}

export interface SnapshotReport {
  posts: number;
  pages: number;
  /** Every file of the snapshot, whether it was written or kept. */
  files: string[];
  /** The next scheduled entry, which needs another build once it is due. */
  nextDue?: Catalogue["nextDue"];
}

/**
 * Reads the whole source and hands each file to `write`. A file's name follows from its content and the manifest
 * comes last, so the snapshot that is being replaced stays whole until that last write. Any failure rejects before it.
 *
 * @example
 * await buildSnapshot({ source: markdown("content") }, (name, bytes) => bucket.put(name, bytes));
 */
export async function buildSnapshot(
  options: SnapshotOptions,
  write: (name: string, bytes: Uint8Array) => unknown,
): Promise<SnapshotReport> {
  const { source, onProgress } = options;
  const loadAnalyser = analyserLoaderFor(options);
  const listed = await buildCatalogue(await source.list(siteInfoOf(options)), options);
  const unreadable = hiddenOf(listed).filter((each) => each.unreadable);
  refuseIfIncomplete(listed, unreadable, options.strict);
  const { warn } = createOwner(options);
  for (const warning of listed.listing.warnings ?? []) warn(warning);
  for (const { origin, reason } of unreadable) warn(`Left out ${origin}: ${reason}.`);

  let done = 0;
  const bodies = await writeBodies(listed.rows, {
    source,
    loadAnalyser,
    findPrevious: await openPreviousBuild(options.previous),
    write: async (name, bytes) => void (await write(name, bytes)),
    onRead: () => onProgress?.(++done, listed.rows.length),
  });
  // An entry that was withdrawn after the list must not stay as a series' next part or as a translation.
  const catalogue = { ...listed, rows: listed.rows.filter(({ item }) => bodies.has(item.slug)) };
  const stored = catalogue.rows.map(({ item }) => bodies.get(item.slug) as StoredBody);
  const files = stored.map(({ revision }) => bodyFile(revision));
  async function writePart(bytes: Uint8Array): Promise<string> {
    const name = contentName(bytes);
    files.push(partFile(name));
    await write(partFile(name), bytes);
    return name;
  }

  const parts = await writeParts(catalogue, stored, writePart);
  const analysers = await Promise.all(parts.languages.map(loadAnalyser));
  const expiry = catalogue.rows.reduce(
    (first, { item }) => Math.min(first, item.expiresAt ?? first),
    Number.POSITIVE_INFINITY,
  );
  const version = digest(parts.cards.join());
  const manifest: Manifest = {
    ...parts,
    site: catalogue.site,
    stemmed: parts.languages.filter((_, i) => analysers[i]?.stems),
    version,
    builtAt: Date.now(),
    validUntil: Number.isFinite(expiry) ? expiry : undefined,
    excluded: digestOfGlobs(options.exclude),
  };
  await write(CATALOGUE_FILE, packRecord(manifest));
  return {
    posts: parts.posts,
    pages: parts.size - parts.posts,
    files: [...files, CATALOGUE_FILE],
    nextDue: listed.nextDue,
  };
}

/** An empty snapshot is right only if the owner hid everything. */
function refuseIfIncomplete(catalogue: Catalogue, unreadable: Hidden[], strict?: boolean): void {
  const isEmpty = catalogue.rows.length === 0;
  if (unreadable.length > 0 && (strict || isEmpty)) {
    const lines = unreadable.map(({ origin, reason }) => `\n  ${origin}: ${reason}`);
    throw new Error(`These could not be read, so no snapshot was written:${lines.join("")}`);
  }
  if (isEmpty && (strict || hiddenOf(catalogue).length === 0)) {
    throw new Error("The source has no posts or pages, so no snapshot was written.");
  }
}
