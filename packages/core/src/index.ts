export * as z from "zod";
export { type Blog, type BlogOptions, createBlogMcp, defineConfig, type Inventory, mountOf } from "./blog.js";
export type { RateLimitOptions } from "./limits/guard.js";
export type { HostContext } from "./limits/host.js";
export {
  type Bucket,
  type Caller,
  defaultPolicy,
  type Rate,
  type RateLimitPolicy,
  type RateLimitStore,
  type Tier,
  type Tiers,
  type Verdict,
} from "./limits/policy.js";
export { isSnapshotFile } from "./snapshot/container.js";
export { CATALOGUE_FILE } from "./snapshot/format.js";
export { PUBLISHED_FOLDER, type PublishedOptions, publishedIndex } from "./snapshot/published.js";
export { type SnapshotReader, snapshot } from "./snapshot/read.js";
export { buildSnapshot, type SnapshotOptions } from "./snapshot/write.js";
export type { ContentSource, Entry, Hidden, Listing, Matches, SiteInfo } from "./source/contract.js";
