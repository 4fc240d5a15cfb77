import { statusOf } from "../base/errors.js";
import { within } from "../base/timeout.js";
import type { Document } from "../markdown/document.js";
import type { StoredListing } from "../snapshot/read.js";
import type { ContentSource } from "../source/contract.js";
import type { Catalogue } from "./catalogue.js";
import type { Item } from "./item.js";

const READ_TIMEOUT_MS = 120_000;

/** An item's body, or `undefined` if the source no longer publishes it. */
export type ReadDocument = (catalogue: Catalogue, item: Item) => Promise<Document | undefined>;

/** Reads and prepares each body once, and keeps it for as long as its item is listed unchanged. */
export function createDocumentReader(source: ContentSource): ReadDocument {
  const kept = new Map<string, Document>();
  let keptVersion = "";

  return async (catalogue, item) => {
    if ("stored" in catalogue.listing) return (catalogue.listing as StoredListing).stored.document(item.listed);
    if (keptVersion !== catalogue.version) {
      keptVersion = catalogue.version;
      const listed = new Set(catalogue.items.map(({ key }) => key));
      for (const key of kept.keys()) if (!listed.has(key)) kept.delete(key);
    }
    const document = kept.get(item.key) ?? (await fetchDocument(source, item));
    if (document) kept.set(item.key, document);
    return document;
  };
}

export async function fetchDocument(source: ContentSource, item: Item): Promise<Document | undefined> {
  const late = (): Error => new Error(`The source took over ${READ_TIMEOUT_MS / 1000} s to read ${item.url}.`);
  const body = await within(READ_TIMEOUT_MS, Promise.resolve(source.read(item.listed)), late).catch((error) => {
    if (statusOf(error) !== 404) throw error;
  });
  if (body === undefined) return undefined;
  if (typeof body !== "string") throw new Error(`The source's read() gave no text for ${item.url}.`);
  // A server that runs from a snapshot never pays for loading the markdown parser.
  const { prepare } = await import("../markdown/prepare.js");
  return prepare(body, { title: item.title, url: item.url, anchor: source.anchor?.bind(source) });
}
