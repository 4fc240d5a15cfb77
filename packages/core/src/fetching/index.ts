export { createPacer } from "../base/pacing.js";
export { ensureOk, FetchError, readJson } from "./errors.js";
export { isSameSite } from "./redirects.js";
export { createSiteFetch, type FetchOptions } from "./site-fetch.js";
