import type { Owner } from "../base/errors.js";
import { within } from "../base/timeout.js";
import type { HostContext } from "../limits/host.js";
import { reasonOf } from "../limits/reason.js";
import { DAY_MS, dayOf } from "./days.js";
import { type Counter, counterName, type UsageRow, type UsageStore } from "./store.js";

const DELAY_MS = 2000;
// A write costs by the counter, so a busy server waits longer, for more calls to fall on each.
const BUSY_ROWS = 100;
const BUSY_DELAY_MS = 10_000;
const PATIENCE_MS = 3000;
const ROWS_A_WRITE = 1000;
const MAX_PENDING = 100_000;

export interface Tally {
  count(counter: Counter, host: HostContext): void;
  /** Writes what is pending now. It never rejects, and waits only so long for a store that hangs. */
  flush(): Promise<void>;
}

/** Adds up calls in memory, and writes them together a little later. What a store refuses is kept for the next write. */
export function createTally(store: UsageStore, owner: Owner): Tally {
  const pending = new Map<string, UsageRow>();
  const writes = new Set<Promise<void>>();
  let today = { day: "", number: -1 };
  // A time and not a flag: an edge host may drop a timer without a word.
  let dueAt = 0;
  let cancelTimer = (): void => {};
  let busy = false;
  let failing = false;

  function keep(day: string, counter: Counter, count: number): void {
    const name = day + counterName(counter);
    const row = pending.get(name);
    if (row) row.count += count;
    else if (pending.size < MAX_PENDING) pending.set(name, { day, ...counter, count });
    else owner.warn("The usage store has been failing for so long that some counts are lost.");
  }

  function complain(cause: unknown): void {
    if (!failing) owner.error(new Error(`Usage counts could not be saved (${reasonOf(cause)}).`, { cause }));
    failing = true;
  }

  async function write(rows: UsageRow[]): Promise<void> {
    try {
      await store.add(rows);
      failing = false;
    } catch (error) {
      for (const row of rows) keep(row.day, row, row.count);
      complain(error);
    }
  }

  async function flush(): Promise<void> {
    dueAt = 0;
    const rows = [...pending.values()];
    pending.clear();
    busy = rows.length >= BUSY_ROWS;
    for (let i = 0; i < rows.length; i += ROWS_A_WRITE) writes.add(write(rows.slice(i, i + ROWS_A_WRITE)));
    // A write that is only slow is not repeated, since it may yet succeed.
    const awaited = [...writes];
    await within(PATIENCE_MS, Promise.all(awaited), () => new Error("the store does not answer")).catch(complain);
    for (const each of awaited) writes.delete(each);
  }

  return {
    count(counter, host) {
      const now = Date.now();
      const number = Math.floor(now / DAY_MS);
      if (number !== today.number) today = { day: dayOf(now), number };
      keep(today.day, counter, 1);
      if (now < dueAt) return;
      // Work after the reply is billed by some hosts and cut short by others.
      const delay = busy && !host.waitUntil ? BUSY_DELAY_MS : DELAY_MS;
      dueAt = now + delay;
      const later = new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, delay);
        // On Workers a timer belongs to its request. Elsewhere it would hold up the end of the process.
        if (!host.waitUntil) cancelTimer = () => clearTimeout(timer);
      }).then(flush);
      host.waitUntil?.(later);
    },
    flush() {
      cancelTimer();
      return flush();
    },
  };
}
