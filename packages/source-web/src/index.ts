export { feed } from "./feed/feed.js";
export { type GhostOptions, ghost } from "./ghost.js";
export type { HtmlEntry, HtmlListing, HtmlSource } from "./html-source.js";
export { website } from "./site/website.js";
export type { ApiOptions } from "./visitor/check.js";
export { type WebOptions, web } from "./web.js";
export { wordpress } from "./wordpress.js";
