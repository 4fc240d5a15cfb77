import { usage } from "@blogmcp/core/usage";
import type { HostOptions } from "../hosting/options.js";
import { bindingLimitStore, d1UsageStore } from "./stores.js";

/** Variables, secrets and bindings. */
// biome-ignore lint/suspicious/noExplicitAny: only the Worker's own config knows the type of each binding.
export type WorkerEnvironment = Record<string, any>;

/** Puts to use the bindings that wrangler.jsonc has under our names, where the owner has not chosen otherwise. */
export function withBindings(options: HostOptions, env: WorkerEnvironment): HostOptions {
  const { plugins = [], rateLimit } = options;
  const tiers = { address: env.ADDRESS_LIMIT, platform: env.PLATFORM_LIMIT, key: env.KEY_LIMIT };
  const limiters = Object.entries(tiers).filter(([, binding]) => binding);
  const counts = env.USAGE && !plugins.some(({ id }) => id === "usage");
  return {
    ...options,
    ...(limiters.length > 0 &&
      rateLimit !== false && { rateLimit: { store: bindingLimitStore(Object.fromEntries(limiters)), ...rateLimit } }),
    plugins: counts
      ? [...plugins, usage({ store: d1UsageStore(env.USAGE), adminKey: env.BLOGMCP_ADMIN_KEY })]
      : plugins,
  };
}
