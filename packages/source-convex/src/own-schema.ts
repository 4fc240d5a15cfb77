import type { ContentSource, Entry, Hidden } from "@blogmcp/core";
import { isTable, marksIn } from "@blogmcp/core/marks";
import * as z from "zod";
import { datesOf } from "./dates.js";
import type { Args, Deployment } from "./deployment.js";
import { searchTerms } from "./search-terms.js";

// biome-ignore lint/suspicious/noExplicitAny: the shape is the user's own, and a mapping may annotate it.
type Document = any;

export interface Collection {
  /** The public query that lists rows, such as `articles:published`. */
  list: string;
  listArgs?: Args;
  /** The list query takes `paginationOpts` and returns what `.paginate()` does. */
  paginated?: boolean;
  /** The most rows that the list query returns. You are warned when it returns that many. */
  limit?: number;
  /** A row as readers see it, or `undefined` to hide it. */
  entry(row: Document): Entry | undefined;
  /** The public query that returns one document, or `null`. */
  read: string;
  /** Default: `{ slug: row.slug }`. */
  readArgs?(row: Document): Args;
  /** The document's markdown, or `undefined` if it is no longer published. Default: `document.content`. */
  body?(document: Document): string | undefined;
}

export interface OwnSearch {
  /** The public query that returns hits, best first. */
  query: string;
  /** Default: `{ query }`. */
  args?(query: string): Args;
  /** The `url` that `entry` gives the same row. */
  url(hit: Document): string;
  /** The most hits that the query returns. Readers are told when it returns that many. */
  limit?: number;
}

export interface OwnSchemaOptions {
  collections: Collection[];
  /** Without it, every body is read and indexed. */
  search?: OwnSearch;
}

interface OwnEntry extends Entry {
  from: Collection;
  readArgs: Args;
}

const documentSchema = z.looseObject({});
const documentsSchema = z.array(documentSchema);
const contentSchema = z.looseObject({ content: z.string() }).nullable();

/** A status that we do not know hides nothing here, since the owner's `entry` has judged it. */
const markOf = (document: unknown): string | undefined =>
  isTable(document) ? marksIn(document).find(({ kind }) => kind !== "unknown")?.reason : undefined;

function toEntry(from: Collection, row: Document): OwnEntry | Hidden | undefined {
  const entry = from.entry(row);
  if (!entry) return undefined;
  const reason = markOf(row);
  if (reason) return { origin: entry.url, reason };
  const readArgs = from.readArgs?.(row) ?? { slug: row.slug };
  try {
    const { date = entry.date, publishAt } = datesOf(entry.date);
    return { ...entry, date, publishAt: entry.publishAt ?? publishAt, from, readArgs };
  } catch (error) {
    return { origin: entry.url, reason: (error as Error).message, unreadable: true };
  }
}

export function ownSchema(deployment: Deployment, { collections, search }: OwnSchemaOptions): ContentSource<OwnEntry> {
  const rowsOf = ({ list, listArgs = {}, paginated }: Collection): Promise<Document[]> =>
    paginated ? deployment.paginate(list, listArgs, documentSchema) : deployment.query(list, listArgs, documentsSchema);

  return {
    async list() {
      const lists = await Promise.all(collections.map(async (from) => ({ from, rows: await rowsOf(from) })));
      const found = lists.flatMap(({ from, rows }) => rows.flatMap((row) => toEntry(from, row) ?? []));
      const entries = found.filter((each) => "from" in each);
      const hidden = found.flatMap((each) => ("from" in each ? [] : each));
      const warnings = lists
        .filter(({ from, rows }) => rows.length >= (from.limit ?? Number.POSITIVE_INFINITY))
        .map(({ from }) => `The Convex query ${from.list} reached its limit, so rows may be missing. Paginate it.`);
      return { entries, hidden, warnings };
    },

    async read({ from, readArgs }) {
      const document: Document = await deployment.query(from.read, readArgs, from.body ? z.unknown() : contentSchema);
      if (document === null || markOf(document)) return undefined;
      const body = from.body ? from.body(document) : document.content;
      if (body === undefined || typeof body === "string") return body;
      throw new Error(`The body() for the Convex query ${from.read} must return a string or undefined.`);
    },

    ...(search && {
      async search(query) {
        const terms = searchTerms(query);
        const hits = await deployment.query(search.query, search.args?.(terms) ?? { query: terms }, documentsSchema);
        return {
          urls: hits.map((hit) => search.url(hit)),
          capped: hits.length >= (search.limit ?? Number.POSITIVE_INFINITY),
        };
      },
    }),
  };
}
