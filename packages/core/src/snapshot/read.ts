import { LRUCache } from "lru-cache";
import { OUTDATED } from "../base/errors.js";
import type { Document } from "../markdown/document.js";
import type { Postings } from "../search/postings.js";
import type { ContentSource, Entry, Listing } from "../source/contract.js";
import { checksumOf } from "./container.js";
import { bodyFile, CATALOGUE_FILE, unpackBody, unpackCatalogue } from "./format.js";

type Bytes = Uint8Array | ArrayBuffer | undefined;

/** Gives the bytes of a snapshot's file by its relative name, or `undefined` if there is none. */
export type SnapshotReader = (name: string) => Bytes | Promise<Bytes>;

/** A listing that brings its index and prepared bodies with it. */
export interface StoredListing extends Listing {
  stored: { postings: Postings; stemmed: string[]; document(entry: Entry): Promise<Document> };
}

/** In characters of text. */
const BODY_CACHE_SIZE = 8_000_000;

/** Serves what `buildSnapshot` wrote, with no parsing or indexing. Bodies are read when they are needed. */
export function snapshot(readFile: SnapshotReader): ContentSource {
  const bodies = new LRUCache<string, Document>({
    maxSize: BODY_CACHE_SIZE,
    sizeCalculation: ({ text }) => text.length + 1000,
  });
  let loaded: { checksum: string; listing: StoredListing } | undefined;

  async function bytesOf(name: string): Promise<Uint8Array> {
    const bytes = await readFile(name);
    if (!bytes) {
      const error = new Error(
        `The snapshot's file ${name} is missing. Run \`blogmcp build\` again, and deploy all of it.`,
      );
      throw Object.assign(error, { status: OUTDATED });
    }
    return ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
  }

  async function document(entry: Entry): Promise<Document> {
    const name = bodyFile(entry);
    let body = bodies.get(name);
    if (!body) {
      body = unpackBody(await bytesOf(name), name);
      bodies.set(name, body);
    }
    return body;
  }

  return {
    async list(settings = {}) {
      const file = await bytesOf(CATALOGUE_FILE);
      if (loaded?.checksum !== checksumOf(file)) {
        const { site, entries, ...index } = unpackCatalogue(file);
        const isMoved = settings.url && settings.url.replace(/\/$/, "") !== site.url;
        const warnings = isMoved
          ? [`The snapshot's links point to ${site.url}. To change them, build it again with --url.`]
          : [];
        loaded = { checksum: checksumOf(file), listing: { site, entries, warnings, stored: { ...index, document } } };
      }
      return loaded.listing;
    },
    read: async (entry) => (await document(entry)).text,
  };
}
