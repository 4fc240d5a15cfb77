export { hiddenByFields, type Mark, type MarkKind, marksIn } from "./marks.js";
export { foldKey, isNo, isTable, isYes } from "./values.js";
