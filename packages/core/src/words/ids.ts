import { looseName } from "../base/addresses.js";
import { hash } from "../base/hash.js";

// Terms are stored as 53-bit ids. Changing how they are made changes the snapshot format.

export const ID_RANGE = 2 ** 53;
const LOW_RANGE = 2 ** 45;

/** The top 8 bits follow from the first four letters, so a word's stems in all languages lie in one file of a snapshot. */
export function termId(stem: string): number {
  return (hash(stem.slice(0, 4)) & 255) * LOW_RANGE + (hash(stem) % LOW_RANGE);
}

/** The term that a post has for each page of its own site that it links to. */
export function linkId(address: string): number {
  return hash(`link to ${looseName(address.replace(/#.*/, ""))}`);
}

/** The 16 bits of an id that passages keep. */
export function markOf(id: number): number {
  return id & 0xffff;
}
