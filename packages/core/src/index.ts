export * as z from "zod";
export { ReaderError } from "./base/errors.js";
export { type Blog, createBlogMcp, type Inventory, type Overview } from "./blog.js";
export { type Call, definePlugin, type Plugin, type PluginContext, type Route, type Visit } from "./http/plugin.js";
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
export { type BlogOptions, checkOptions, defineConfig, mountOf } from "./options.js";
export { isSnapshotFile } from "./snapshot/container.js";
export type { SnapshotReader } from "./snapshot/files.js";
export { CATALOGUE_FILE } from "./snapshot/format.js";
export { PUBLISHED_FOLDER, type PublishedOptions, publishedIndex } from "./snapshot/published.js";
export { snapshot } from "./snapshot/source.js";
export { buildSnapshot, type SnapshotOptions, type SnapshotReport } from "./snapshot/write.js";
export { combine } from "./source/combine.js";
export type { ContentSource, Entry, Hidden, Listing, Matches, SiteInfo } from "./source/contract.js";
export type { BlogReader } from "./tools/reader.js";
export { defineTool, type Tool } from "./tools/tool.js";
