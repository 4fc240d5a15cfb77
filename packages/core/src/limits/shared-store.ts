import type { Owner } from "../base/errors.js";
import { hash } from "../base/hash.js";
import { within } from "../base/timeout.js";
import type { HostContext } from "./host.js";
import { memoryStore } from "./memory-store.js";
import type { Bucket, RateLimitStore, Verdict } from "./policy.js";
import { reasonOf } from "./reason.js";

const REST_MS = 5000;

/** A store that always has a verdict. */
export interface Limiter {
  take(bucket: Bucket, cost: number, host: HostContext): Promise<Verdict>;
}

/**
 * What a store outside this process learns of a caller: one of about a million numbers. A whole hash of an IPv4
 * address can be reversed by trying them all, but some 4,000 addresses give each of these.
 */
function slotOf(key: string): string {
  return Math.floor(hash(key) / 2 ** 33).toString(36);
}

/** Puts the owner's store behind a deadline. Once it has failed, no request waits for it until it is back. */
export function sharedStore(store: RateLimitStore, timeoutMs: number, owner: Owner): Limiter {
  const memory = memoryStore();
  const late = (): Error => new Error(`no answer in ${timeoutMs} ms`);
  /** When to try the store again, or 0 while it works. */
  let retryAt = 0;

  async function ask(bucket: Bucket, cost: number): Promise<Verdict | undefined> {
    try {
      const verdict = await within(timeoutMs, store.take({ ...bucket, key: slotOf(bucket.key) }, cost), late);
      retryAt = 0;
      return verdict;
    } catch (cause) {
      const message = `The rate limit store failed (${reasonOf(cause)}). Each instance limits by itself until it is back.`;
      if (!retryAt) owner.error(new Error(message, { cause }));
      retryAt = Date.now() + REST_MS;
      return undefined;
    }
  }

  return {
    async take(bucket, cost, host) {
      if (!retryAt) return (await ask(bucket, cost)) ?? memory.take(bucket, cost);
      if (Date.now() >= retryAt) {
        retryAt = Date.now() + REST_MS;
        const probe = ask(bucket, cost);
        host.waitUntil?.(probe);
      }
      return memory.take(bucket, cost);
    },
  };
}
