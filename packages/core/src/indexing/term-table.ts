import { lowerBound } from "../base/collections.js";

/** The items that have each of a set of terms. Being typed arrays, it is ready as soon as its bytes are. */
export interface TermTable {
  /** Ascending. */
  ids: Float64Array;
  /** Where each term's list starts in `lists`, and where the last one ends. */
  offsets: Uint32Array;
  /** For each item: a varint of the gap from the previous item and the top 2 bits of its use, then the other 16. */
  lists: Uint8Array;
}

/** The items that have one term, and how each uses it. */
export interface Postings {
  numbers: number[];
  uses: number[];
}

// A use is 18 bits: the count outside the title in halves (7), whether it is in a heading or a tag (1),
// one bit for each word that follows it (8), and the count in the title (2).
export const MAX_HALVES = 127;
export const IN_HEADING = 1 << 7;
export const FOLLOWERS = 0xff << 8;
export const TITLE_SHIFT = 16;
const USE_RANGE = 2 ** 18;

/** The bit that a term's use has when the term `id` comes next. It rules out most items that lack a phrase. */
export function followerBit(id: number): number {
  return 1 << (8 + (id & 7));
}

export interface TableBuilder {
  add(id: number, number: number, use: number): void;
  /** Adds the terms from `firstId` up to `endId` of another table. `numbers` renumbers its items, and -1 drops one. */
  addTable(table: TermTable, numbers: Int32Array, firstId: number, endId: number): void;
  build(): TermTable;
}

export function createTableBuilder(): TableBuilder {
  const lists = new Map<number, number[]>();
  let total = 0;

  function listOf(id: number): number[] {
    let list = lists.get(id);
    if (!list) {
      list = [];
      lists.set(id, list);
    }
    return list;
  }

  return {
    add(id, number, use) {
      listOf(id).push(number * USE_RANGE + use);
      total += 1;
    },
    addTable(table, numbers, firstId, endId) {
      for (let term = lowerBound(table.ids, firstId); (table.ids[term] ?? endId) < endId; term++) {
        const found: Postings = { numbers: [], uses: [] };
        decodeList(table, term, found, numbers);
        if (found.numbers.length === 0) continue;
        const list = listOf(table.ids[term] as number);
        for (let i = 0; i < found.numbers.length; i++) {
          list.push((found.numbers[i] as number) * USE_RANGE + (found.uses[i] as number));
        }
        total += found.numbers.length;
      }
    },
    build() {
      const ids = new Float64Array([...lists.keys()]).sort();
      const offsets = new Uint32Array(ids.length + 1);
      const bytes = new Uint8Array(total * 6);
      let end = 0;
      for (let term = 0; term < ids.length; term++) {
        end = encodeList(lists.get(ids[term] as number) as number[], bytes, end);
        offsets[term + 1] = end;
      }
      return { ids, offsets, lists: bytes.slice(0, end) };
    },
  };
}

function encodeList(list: number[], bytes: Uint8Array, start: number): number {
  const isAscending = list.every((value, i) => i === 0 || (list[i - 1] as number) < value);
  const sorted = isAscending ? list : new Float64Array(list).sort();
  let at = start;
  for (let i = 0, last = 0; i < sorted.length; i++) {
    const number = Math.floor((sorted[i] as number) / USE_RANGE);
    const use = (sorted[i] as number) - number * USE_RANGE;
    let head = ((number - last) << 2) | (use >> TITLE_SHIFT);
    for (; head > 127; head >>>= 7) bytes[at++] = head | 128;
    bytes[at++] = head;
    bytes[at++] = use;
    bytes[at++] = use >> 8;
    last = number;
  }
  return at;
}

function decodeList({ offsets, lists }: TermTable, term: number, into: Postings, numbers?: Int32Array): void {
  for (let at = offsets[term] as number, end = offsets[term + 1] as number, own = 0; at < end; at += 2) {
    let head = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = lists[at++] as number;
      head |= (byte & 127) << shift;
    }
    own += head >> 2;
    const number = numbers ? (numbers[own] as number) : own;
    if (number < 0) continue;
    into.numbers.push(number);
    into.uses.push((lists[at] as number) | ((lists[at + 1] as number) << 8) | ((head & 3) << TITLE_SHIFT));
  }
}

export function hasTerm({ ids }: TermTable, id: number): boolean {
  return ids[lowerBound(ids, id)] === id;
}

/** Adds a term's postings to `into`. `numbers` renumbers the table's items, and -1 drops one. */
export function readPostings(table: TermTable, id: number, into: Postings, numbers?: Int32Array): Postings {
  const term = lowerBound(table.ids, id);
  if (table.ids[term] === id) decodeList(table, term, into, numbers);
  return into;
}

/** The postings of the items that `keep` accepts. */
export function filterPostings({ numbers, uses }: Postings, keep: (number: number) => boolean): Postings {
  return { numbers: numbers.filter(keep), uses: uses.filter((_, i) => keep(numbers[i] as number)) };
}
