import type { Plugin } from "../http/plugin.js";
import { readKeys } from "../limits/keys.js";
import { itemsOf } from "../limits/list.js";
import { partsOf } from "../pages/part.js";
import { clientOf } from "./clients.js";
import { usageRoute } from "./route.js";
import type { UsageStore } from "./store.js";
import { createTally } from "./tally.js";
import { createWordFilter } from "./words.js";

export interface UsageOptions {
  store: UsageStore;
  /** Opens `/ai/usage` and `/ai/usage.json`. Without it calls are still counted, but neither route exists. */
  adminKey?: string;
  /** Also count single words that readers search for and the blog lacks. `/ai` then tells readers so. Default: false. */
  countWords?: boolean;
}

/**
 * Counts calls by day, in a way that identifies no one.
 * @example
 * usage({ store: sqliteUsageStore(".blogmcp/usage.sqlite"), adminKey: process.env.BLOGMCP_ADMIN_KEY })
 */
export function usage({ store, adminKey, countWords = false }: UsageOptions): Plugin {
  if (typeof store?.add !== "function") throw new Error("usage() needs a `store`, such as sqliteUsageStore(file).");
  const plugin: Plugin = (context) => {
    const { library, apiKeys } = context;
    const keys = readKeys(adminKey, "`adminKey` (BLOGMCP_ADMIN_KEY)", library.owner);
    if (itemsOf(apiKeys).some((key) => keys.includes(key))) {
      throw new Error(
        "`adminKey` (BLOGMCP_ADMIN_KEY) is also a reader's key, so readers could see the usage. Make another.",
      );
    }
    if (countWords) partsOf(context).add("word-counts");
    const tally = createTally(store, library.owner);
    const wordCounters = createWordFilter();
    return {
      routes: keys.length > 0 ? [usageRoute(context, { keys, store, tally, countWords })] : [],
      onCall({ kind, name, subject = "", foundNothing, unmatched, ...call }, visit) {
        const outcome = foundNothing ? "empty" : call.outcome;
        const platform = visit.caller.platform ?? "other";
        tally.count({ kind, name, subject, platform, client: clientOf(visit), outcome }, visit.host);
        if (countWords && unmatched) for (const counter of wordCounters(unmatched)) tally.count(counter, visit.host);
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
