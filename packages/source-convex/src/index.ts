import type { ContentSource } from "@blogmcp/core";
import { type ActionContext, connect, fromWithin } from "./deployment.js";
import { type MarkdownSiteOptions, markdownSite } from "./markdown-site.js";
import { type OwnSchemaOptions, ownSchema } from "./own-schema.js";

export type { ActionContext } from "./deployment.js";
export type { Collection, OwnSearch } from "./own-schema.js";

export type ConvexOptions = (MarkdownSiteOptions | OwnSchemaOptions) & {
  /** How long one call may take. Default: 10,000. */
  timeoutMs?: number;
  /**
   * A blog of at most this many entries is searched by blogmcp, from bodies that Convex caches. That spends no database
   * bandwidth, but a call for each body and more CPU than an edge function has. Default: 0.
   */
  indexUpTo?: number;
};

/** The `indexUpTo` for a host with CPU to spare. Above it, calls use up the free plan before bandwidth would. */
export const SMALL_BLOG = 100;

/**
 * A blog in a Convex deployment: a markdown-site by default, or any schema whose `collections` you describe.
 * Inside a Convex action, give its `ctx` in place of the URL.
 *
 * @example convex("https://NAME.convex.cloud");
 */
export function convex(from: string | ActionContext, options: ConvexOptions = {}): ContentSource {
  const deployment =
    typeof from === "object" && "runQuery" in from ? fromWithin(from) : connect(from, options.timeoutMs);
  const source: ContentSource =
    "collections" in options ? ownSchema(deployment, options) : markdownSite(deployment, options);
  let isSmall = false;
  return {
    ...source,
    async list() {
      const listing = await source.list();
      isSmall = listing.entries.length <= (options.indexUpTo ?? -1);
      return listing;
    },
    // The core looks for `search` after each list, and indexes the bodies if there is none.
    get search() {
      return isSmall ? undefined : source.search;
    },
  };
}
