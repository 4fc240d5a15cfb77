import { type ContentSource, publishedIndex } from "@blogmcp/core";

/** A Cloudflare binding to static assets. */
export interface Assets {
  fetch(request: Request | string): Promise<Response>;
}

/** A binding looks only at the path. Nothing goes over the network. */
export const ASSETS_ORIGIN = "https://assets.invalid";

/** Keeps any call within the 50 subrequests of a free Worker. */
export const WORKER_READ_LIMIT = 14;

/** The index that the site published among these assets. */
export function assetIndex(assets: Assets, basePath = ""): ContentSource {
  return publishedIndex(new URL(basePath, ASSETS_ORIGIN).href, {
    fetch: (url) => assets.fetch(url),
    readLimit: WORKER_READ_LIMIT,
  });
}
