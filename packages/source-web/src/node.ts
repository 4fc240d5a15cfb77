import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { FetchError } from "@blogmcp/core/fetching";
import { css, parse } from "./html/dom.js";
import { type Found, type HtmlSource, htmlSource } from "./html-source.js";
import { createCrawler, MAX_PAGE_BYTES } from "./site/crawl.js";
import { allPaths, findBase, locate, read, versionOf } from "./site/files.js";
import { readMetadata } from "./site/metadata.js";
import { isPreview, LOCAL_HOST } from "./site/preview.js";
import { readRobots } from "./site/robots.js";
import { MAX_SITEMAP_BYTES, readSitemap, SITEMAP_NAMES } from "./site/sitemap.js";
import { watchFolders } from "./site/watch.js";
import { decodeText } from "./text.js";
import { baseOf, httpUrl, NOWHERE } from "./urls.js";

const PAGE_FILE = /\.html?$|[\\/][^.\\/]+$/;
const LINK = css("a[href]");

/** The base of a site with no sitemap, from the way that its home page links to the other files. */
function baseFromHome(roots: string[], html: string, ownersUrl: string | undefined): URL {
  const home = parse(html);
  const guess = baseOf(httpUrl(readMetadata(home).canonical) ?? httpUrl(ownersUrl) ?? NOWHERE);
  const links = LINK.all(home).flatMap(({ attribs }) => httpUrl(attribs.href, guess) ?? []);
  return findBase(roots, links, guess);
}

export interface BuiltOptions {
  /** More folders that the site is served from. */
  also?: string[];
  /** If the site has no sitemap, read every page, and not only those that its home page leads to. */
  unlinked?: boolean;
}

/** The pages in a folder of built HTML, such as `dist`, `public` or `_site`. */
export function builtSite(folder: string, { also = [], unlinked }: BuiltOptions = {}): HtmlSource {
  const crawl = createCrawler();

  const source = htmlSource(async (settings) => {
    const root = await realpath(folder).catch(() => {
      throw new Error(`There is no folder ${resolve(folder)}; build the site first.`);
    });
    const roots = [root, ...(await Promise.all(also.map((other) => realpath(other))))];
    const text = (path: string): string | undefined => {
      const file = locate(roots, path);
      return file && decodeText(read(file, MAX_SITEMAP_BYTES));
    };
    const toUrls = (addresses: string[]): URL[] => addresses.flatMap((address) => httpUrl(address, NOWHERE) ?? []);

    const robots = readRobots(text("robots.txt"));
    const home = text("");
    const sitemap = await readSitemap(robots.sitemaps, SITEMAP_NAMES, home ?? "", async (address) => {
      const [url] = toUrls([address]);
      const base = url && findBase(roots, [url], new URL(url.origin));
      const file = base && locate(roots, url.pathname.slice(base.pathname.length));
      return file && new Response(read(file, MAX_SITEMAP_BYTES));
    });
    const pages = sitemap && toUrls(sitemap.addresses);
    if (!pages && !unlinked && home === undefined)
      throw new Error(`${root} has no sitemap.xml or index.html; give the built folder.`);

    // `hugo server` writes to the same folder as a real build does.
    if (isPreview(home ?? "")) {
      throw new Error(`${root} was written by a preview server and may hold drafts; build the site again.`);
    }

    const base = pages?.[0]
      ? findBase(roots, pages, new URL(pages[0].origin))
      : baseFromHome(roots, home ?? "", settings?.url);
    const below = (url: URL): string => url.pathname.slice(base.pathname.length);
    const located = new WeakMap<URL, ReturnType<typeof locate>>();
    const fileOf = (url: URL) => located.getOrInsertComputed(url, () => locate(roots, below(url)));
    const get = async (url: URL): Promise<Response | string> => {
      const page = fileOf(url);
      if (!page) throw new FetchError(`${root} has no file for /${below(url)}; build the site again.`, 404);
      if (!PAGE_FILE.test(page.file)) return new Response("", { headers: { "content-type": "text/plain" } });
      return decodeText(read(page, MAX_PAGE_BYTES));
    };
    const version = async (url: URL): Promise<string | undefined> => versionOf(fileOf(url));
    // A large sitemap has held the thread a while.
    await setImmediate();
    const { found, site, warnings } = await crawl({
      base,
      get,
      version,
      robots,
      pages: pages ?? (unlinked ? allPaths(roots).map((path) => new URL(path, base)) : undefined),
      failedSitemaps: sitemap?.failures,
    });

    if (pages && LOCAL_HOST.test(base.hostname)) {
      warnings.push(`The site was built for ${base.host}. If that was a preview with drafts, build it again.`);
    }

    const url = settings?.url ?? (base.origin === NOWHERE ? undefined : base.href);
    const moved = (address: string): string => `${url?.replace(/\/$/, "") ?? ""}/${below(new URL(address, base))}`;
    const rebase = (item: Found): Found =>
      "reason" in item ? { ...item, origin: moved(item.origin) } : { ...item, url: moved(item.url) };
    return { found: found.map(rebase), site: { ...site, url }, warnings };
  });
  return { ...source, watch: (onChange) => watchFolders([folder, ...also], onChange) };
}
