import type { Lengths, TermIndex } from "./blog-index.js";
import type { ItemTerms } from "./extract.js";
import { createTableBuilder, hasTerm, type Postings, readPostings, type TermTable } from "./term-table.js";

// Items are indexed in batches, and a batch never changes. An edit adds a batch of one, and its old copy is skipped.

/** Small enough that packing one does not hold up other requests. */
export const SEGMENT_SIZE = 200;

/** The terms of one batch of items, which it numbers from 0. */
export interface Segment extends Lengths {
  table: TermTable;
}

/** Where an item's terms are. */
export interface Slot<S = Segment> {
  segment: S;
  number: number;
}

export interface SegmentBuilder {
  segment: Segment;
  /** The slot is ready for use once `finish` has been called. */
  add(terms: ItemTerms): Slot;
  finish(): void;
}

export function createSegmentBuilder(size: number): SegmentBuilder {
  const builder = createTableBuilder();
  const segment = { bodies: new Uint16Array(size), titles: new Uint8Array(size), table: builder.build() };
  let added = 0;
  return {
    segment,
    add({ ids, uses, bodyLength, titleLength }) {
      const number = added++;
      for (let i = 0; i < ids.length; i++) builder.add(ids[i] as number, number, uses[i] as number);
      segment.bodies[number] = Math.min(bodyLength, 0xffff);
      segment.titles[number] = Math.min(titleLength, 0xff);
      return { segment, number };
    },
    finish() {
      segment.table = builder.build();
    },
  };
}

/** Given each item's slot, the items' lengths, and for each segment the item that each of its numbers now is, or -1. */
export function arrange<S extends Lengths>(
  slots: (Slot<S> | undefined)[],
): { lengths: Lengths; segments: Map<S, Int32Array> } {
  const lengths = { bodies: new Uint16Array(slots.length), titles: new Uint8Array(slots.length) };
  const segments = new Map<S, Int32Array>();
  slots.forEach((slot, item) => {
    if (!slot) return;
    const { segment, number } = slot;
    const numbers = segments.get(segment) ?? new Int32Array(segment.bodies.length).fill(-1);
    segments.set(segment, numbers);
    numbers[number] = item;
    lengths.bodies[item] = segment.bodies[number] as number;
    lengths.titles[item] = segment.titles[number] as number;
  });
  return { lengths, segments };
}

/** Searches the segments as one. `slots` is by item number. */
export function termIndexOf(slots: (Slot | undefined)[]): TermIndex {
  const { lengths, segments } = arrange(slots);
  const all = [...segments];
  function postingsOf(id: number): Postings {
    const found: Postings = { numbers: [], uses: [] };
    for (const [{ table }, numbers] of all) readPostings(table, id, found, numbers);
    return found;
  }
  return {
    lengths: async () => lengths,
    postings: async (ids) => ids.map(postingsOf),
    mayHave: async (ids) => ids.filter((id) => all.some(([{ table }]) => hasTerm(table, id))),
  };
}
