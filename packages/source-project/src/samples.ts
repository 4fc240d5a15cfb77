import { createPacer } from "@blogmcp/core/fetching";
import type { Original } from "./originals.js";

/** How many of its rare runs a file is looked up by. */
const SAMPLE_SIZE = 16;
/** A run that more files have than this is boilerplate. */
const MAX_SHARERS = 4;

/**
 * Returns a function that gives, for each file, a few runs that hardly any other has. Hashes are in no order, so a
 * file's first are a fair sample. Between calls, it goes through only the files that came or went.
 */
export function createSampler(): (originals: Original[]) => Promise<Map<Original, number[]>> {
  let samples = new Map<Original, number[]>();
  /** A run is counted under its highest bits, so that a sorted text goes through the table in order. */
  let counts = new Uint8ClampedArray(0);
  let shift = 32;

  function count({ body }: Original, change: number): void {
    for (const run of body) (counts[run >>> shift] as number) += change;
  }

  function sampleOf({ body }: Original): number[] {
    const rare: number[] = [];
    for (const run of body)
      if ((counts[run >>> shift] as number) <= MAX_SHARERS && rare.push(run) === SAMPLE_SIZE) break;
    return rare;
  }

  return async (originals) => {
    const pace = createPacer();
    const needed = Math.clz32(2 * originals.reduce((sum, { body }) => sum + body.length, 0) + 1024);
    if (needed < shift) [shift, counts, samples] = [needed, new Uint8ClampedArray(2 ** (32 - needed)), new Map()];
    for (const original of new Set(samples.keys()).symmetricDifference(new Set(originals))) {
      count(original, samples.has(original) ? -1 : 1);
      await pace();
    }
    const next = new Map<Original, number[]>();
    for (const original of originals) {
      const known = samples.get(original);
      // A file with too few may have had copies that are gone now.
      next.set(original, known?.length === SAMPLE_SIZE ? known : sampleOf(original));
      await pace();
    }
    samples = next;
    return next;
  };
}
