import { CATALOGUE_FILE, type ContentSource, publishedIndex } from "@blogmcp/core";
import { createSiteFetch, FetchError } from "@blogmcp/core/fetching";

/** A feed's or a sitemap's address, below which there is no index. */
const FILE = /\?|\.(xml|rss|atom|rdf|json)$/i;

/** The blog at an address: the index that the site publishes, or else its API, pages or feed. */
export async function siteAt(address: string): Promise<ContentSource> {
  let hadNoIndex = false;
  async function otherwise(): Promise<ContentSource> {
    hadNoIndex = true;
    const { web } = await import("@blogmcp/source-web");
    return web(address, { ghostKey: process.env.GHOST_CONTENT_KEY });
  }
  if (FILE.test(address)) return otherwise();

  // The index's files never change, and the core keeps those that it needs.
  const get = createSiteFetch(address, { revalidate: false });
  const missing = (): Response => new Response(null, { status: 404 });
  async function fetch(url: string, init?: RequestInit): Promise<Response> {
    const response = await get(url, init).catch((error: unknown) => {
      // Some sites send every unknown path to another host.
      if (error instanceof FetchError && error.status && error.status < 400) return missing();
      throw error;
    });
    // The other source can tell an outage from a site that has closed, as with a "coming soon" page.
    return hadNoIndex && response.status >= 500 && url.includes(CATALOGUE_FILE) ? missing() : response;
  }
  return publishedIndex(address.replace(/(\/index\.html?)?(#.*)?$/, ""), { fetch, otherwise });
}
