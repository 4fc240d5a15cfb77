import { memoise } from "../base/collections.js";
import { within } from "../base/timeout.js";
import type { Catalogue } from "../catalogue/catalogue.js";
import type { Item } from "../catalogue/item.js";
import type { Row } from "../catalogue/row.js";
import { tablesOf } from "../catalogue/tables.js";
import type { Document } from "../markdown/document.js";
import { openingSentence } from "../markdown/passages.js";
import type { ContentSource, Entry } from "../source/contract.js";
import type { LoadAnalyser } from "../words/analyser.js";
import type { BlogIndex } from "./blog-index.js";
import { prepareBody, readBody } from "./documents.js";
import { createLiveTerms } from "./live-terms.js";

/** A list does not wait longer than this for a first sentence. */
const OPENING_WAIT_MS = 2000;

const openingOf = memoise(openingSentence);
const numbersByUrl = memoise((rows: Row[]) => new Map(rows.map(({ entry }, number) => [entry.url, number])));

/** One call of the source's `list`. */
export interface Load {
  listedAt: number;
  /** A random whole number, which stands in for the revision of entries that have none. */
  id: number;
  /** Hears of a listed entry that turns out to be no longer published. */
  onWithdrawn(entry: Entry): void;
}

/** Makes an index of each catalogue of one source. Bodies and terms carry over for as long as an entry is unchanged. */
export function createLiveIndexer(
  source: ContentSource,
  loadAnalyser: LoadAnalyser,
  onError: (error: unknown) => void,
): (catalogue: Catalogue, load: Load) => BlogIndex {
  const termsOf = createLiveTerms(loadAnalyser, onError);
  const documents = new Map<number, Document>();

  return (catalogue, { listedAt, id, onWithdrawn }) => {
    const { site, rows, bySlug } = catalogue;
    const tables = tablesOf(catalogue);
    const keyOf = ({ item, hash }: Row): number => (item.revision === undefined ? hash - id : hash);
    const hasRevisions = rows.every(({ item }) => item.revision !== undefined);
    const version = hasRevisions ? catalogue.version : `${catalogue.version}-${id.toString(36)}`;
    const listed = new Set(documents.size > 0 ? rows.map(keyOf) : []);
    for (const key of documents.keys()) if (!listed.has(key)) documents.delete(key);

    async function read(row: Row): Promise<Document | undefined> {
      const known = documents.get(keyOf(row));
      if (known) return known;
      const body = await readBody(source, row);
      if (body === undefined) {
        onWithdrawn(row.entry);
        return undefined;
      }
      const prepared = await prepareBody(source, row, body);
      documents.set(keyOf(row), prepared);
      return prepared;
    }
    const document = (item: Item): Promise<Document | undefined> => read(bySlug.get(item.slug) as Row);

    async function opening(item: Item): Promise<string | undefined> {
      const body =
        documents.get(keyOf(bySlug.get(item.slug) as Row)) ??
        (await within(OPENING_WAIT_MS, document(item).catch(onError), () => new Error()).catch(() => {}));
      return body ? openingOf(body) : undefined;
    }

    async function ownSearch(query: string): Promise<{ numbers: number[]; capped: boolean }> {
      const { urls = [], capped = false } = (await source.search?.(query)) ?? {};
      return { numbers: [...new Set(urls)].flatMap((url) => numbersByUrl(rows).get(url) ?? []), capped };
    }

    return {
      ...tables,
      site,
      listVersion: catalogue.version,
      version,
      updated: listedAt,
      readLimit: Number.POSITIVE_INFINITY,
      document,
      opening,
      analysers: () => Promise.all(tables.languages.map(loadAnalyser)),
      terms: () => termsOf({ version, rows, keyOf, read }),
      ownSearch: source.search && ownSearch,
      onError,
    };
  };
}
