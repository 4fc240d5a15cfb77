export { hiddenByFields, type Mark, type MarkKind, marksIn } from "./marks.js";
export { EXPIRY_KEYS, LIKELY_EXPIRY_KEYS, LIKELY_PUBLISH_KEYS, PUBLISH_KEYS } from "./schedule.js";
export { foldKey, isNo, isTable, isYes } from "./values.js";
