export { type UsageOptions, usage } from "./plugin.js";
export { type SqlQuery, sqlUsageStore } from "./sql-store.js";
export type { UsageRow, UsageStore, WriteId } from "./store.js";
