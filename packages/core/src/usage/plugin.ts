import type { Plugin } from "../http/plugin.js";
import { readKeys } from "../limits/keys.js";
import { itemsOf } from "../limits/list.js";
import { clientOf } from "./clients.js";
import { usageRoute } from "./route.js";
import type { UsageStore } from "./store.js";
import { createTally } from "./tally.js";

export interface UsageOptions {
  store: UsageStore;
  /** Opens `/ai/usage` and `/ai/usage.json`. Without it calls are still counted, but neither route exists. */
  adminKey?: string;
}

/** Counts calls by day, in a way that identifies no one. */
export function usage({ store, adminKey }: UsageOptions): Plugin {
  if (typeof store?.add !== "function") throw new Error("usage() needs a `store`, such as sqliteUsageStore(file).");
  const plugin: Plugin = ({ library, apiKeys }) => {
    const keys = readKeys(adminKey, "`adminKey` (BLOGMCP_ADMIN_KEY)", library.owner);
    if (itemsOf(apiKeys).some((key) => keys.includes(key))) {
      throw new Error(
        "`adminKey` (BLOGMCP_ADMIN_KEY) is also a reader's key, so readers could see the usage. Make another.",
      );
    }
    const tally = createTally(store, library.owner);
    return {
      routes: keys.length > 0 ? [usageRoute({ keys, store, tally, library })] : [],
      onCall({ kind, name, subject = "", outcome }, visit) {
        const platform = visit.caller.platform ?? "other";
        tally.count({ kind, name, subject, platform, client: clientOf(visit), outcome }, visit.host);
      },
      async close() {
        await tally.flush();
        await store.close?.();
      },
    };
  };
  plugin.id = "usage";
  return plugin;
}
