import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { BlogOptions, RateLimitStore } from "@blogmcp/core";
import type { UsageStore } from "@blogmcp/core/usage";
import { printNotice } from "./blog-options.js";
import type { FlagValues } from "./command.js";

const FIRST_TRY_MS = 1000;

export const GUARD_FLAGS = {
  "no-rate-limit": { help: "Turn the rate limits off" },
  "trust-proxy": { value: "CIDR", help: "Believe X-Forwarded-For from these proxies (commas between them)" },
  "require-auth": { help: "Serve only callers that send a key from MCP_API_KEY" },
  redis: { value: "URL", help: "Share limits and usage counts between servers through Redis" },
  data: { value: "DIR", help: "The folder for usage counts (default: .blogmcp, or Redis with --redis)" },
  "count-words": { help: "Also count single words that readers search for and the blog lacks" },
};

export const GUARD_HELP = `Environment:
  MCP_API_KEY           keys with a larger limit of their own (commas between them)
  BLOGMCP_ADMIN_KEY     turns usage counting on, and is the password of /ai/usage`;

type Flags = FlagValues<typeof GUARD_FLAGS> & { stdio?: boolean };

/** Adds limits, keys and usage counting. Flags and the environment win over a config file. */
export async function withGuards(options: BlogOptions, flags: Flags): Promise<BlogOptions> {
  if (flags.stdio) {
    const useless = (["trust-proxy", "require-auth", "redis", "data", "count-words"] as const).find(
      (name) => name in flags,
    );
    if (useless) throw new Error(`--${useless} is for HTTP, and does nothing with --stdio. Leave one of them out.`);
    return options;
  }
  const { MCP_API_KEY, BLOGMCP_ADMIN_KEY } = process.env;
  const apiKeys = MCP_API_KEY?.trim() || options.apiKeys;
  const adminKey = BLOGMCP_ADMIN_KEY?.trim();
  const plugins = [...(options.plugins ?? [])];
  const counts = adminKey && !plugins.some(({ id }) => id === "usage");
  const reason = adminKey ? "the config file has its own usage()" : "BLOGMCP_ADMIN_KEY is not set";
  for (const name of ["data", "count-words"] as const) {
    if (flags[name] && !counts) printNotice(`--${name} is not used, since ${reason}.`);
  }

  // Each store is imported only when asked for, which keeps a plain start small.
  const redis = flags.redis === undefined ? undefined : await openRedis(flags.redis);
  if (counts) {
    const { usage } = await import("@blogmcp/core/usage");
    const store = redis && !flags.data ? redis.usage : await openSqlite(flags.data);
    plugins.push(usage({ adminKey, store, countWords: flags["count-words"] }));
  }
  const isLimited = !flags["no-rate-limit"] && options.rateLimit !== false;
  return {
    ...options,
    apiKeys,
    plugins,
    requireAuth: flags["require-auth"] ?? options.requireAuth,
    trustProxy: flags["trust-proxy"] ?? options.trustProxy,
    rateLimit: isLimited && { ...options.rateLimit, ...(redis && { store: redis.limits }) },
  };
}

async function openRedis(url: string): Promise<{ limits: RateLimitStore; usage: UsageStore }> {
  const { connectRedis } = await import("@blogmcp/adapter-node/redis");
  const { redisLimitStore, redisUsageStore } = await import("@blogmcp/core/redis");
  const redis = connectRedis(url);
  return { limits: redisLimitStore(redis), usage: await checkStore(redisUsageStore(redis), "Redis (--redis)") };
}

async function openSqlite(folder = ".blogmcp"): Promise<UsageStore> {
  const { sqliteUsageStore } = await import("@blogmcp/adapter-node/sqlite");
  return checkStore(sqliteUsageStore(path.join(folder, "usage.sqlite")), "The usage file (--data)");
}

/** Connects before the first request needs it, and tells the owner at once of a store that cannot be used. */
async function checkStore(store: UsageStore, name: string): Promise<UsageStore> {
  const attempt = store.read("2000-01-01", "2000-01-01").catch(({ message, code }: NodeJS.ErrnoException) => {
    printNotice(`${name} cannot be used: ${(message || String(code)).replace(/\.$/, "")}. Serving goes on without it.`);
  });
  await Promise.race([attempt, sleep(FIRST_TRY_MS)]);
  return store;
}
