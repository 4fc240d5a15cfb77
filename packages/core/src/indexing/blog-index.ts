import type { Item, Site } from "../catalogue/item.js";
import type { ItemTables } from "../catalogue/tables.js";
import type { Document } from "../markdown/document.js";
import type { Analyser } from "../words/analyser.js";
import type { Postings } from "./term-table.js";

/**
 * A blog at one moment: all that tools and pages can reach of its content. The live index works it out from a source,
 * and the stored index reads it from a snapshot's files.
 */
export interface BlogIndex extends ItemTables {
  site: Site;
  /** Differs whenever an entry does, so that a cursor outlives a reload of the same list. */
  listVersion: string;
  /** Differs whenever any entry or body may. */
  version: string;
  /** When the source was listed or the snapshot built (milliseconds since the epoch). */
  updated: number;
  /** The most items that one call may read, on a host that limits a request's fetches. */
  readLimit: number;
  /** The address of the site that publishes this index, and the static files beside it. */
  publishedAt?: string;
  /** An item's body, or `undefined` if the source no longer publishes it. */
  document(item: Item): Promise<Document | undefined>;
  /** The first sentence of an item's body. */
  opening(item: Item): Promise<string | undefined>;
  /** The analyser of each of `languages`. */
  analysers(): Promise<Analyser[]>;
  terms(): Promise<TermIndex>;
  /** The source's own search, if it has one. */
  ownSearch?(query: string): Promise<{ numbers: number[]; capped: boolean }>;
  /** Tells the owner of a failure that does not fail the call. */
  onError(error: unknown): void;
}

/** How many terms each item has in its body and in its title. */
export interface Lengths {
  bodies: Uint16Array;
  titles: Uint8Array;
}

/** Which items have which terms. */
export interface TermIndex {
  lengths(): Promise<Lengths>;
  /** The postings of each id. */
  postings(ids: number[]): Promise<Postings[]>;
  /** Those of the ids that may have postings. It is cheap for hundreds of ids. */
  mayHave(ids: number[]): Promise<number[]>;
}
