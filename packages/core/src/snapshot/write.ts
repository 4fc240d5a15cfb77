import { createOwner, type OwnerOptions } from "../base/errors.js";
import { digest } from "../base/hash.js";
import { buildCatalogue } from "../content/catalogue.js";
import { fetchDocument } from "../content/documents.js";
import type { ContentOptions } from "../content/library.js";
import { createAnalysers, verbatim } from "../search/analyser.js";
import { mapGently, termsOf } from "../search/indexer.js";
import { buildPostings } from "../search/postings.js";
import { entrySchema } from "../source/entry-schema.js";
import { checksumOf } from "./container.js";
import { bodyFile, CATALOGUE_FILE, packBody, packCatalogue } from "./format.js";
import type { StoredListing } from "./read.js";

export interface SnapshotOptions extends ContentOptions, Pick<OwnerOptions, "onWarning"> {
  onProgress?(done: number, total: number): void;
}

/**
 * Reads the whole source and hands each file to `write`. A body's name follows from its content and the catalogue
 * comes last, so the snapshot that is being replaced stays whole until that last write. Any failure rejects before it.
 */
export async function buildSnapshot(
  options: SnapshotOptions,
  write: (name: string, bytes: Uint8Array) => void | Promise<void>,
): Promise<{ posts: number; pages: number }> {
  const { source, name, url, description, language, onProgress } = options;
  const owner = createOwner(options);
  const { site, items, listing, rejected } = buildCatalogue(
    await source.list({ name, url, description, language }),
    options,
    0,
  );
  if (items.length === 0 && !listing.hidden?.length)
    throw new Error("The source has no posts or pages, so no snapshot was written.");
  for (const warning of listing.warnings ?? []) owner.warn(warning);
  for (const { origin, reason } of rejected) owner.warn(`Left out ${origin}: ${reason}.`);

  const analyserFor = createAnalysers(options.languages ?? {});
  const stemmed = new Set<string>();
  let done = 0;
  const results = await mapGently(items, async (item) => {
    const document = await ((listing as Partial<StoredListing>).stored?.document(item.listed) ??
      fetchDocument(source, item));
    onProgress?.(++done, items.length);
    if (!document) return [];
    const analyser = await analyserFor(item.stemLanguage);
    if (analyser) stemmed.add(item.stemLanguage);
    const terms = termsOf(item, document, analyser ?? verbatim);
    const body = packBody(document);
    const entry = entrySchema.parse({ ...item, revision: digest(item.slug) + checksumOf(body) });
    await write(bodyFile(entry), body);
    return { entry, terms };
  });

  const kept = results.flat();
  const entries = kept.map(({ entry }) => entry);
  const postings = buildPostings(kept.map(({ terms }) => terms));
  await write(CATALOGUE_FILE, packCatalogue({ site, entries, stemmed: [...stemmed].sort() }, postings));
  const posts = entries.filter(({ kind }) => kind === "post").length;
  return { posts, pages: entries.length - posts };
}
