import type { Owner } from "../base/errors.js";
import { rpcError } from "../base/replies.js";
import { isLocal, subscriberOf } from "./addresses.js";
import type { HostContext } from "./host.js";
import { credentials, findKey, readKeys } from "./keys.js";
import type { List } from "./list.js";
import { memoryStore } from "./memory-store.js";
import { platformOf } from "./platforms.js";
import {
  type Bucket,
  type Caller,
  checkRate,
  defaultPolicy,
  type RateLimitPolicy,
  type RateLimitStore,
  type Tiers,
} from "./policy.js";
import { addressFinder } from "./proxies.js";
import { type Limiter, sharedStore } from "./shared-store.js";

export interface RateLimitOptions {
  /** Other rates for the default policy. */
  tiers?: Tiers;
  /** Replaces the default policy. */
  policy?: RateLimitPolicy;
  /** Shares the buckets between instances. Default: each keeps its own in memory. */
  store?: RateLimitStore;
  /** How long a request waits for `store` before the limit in memory decides. Default: 500. */
  timeoutMs?: number;
}

export interface GuardOptions {
  rateLimit?: false | RateLimitOptions;
  /** Keys that callers may send as `Authorization: Bearer`. Each has a larger limit of its own. */
  apiKeys?: List;
  /** Serves content only to callers with one of `apiKeys`. */
  requireAuth?: boolean;
  /** The addresses or CIDR ranges of the proxies whose `X-Forwarded-For` is believed. */
  trustProxy?: List;
}

// Unless told to, nginx sends no forwarding header, and then looks like one busy caller.
const SILENT_NEIGHBOUR =
  "A caller on this machine or network is over its rate limit. If it is a proxy, all readers share that limit: " +
  "make it set X-Forwarded-For, and name it with `trustProxy` (--trust-proxy).";

/** Identifies one request. Charging it notes in `headers` what the reply should say. */
export type Guard = (request: Request, host: HostContext, headers: Record<string, string>) => Allowance;

/** What one request may spend. Each method gives the refusal, if there is one. */
export interface Allowance {
  caller: Caller;
  /** Checks the key and takes `cost` from the caller's bucket. */
  charge(cost: number): Promise<Response | undefined>;
  /** The same, for a large reply. A cost that even a full bucket could not pay takes all of it. */
  chargeUpTo(cost: number): Promise<Response | undefined>;
  /** Takes one from a bucket of the route's own, whatever the policy and the keys say. */
  limit(bucket: Bucket): Promise<Response | undefined>;
}

export function createGuard({ rateLimit = {}, apiKeys, requireAuth, trustProxy }: GuardOptions, owner: Owner): Guard {
  const { tiers, policy: ownPolicy, store: ownStore, timeoutMs = 500 } = rateLimit || {};
  if (tiers && ownPolicy) throw new Error("`rateLimit` takes `tiers` or `policy`, not both. See defaultPolicy(tiers).");
  if (ownPolicy && !ownPolicy.bucketFor)
    throw new Error("`rateLimit.policy` must be an object with bucketFor(caller).");
  if (ownStore && !ownStore.take) throw new Error("`rateLimit.store` must be a store, such as redisLimitStore(redis).");
  if (!(timeoutMs > 0 && timeoutMs < 2 ** 31)) throw new Error("`rateLimit.timeoutMs` must be a number above 0.");
  const policy = rateLimit ? (ownPolicy ?? defaultPolicy(tiers)) : undefined;
  const store: Limiter = ownStore ? sharedStore(ownStore, timeoutMs, owner) : memoryStore();
  const keys = readKeys(apiKeys, "`apiKeys` (MCP_API_KEY)", owner);
  if (requireAuth && keys.length === 0) {
    throw new Error("`requireAuth` (--require-auth) needs a key. Set `apiKeys` (MCP_API_KEY).");
  }
  // The hints are all about limits.
  const findAddress = addressFinder(trustProxy, policy ? owner : { ...owner, warn() {} });

  return (request, host, headers) => {
    const address = findAddress(request, host);
    const given = keys.length > 0 ? credentials(request, "bearer") : undefined;
    const caller: Caller = {
      address: address && subscriberOf(address),
      platform: address && platformOf(address),
      key: (given && findKey(keys, given)) || undefined,
    };
    let spent = 0;

    async function limit(bucket: Bucket | undefined, cost = 1): Promise<Response | undefined> {
      if (!bucket) return undefined;
      checkRate(bucket, bucket.tier);
      if (spent + cost > bucket.burst) {
        return rpcError(400, `A batch holds at most ${bucket.burst} messages under this rate limit.`, -32600);
      }
      const { allowed, remaining, resetSeconds, retrySeconds = 60 } = await store.take(bucket, cost, host);
      headers["x-ratelimit-limit"] = String(bucket.burst);
      if (remaining !== undefined) headers["x-ratelimit-remaining"] = String(remaining);
      if (resetSeconds !== undefined) headers["x-ratelimit-reset"] = String(Math.ceil(resetSeconds));
      if (allowed) {
        spent += cost;
        return undefined;
      }
      if (bucket.tier === "address" && address && isLocal(address)) owner.warn(SILENT_NEIGHBOUR);
      // A second try pays again for what this request has already been charged.
      headers["retry-after"] = String(Math.max(1, Math.ceil(retrySeconds + spent / bucket.perSecond)));
      headers["cache-control"] = "no-store";
      return rpcError(429, `Too many requests. Try again in ${headers["retry-after"]} s.`);
    }

    async function refuseKey(cost: number): Promise<Response> {
      const limited = await limit(policy?.bucketFor({ address: caller.address }), cost);
      if (limited) return limited;
      headers["cache-control"] = "no-store";
      headers["www-authenticate"] = given === undefined ? "Bearer" : 'Bearer error="invalid_token"';
      const problem = given === undefined ? "This server needs a key." : "That key is not valid.";
      return rpcError(401, `${problem} Ask the site's owner for one, and send it as Authorization: Bearer <key>.`);
    }

    function charge(cost: number): Promise<Response | undefined> {
      if (!caller.key && (requireAuth || given !== undefined)) return refuseKey(cost);
      if (requireAuth) headers["cache-control"] = "private, no-cache";
      return limit(policy?.bucketFor(caller), cost);
    }

    async function chargeUpTo(cost: number): Promise<Response | undefined> {
      const affordable = Math.min(cost, Math.floor(policy?.bucketFor(caller)?.burst ?? cost) - spent);
      return affordable > 0 ? charge(affordable) : undefined;
    }

    return { caller, charge, chargeUpTo, limit };
  };
}
