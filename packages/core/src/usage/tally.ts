import type { Owner } from "../base/errors.js";
import { within } from "../base/timeout.js";
import type { HostContext } from "../limits/host.js";
import { DAY_MS, dayOf } from "./days.js";
import {
  type Counter,
  counterName,
  firstWrite,
  storeError,
  type UsageRow,
  type UsageStore,
  type WriteId,
} from "./store.js";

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

interface Batch {
  rows: UsageRow[];
  id: WriteId;
}

/** Adds up calls in memory, and writes them together a little later. A write that fails is repeated before the next. */
export function createTally(store: UsageStore, owner: Owner): Tally {
  const pending = new Map<string, UsageRow>();
  const failed: Batch[] = [];
  /** Writers are used again for the rest of the day, since a store keeps a record of each. */
  const nextIds: WriteId[] = [];
  const writes = new Set<Promise<void>>();
  let today = { day: "", number: -1 };
  // A time and not a flag: an edge host may drop a timer without a word.
  let dueAt = 0;
  let cancelTimer = (): void => {};
  let busy = false;
  let failing = false;

  function countOnce(day: string, counter: Counter): void {
    const name = day + counterName(counter);
    const row = pending.get(name);
    if (row) row.count += 1;
    else if (pending.size < MAX_PENDING) pending.set(name, { day, ...counter, count: 1 });
    else owner.warn("The usage store has been failing for so long that some counts are lost.");
  }

  function complain(cause: unknown): void {
    if (!failing) owner.error(storeError("saved", cause));
    failing = true;
  }

  async function write({ rows, id }: Batch): Promise<void> {
    try {
      await store.add(rows, id);
      nextIds.push({ ...id, sequence: id.sequence + 1 });
      failing = false;
    } catch (error) {
      // The store may have taken it after all, so it must go again exactly as it was.
      failed.push({ rows, id });
      complain(error);
    }
  }

  async function writeAll(): Promise<void> {
    await Promise.all(failed.splice(0).map(write));
    // While the store is down, new calls go on adding up in `pending`, whose size is bounded.
    if (failed.length > 0) return;
    const rows = [...pending.values()];
    pending.clear();
    busy = rows.length >= BUSY_ROWS;
    const batches: Batch[] = [];
    while (rows.length > 0) batches.push({ rows: rows.splice(0, ROWS_A_WRITE), id: nextIds.pop() ?? firstWrite() });
    await Promise.all(batches.map(write));
  }

  async function flush(): Promise<void> {
    dueAt = 0;
    // A write that is only slow is not repeated, since it may yet succeed.
    const awaited = [...writes.add(writeAll())];
    await within(PATIENCE_MS, Promise.all(awaited), () => new Error("the store does not answer")).catch(complain);
    for (const each of awaited) writes.delete(each);
  }

  return {
    count(counter, host) {
      const now = Date.now();
      const number = Math.floor(now / DAY_MS);
      if (number !== today.number) {
        today = { day: dayOf(now), number };
        nextIds.length = 0;
      }
      countOnce(today.day, counter);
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
