import { OUTDATED, type Owner, ReaderError, statusOf, UNAVAILABLE } from "../base/errors.js";
import { type Catalogue, newestFirst, perCatalogue } from "../content/catalogue.js";
import type { ReadDocument } from "../content/documents.js";
import type { Item } from "../content/item.js";
import type { Document, Passages } from "../markdown/document.js";
import type { StoredListing } from "../snapshot/read.js";
import type { ContentSource } from "../source/contract.js";
import { type Analyser, createAnalysers, type Languages, verbatim } from "./analyser.js";
import { mapGently, termsOf } from "./indexer.js";
import { locate, type Place } from "./locate.js";
import { buildPostings } from "./postings.js";
import { parseQuery } from "./query.js";
import { createRanker, type Ranking, type RankOptions } from "./ranker.js";

export interface Found {
  hits: (Place & { item: Item })[];
  /** A word that the index lacks was taken for a typo. */
  isRepaired: boolean;
  /** A match was left out because the source failed to give its body. */
  hasGaps: boolean;
  /** The source's own search stopped at its limit, so that hits may be missing. */
  capped: boolean;
}

export interface Search {
  search(catalogue: Catalogue, query: string, options: RankOptions): Promise<Found>;
  warm(catalogue: Catalogue): Promise<void>;
}

interface Engine {
  analysers: Map<string, Analyser>;
  rank(query: string, options: RankOptions): Promise<Ranking & { capped?: boolean }> | Ranking;
}

const RETRY_MS = 30_000;
const UNREAD: Document = { text: "", sections: [] };

const byListedUrl = perCatalogue(({ items }) => new Map(items.map((item) => [item.listed.url, item])));

export function createSearch(source: ContentSource, read: ReadDocument, languages: Languages, owner: Owner): Search {
  const analyserFor = createAnalysers(languages);
  let current: { version: string; engine: Promise<Engine>; retryAt?: number } | undefined;

  /** A snapshot must be searched with the very stemmers that indexed it. */
  async function loadAnalysers({ items }: Catalogue, stemmed?: string[]): Promise<Map<string, Analyser>> {
    const analysers = new Map<string, Analyser>();
    for (const code of new Set(items.map((item) => item.stemLanguage))) {
      const analyser = stemmed?.includes(code) === false ? verbatim : await analyserFor(code);
      const fix = `Pass \`languages: { ${code} }\`, imported from @blogmcp/core/languages`;
      if (!analyser && stemmed) throw new Error(`The snapshot was indexed with the "${code}" stemmer. ${fix}.`);
      if (!analyser && Object.keys(languages).length === 0 && !["zh", "ja", "ko"].includes(code)) {
        owner.warn(`Entries in "${code}" are searched without stemming. ${fix}, if it is there.`);
      }
      analysers.set(code, analyser ?? verbatim);
    }
    return analysers;
  }

  async function createEngine(catalogue: Catalogue, onGap: () => void): Promise<Engine> {
    const { stored, entries } = catalogue.listing as Partial<StoredListing>;
    const analysers = await loadAnalysers(catalogue, stored?.stemmed);
    const analyserOf = (item?: Item): Analyser => analysers.get(item?.stemLanguage ?? "") ?? verbatim;
    if (stored && entries) {
      const items = entries.map((entry) => catalogue.bySlug.get(entry.slug ?? ""));
      return { analysers, rank: createRanker(stored.postings, items, items.map(analyserOf)) };
    }
    if (source.search) return { analysers, rank: (query, options) => askSource(catalogue, analysers, query, options) };

    const terms = await mapGently(catalogue.items, async (item) => {
      // One unreadable body must not take search away from the rest.
      const document = await read(catalogue, item).catch((error) => {
        owner.error(error);
        onGap();
      });
      return termsOf(item, document ?? { ...UNREAD }, analyserOf(item));
    });
    return { analysers, rank: createRanker(buildPostings(terms), catalogue.items, catalogue.items.map(analyserOf)) };
  }

  async function askSource(
    catalogue: Catalogue,
    analysers: Map<string, Analyser>,
    query: string,
    { limit, sort, accepts }: RankOptions,
  ): Promise<Ranking & { capped?: boolean }> {
    const { urls = [], capped } = (await source.search?.(query)) ?? {};
    const items = [...new Set(urls)]
      .flatMap((url) => byListedUrl(catalogue).get(url) ?? [])
      .filter((item) => !accepts || accepts(item));
    if (sort === "newest") items.sort(newestFirst);
    return {
      items: items.slice(0, limit),
      query: parseQuery(query, [...new Set(analysers.values())]),
      capped: capped && (items.length < limit || sort === "newest"),
    };
  }

  function engineFor(catalogue: Catalogue): Promise<Engine> {
    if (current?.version !== catalogue.version || Date.now() >= (current.retryAt ?? Number.MAX_VALUE)) {
      const retryLater = (): void => {
        built.retryAt = Date.now() + RETRY_MS;
      };
      const built: NonNullable<typeof current> = {
        version: catalogue.version,
        engine: createEngine(catalogue, retryLater),
      };
      built.engine.catch(retryLater);
      current = built;
    }
    return current.engine;
  }

  async function search(catalogue: Catalogue, text: string, options: RankOptions): Promise<Found> {
    const { analysers, rank } = await engineFor(catalogue);
    const { items, query, capped = false }: Ranking & { capped?: boolean } = await rank(text, options);
    let hasGaps = false;
    function leaveOut(error: unknown): undefined {
      if (statusOf(error) === OUTDATED) throw error;
      owner.error(error);
      hasGaps = true;
    }
    const hits = await Promise.all(
      items.map(async ({ slug }) => {
        // The engine may have been built on an earlier, equal catalogue.
        const item = catalogue.bySlug.get(slug);
        const document = item && (await read(catalogue, item).catch(leaveOut));
        if (!item || !document) return [];
        const analyser = analysers.get(item.stemLanguage) ?? verbatim;
        if (!document.passages) termsOf(item, document, analyser);
        return { item, ...locate(document, document.passages as Passages, query.terms.get(analyser) ?? new Map()) };
      }),
    );
    if (hasGaps && hits.flat().length === 0) throw new ReaderError(UNAVAILABLE);
    return { hits: hits.flat(), isRepaired: query.isRepaired, hasGaps, capped };
  }

  async function warm(catalogue: Catalogue): Promise<void> {
    const { rank } = await engineFor(catalogue);
    // A rehearsal compiles the code and its patterns, which would cost the first reader milliseconds.
    if (!source.search) await rank(catalogue.items[0]?.title ?? "", { limit: 1 });
  }

  return { search, warm };
}
