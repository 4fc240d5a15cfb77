import { lastSegment, looseName } from "../base/addresses.js";
import { lowerBound } from "../base/collections.js";
import { digest, hash } from "../base/hash.js";
import { slugify } from "../base/text.js";
import type { Item } from "./item.js";

// The table that finds an item by name holds one number for each name: 32 bits of its hash, then the item's number.

const NUMBER_RANGE = 2 ** 21;
const keyOf = (name: string): number => (hash(name) >>> 0) * NUMBER_RANGE;

/** What would not last as a path in a URL and on every file system: odd characters, and dotted, empty or long segments. */
const UNSAFE = /[\\:*?"<>|#%\p{Cc}\p{Cs}]|(^|\/)([./]|$)|([. ]|\.md)\/|[^/]{240}|^.{700}/u;
const LONG_IN_BYTES = /(^|\/)(?=[^/]{80})[^/]*\P{ASCII}/u;

/** The name of an item's markdown twin: its slug, or a stand-in where the slug cannot be a path. */
export function twinFile({ slug }: Pick<Item, "slug">): string {
  if (!UNSAFE.test(slug) && !LONG_IN_BYTES.test(slug) && slug === slug.normalize()) return `${slug}.md`;
  const readable = slugify(slug).replace(/[^a-z\d-]/g, "");
  return `${readable.slice(0, 60) || "entry"}-${digest(slug)}.md`;
}

/** The name under which items are found by the last segment of their slug alone. */
export function endingName(address: string): string {
  return `…/${lastSegment(looseName(address))}`;
}

export function keysOf(item: Item): number[] {
  const names = [looseName(item.slug), looseName(item.url), looseName(twinFile(item)), endingName(item.slug)];
  return [...new Set(names)].map(keyOf);
}

export function buildNameTable(keys: number[][]): Float64Array {
  const table: number[] = [];
  keys.forEach((own, number) => {
    for (const key of own) table.push(key + number);
  });
  return new Float64Array(table).sort();
}

/** The numbers of the items that may have this loose name. Hashes can collide, so check the items themselves. */
export function numbersNamed(table: Float64Array, name: string): number[] {
  const key = keyOf(name);
  return Array.from(table.subarray(lowerBound(table, key), lowerBound(table, key + NUMBER_RANGE)), (row) => row - key);
}
