import { type Owner, ReaderError, UNAVAILABLE } from "../base/errors.js";
import { within } from "../base/timeout.js";
import { isWithdrawal, LAST_GOOD_MS } from "../source/failures.js";
import type { Loaded } from "./loader.js";

const RETRY_MS = 5_000;
/** How long another try at a source that has just failed may hold up readers for whom there is a last good copy. */
const RETRY_WAIT_MS = 5_000;
/** For how long after a failure the source still counts as failing. */
const FAILING_MS = 60_000;
/** After this, a load has failed. */
const ABANDON_MS = 120_000;
/** A source that takes this long is asked again before its list runs out, so that readers need not wait for it. */
const SLOW_MS = 1000;

export interface FreshContent {
  get(): Promise<Loaded>;
  /** Loads now, and rejects with the source's own error. */
  load(): Promise<Loaded>;
  /** What is in memory, whatever its age. */
  peek(): Loaded | undefined;
  /** Makes the next `get` load again. */
  expire(): void;
  /** The same, for content that is known to have changed: the copy in memory will not stand in if that load fails. */
  invalidate(): void;
}

export function keepFresh(loadSource: () => Promise<Loaded>, cacheMs: number, owner: Owner): FreshContent {
  let good: { loaded: Loaded; load: number; loadedAt: number } | undefined;
  let pending: { result: Promise<Loaded>; startedAt: number; isEarly: boolean } | undefined;
  let lastLoadMs = 0;
  let nextLoadAt = 0;
  let earlyLoadAt = Number.POSITIVE_INFINITY;
  let failedAt = Number.NEGATIVE_INFINITY;
  let loads = 0;
  /** Loads up to this number began before the last known change. */
  let outdated = 0;
  /** Loads up to this number may hold what has since been withdrawn, however late they end. */
  let refused = 0;

  async function load(): Promise<Loaded> {
    const number = ++loads;
    const startedAt = Date.now();
    try {
      const loaded = await loadSource();
      const now = Date.now();
      if (number > refused && number > (good?.load ?? 0)) good = { loaded, load: number, loadedAt: now };
      if (number === loads) {
        nextLoadAt = Math.min(now + cacheMs, loaded.catalogue?.listing.changesAt ?? Number.MAX_VALUE);
        lastLoadMs = now - startedAt;
        const isSlow = lastLoadMs > SLOW_MS && loaded.catalogue !== undefined;
        earlyLoadAt = isSlow ? now + Math.max(cacheMs / 2, cacheMs - 2 * lastLoadMs) : nextLoadAt;
        failedAt = Number.NEGATIVE_INFINITY;
      }
      return good?.loaded ?? loaded;
    } catch (error) {
      noteFailure(error, number);
      throw error;
    }
  }

  function noteFailure(error: unknown, number: number): void {
    refused = Math.max(refused, isWithdrawal(error) ? number : Math.min(number, outdated));
    if (good && good.load <= refused) good = undefined;
    if (number !== loads) return;
    failedAt = Date.now();
    nextLoadAt = earlyLoadAt = failedAt + Math.min(cacheMs, RETRY_MS);
  }

  function startLoad(isEarly = false): NonNullable<typeof pending> {
    if (pending && Date.now() - pending.startedAt > ABANDON_MS) {
      const error = new Error(`The source took over ${ABANDON_MS / 1000} s to list its entries.`);
      owner.error(error);
      noteFailure(error, loads);
      pending = undefined;
    }
    // An edge host may have stopped a load that no request was waiting for.
    if (!isEarly && pending?.isEarly && Date.now() - pending.startedAt > 2 * lastLoadMs) pending = undefined;
    if (pending) return pending;
    const started = { result: load(), startedAt: Date.now(), isEarly };
    started.result.catch(owner.error).finally(() => {
      if (pending === started) pending = undefined;
    });
    pending = started;
    return started;
  }

  const lastGood = (): typeof good =>
    good && Date.now() - good.loadedAt <= Math.max(LAST_GOOD_MS, cacheMs) ? good : undefined;

  /** A source that is only slow is waited for, since it may have withdrawn a post. */
  async function waitForLoad(): Promise<void> {
    const { result, startedAt } = startLoad();
    const settled = result.catch(() => {});
    const mayStandIn = (lastGood()?.load ?? 0) > outdated && startedAt - failedAt < FAILING_MS;
    const wait = startedAt + (mayStandIn ? RETRY_WAIT_MS : ABANDON_MS) - Date.now();
    if (mayStandIn && wait <= 0) return;
    const waited = within(wait, settled, () => new ReaderError(UNAVAILABLE));
    await (mayStandIn ? waited.catch(() => {}) : waited);
  }

  function expire(): void {
    // A load that began before the change must not count as fresh.
    loads += 1;
    nextLoadAt = 0;
    pending = undefined;
  }

  return {
    async get() {
      if (Date.now() >= nextLoadAt) await waitForLoad();
      else if (Date.now() >= earlyLoadAt) startLoad(true);
      const current = lastGood();
      if (!current) throw new ReaderError(UNAVAILABLE);
      if (current.loaded.isStale()) current.loaded = await current.loaded.renew();
      return current.loaded;
    },
    load,
    peek: () => good?.loaded,
    expire,
    invalidate() {
      expire();
      outdated = loads;
    },
  };
}
