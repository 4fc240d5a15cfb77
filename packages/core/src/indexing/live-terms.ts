import { createPacer, mapPaced, pauseIfMany } from "../base/pacing.js";
import type { Row } from "../catalogue/row.js";
import type { Document } from "../markdown/document.js";
import type { LoadAnalyser } from "../words/analyser.js";
import type { TermIndex } from "./blog-index.js";
import { extractTerms } from "./extract.js";
import { createSegmentBuilder, SEGMENT_SIZE, type Segment, type Slot, termIndexOf } from "./segments.js";

/** How long an item whose body could not be read is searched by its title alone. */
const RETRY_MS = 30_000;
/** Each edit leaves a small segment. Past this many, their items are indexed again together. */
const MAX_SMALL_SEGMENTS = 32;

/** One state of a source, as the indexer needs it. */
export interface Contents {
  version: string;
  rows: Row[];
  /** Differs whenever the row or its body may. */
  keyOf(row: Row): number;
  read(row: Row): Promise<Document | undefined>;
}

/** Keeps a source's terms in memory, and indexes only the items that it has not seen. */
export function createLiveTerms(
  loadAnalyser: LoadAnalyser,
  onError: (error: unknown) => void,
): (contents: Contents) => Promise<TermIndex> {
  let slots = new Map<number, Slot>();
  let current: { version: string; terms: Promise<TermIndex>; retryAt: number } | undefined;

  async function update({ rows, keyOf, read }: Contents, onGap: () => void): Promise<TermIndex> {
    await pauseIfMany(rows.length);
    const scattered = scatteredSegments(slots);
    const kept = new Map<number, Slot>();
    const placed = rows.map((row) => {
      const slot = slots.get(keyOf(row));
      if (!slot || scattered.has(slot.segment)) return undefined;
      kept.set(keyOf(row), slot);
      return slot;
    });
    const missing = [...placed.keys()].filter((number) => !placed[number]);
    const pace = createPacer();

    for (let start = 0; start < missing.length; start += SEGMENT_SIZE) {
      const batch = missing.slice(start, start + SEGMENT_SIZE);
      const builder = createSegmentBuilder(batch.length);
      async function indexItem(number: number): Promise<void> {
        const row = rows[number] as Row;
        let failed = false;
        // One unreadable body must not take search away from the rest.
        const document = await read(row).catch((error): Document => {
          onError(error);
          failed = true;
          return { text: "", sections: [] };
        });
        if (failed) onGap();
        if (!document) return;
        const analyser = await loadAnalyser(row.language);
        await pace();
        const terms = extractTerms(row.item, document, analyser);
        document.passages = terms.passages;
        placed[number] = builder.add(terms);
        if (!failed) kept.set(keyOf(row), placed[number]);
      }
      await mapPaced(batch, indexItem, pace);
      await pace();
      builder.finish();
    }
    slots = kept;
    return termIndexOf(placed);
  }

  return (contents) => {
    if (current?.version !== contents.version || Date.now() >= current.retryAt) {
      const retryLater = (): void => {
        started.retryAt = Date.now() + RETRY_MS;
      };
      // One update at a time, so that an edit during the first one does not start it over.
      const terms = Promise.allSettled([current?.terms]).then(() => update(contents, retryLater));
      const started = { version: contents.version, terms, retryAt: Number.POSITIVE_INFINITY };
      terms.catch(retryLater);
      current = started;
    }
    return current.terms;
  };
}

/** The segments that hold few current items, if there are too many of them. */
function scatteredSegments(slots: Map<number, Slot>): Set<Segment> {
  const counts = new Map<Segment, number>();
  for (const { segment } of slots.values()) counts.set(segment, (counts.get(segment) ?? 0) + 1);
  const small = [...counts].filter(([, count]) => count < SEGMENT_SIZE / 4).map(([segment]) => segment);
  return new Set(small.length > MAX_SMALL_SEGMENTS ? small : []);
}
