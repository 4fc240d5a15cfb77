import pLimit from "p-limit";
import type { Item } from "../content/item.js";
import type { Document } from "../markdown/document.js";
import type { Analyser } from "./analyser.js";
import { extractTerms, type ItemTerms } from "./terms.js";

const CONCURRENT_READS = 8;
const BUSY_MS = 50;

const extracted = new WeakMap<Document, ItemTerms>();

/** A document's terms, which also gives it its passages. Only a changed document is read again. */
export function termsOf(item: Item, document: Document, analyser: Analyser): ItemTerms {
  let terms = extracted.get(document);
  if (!terms) {
    const { passages, ...rest } = extractTerms(item, document, analyser);
    document.passages = passages;
    terms = rest;
    extracted.set(document, terms);
  }
  return terms;
}

/** Maps the items a few at a time, pausing now and then so that other requests are served. Stops at the first failure. */
export async function mapGently<T>(items: Item[], work: (item: Item) => Promise<T>): Promise<T[]> {
  const limit = pLimit(CONCURRENT_READS);
  let pause: Promise<unknown> | undefined;
  let pauseAt = Date.now() + BUSY_MS;
  try {
    return await limit.map(items, async (item) => {
      if (Date.now() >= pauseAt) {
        pause = new Promise((resolve) => setTimeout(resolve));
        pauseAt = Date.now() + BUSY_MS;
      }
      await pause;
      return work(item);
    });
  } finally {
    limit.clearQueue();
  }
}
