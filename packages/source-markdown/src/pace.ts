import { setImmediate } from "node:timers/promises";

const TURN_MS = 10;

/** Runs work to its end. Wherever it yields, other requests get a turn if they have waited long enough. */
export async function runInTurns<T>(work: Generator<undefined, T>): Promise<T> {
  await setImmediate();
  for (let turnEnds = performance.now() + TURN_MS; ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < turnEnds) continue;
    await setImmediate();
    turnEnds = performance.now() + TURN_MS;
  }
}
