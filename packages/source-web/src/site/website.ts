import { createSiteFetch, FetchError, type FetchOptions, isSameSite } from "@blogmcp/core/fetching";
import { type HtmlSource, htmlSource } from "../html-source.js";
import { baseOf, httpUrl } from "../urls.js";
import { createCrawler, MAX_PAGE_BYTES } from "./crawl.js";
import { optionalFile, optionalText } from "./optional.js";
import { isPreview, LOCAL_HOST } from "./preview.js";
import { readRobots } from "./robots.js";
import { readSitemap, SITEMAP_NAMES } from "./sitemap.js";

/** The pages of the live site at `address`, or of the part of it below that path. */
export function website(address: string, options?: FetchOptions): HtmlSource {
  const getFile = createSiteFetch(address, options);
  const get = createSiteFetch(address, { maxBytes: MAX_PAGE_BYTES, ...options });
  const crawl = createCrawler();

  return htmlSource(async () => {
    const given = baseOf(address);
    // The site decides whether it goes by `www.` and `https`.
    const home = await get(given);
    const base = new URL(new URL(home.url).origin + given.pathname);
    const html = await home.text();
    if (LOCAL_HOST.test(base.hostname) && isPreview(html)) {
      const advice = 'Build the site and serve that, as "npm run preview" or "npm start" does';
      throw new FetchError(`${base.host} is a development server, which shows drafts. ${advice}.`, 403);
    }
    // A preview's sitemap names the real site. The same paths are read here, since nothing else is ever fetched.
    const here = (url: URL): URL => new URL(base.origin + url.pathname + url.search);
    const resolve = (addresses: string[]): URL[] => addresses.flatMap((written) => httpUrl(written, base) ?? []);

    const robots = readRobots(await optionalText(getFile(new URL("/robots.txt", base))));
    const declared = resolve(robots.sitemaps).map((url) => here(url).href);
    const usual = [base, `${base.origin}/`].flatMap((folder) => SITEMAP_NAMES.map((name) => folder + name));
    const sitemap = await readSitemap(declared, [...new Set(usual)], html, async (written) => {
      const [url] = resolve([written]);
      return url && optionalFile(getFile(here(url)));
    });

    const urls = resolve(sitemap?.addresses ?? []);
    const own = new URL(`http://${(urls.find((url) => url.host === base.host) ?? urls[0] ?? base).host}`);
    const pages = urls.filter((url) => isSameSite(url, own)).map(here);
    const coversBase = pages.some((url) => url.pathname.startsWith(base.pathname));
    // Following links would also find the pages that a sitemap which failed leaves out on purpose.
    const isListed = coversBase || sitemap?.addresses.length === 0 || sitemap?.failures.size;
    return crawl({ base, get, robots, pages: isListed ? pages : undefined, failedSitemaps: sitemap?.failures });
  });
}
