export { assetSnapshot, bundledSnapshot } from "./snapshots.js";
export { bindingLimitStore, d1UsageStore } from "./stores.js";
export { blogmcp, blogmcp as default, createWorker } from "./worker.js";
