export { MONTHS } from "./months.js";
export { dateInPath, findDate, type Leading, parseDate, readDate } from "./parse.js";
export { atInstant, entryDate, type When } from "./when.js";
