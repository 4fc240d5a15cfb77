import { type ContentSource, publishedIndex } from "@blogmcp/core";
import { createSiteFetch, FetchError } from "@blogmcp/core/fetching";

/** A feed's or a sitemap's address, below which there is no index. */
const FILE = /\?|\.(xml|rss|atom|rdf|json)$/i;

/** The blog at an address: the index that the site publishes, or else its API, pages or feed. */
export async function siteAt(address: string): Promise<ContentSource> {
  async function otherwise(): Promise<ContentSource> {
    const { web } = await import("@blogmcp/source-web");
    return web(address, { ghostKey: process.env.GHOST_CONTENT_KEY });
  }
  if (FILE.test(address)) return otherwise();

  const get = createSiteFetch(address);
  // Some sites send every unknown path to another host, which only says that the file is not there.
  const fetch = (url: string, init?: RequestInit): Promise<Response> =>
    get(url, init).catch((error: unknown) => {
      if (error instanceof FetchError && error.status && error.status < 400) return new Response(null, { status: 404 });
      throw error;
    });
  return publishedIndex(address.replace(/(\/index\.html?)?(#.*)?$/, ""), { fetch, otherwise });
}
