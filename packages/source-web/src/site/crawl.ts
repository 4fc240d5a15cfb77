import type { SiteInfo } from "@blogmcp/core";
import { createPacer, ensureOk, isSameSite } from "@blogmcp/core/fetching";
import { mapFew } from "../api-pages.js";
import { type Found, fingerprint } from "../html-source.js";
import { readText } from "../text.js";
import { httpUrl, pageKey } from "../urls.js";
import { createAttempts, ensureMostAnswered, isOutage, reasonForFailure, statusOf } from "./failures.js";
import { siteNameIn } from "./labels.js";
import { NOINDEX, type Page, readPage } from "./page.js";
import type { Robots } from "./robots.js";
import { MAX_PAGES } from "./sitemap.js";

/** A site to read, whether it is served or lies in a folder. */
export interface Site {
  base: URL;
  /** A folder gives the HTML itself, which costs less than a response. */
  get(url: URL): Promise<Response | string>;
  /** Changes whenever the page does, and costs less than `get`. */
  version?(url: URL): Promise<string | undefined>;
  robots: Robots;
  /** The sitemap's pages, if there is one. */
  pages: URL[] | undefined;
  failedSitemaps?: Map<string, Error>;
}

type Visit = Page & { url: URL; failure?: Error };

export const MAX_PAGE_BYTES = 5 * 1024 * 1024;
const NOT_A_PAGE = /\.(png|jpe?g|gif|webp|avif|svg|ico|pdf|zip|gz|mp[34]|webm|mov|css|m?js|json|xml|rss|atom|txt|md)$/i;
const NO_SITEMAP = "The site has no sitemap, so these are the pages that its home page leads to.";

const isList = ({ outcome, article }: Visit): boolean => typeof outcome === "string" && article !== undefined;

/** Leaves out a page that names another as its original. Some themes name one page everywhere, hence the titles. */
function toFound(visits: Visit[]): Found[] {
  const titleOf = ({ outcome }: Visit): string | undefined => (typeof outcome === "string" ? undefined : outcome.title);
  const originalOf = ({ metadata, url }: Visit): string =>
    pageKey(metadata?.canonical === url.href ? url : (httpUrl(metadata?.canonical, url) ?? url));
  const originals = new Map(
    visits.filter((visit) => originalOf(visit) === pageKey(visit.url)).map((visit) => [pageKey(visit.url), visit]),
  );
  return visits.map((visit) => {
    const { url, outcome, unreadable, article } = visit;
    if (typeof outcome === "string") return { origin: url.href, reason: outcome, unreadable, article };
    const original = originals.get(originalOf(visit)) ?? visit;
    const isCopy = original !== visit && titleOf(original) === outcome.title;
    return isCopy ? { origin: url.href, reason: `a copy of ${original.url}` } : outcome;
  });
}

/** Returns a function that reads a whole site. Between calls, it parses again only the pages that changed. */
export function createCrawler(): (site: Site) => Promise<{ found: Found[]; site: SiteInfo; warnings: string[] }> {
  let earlier = new Map<string, Page>();
  let hadPosts = false;

  return async ({ base, get, version, robots, pages, failedSitemaps = new Map<string, Error>() }) => {
    const parsed = new Map<string, Page>();
    let siteName: string | undefined;
    const pace = createPacer();
    // A copy lets go of the whole HTML, which the strings cut from it would keep alive.
    const read = (html: string, url: URL): Page => structuredClone(readPage(html, url, base, siteName, !pages));
    const keyOf = (url: URL, state: string): string => `${url} ${base} ${siteName} ${!pages} ${state}`;

    function remember(key: string, page: Page): Page {
      parsed.set(key, page);
      return page;
    }

    async function download(url: URL): Promise<Page> {
      const reply = await get(url);
      if (typeof reply === "string") return read(reply, url);
      const response = ensureOk(reply);
      const final = httpUrl(response.url) ?? url;
      if (pageKey(final) !== pageKey(url)) return { outcome: "a redirect", links: [final.href] };
      if (!/html/.test(response.headers.get("content-type") ?? "html")) return { outcome: "not a web page", links: [] };
      const html = await readText(response);
      const key = keyOf(final, fingerprint(html));
      const page = remember(key, earlier.get(key) ?? read(html, final));
      const isMarked = NOINDEX.test(response.headers.get("x-robots-tag") ?? "");
      return isMarked ? { ...page, outcome: "marked noindex", article: undefined } : page;
    }

    async function load(url: URL): Promise<Page> {
      if (robots.forbids(url)) return { outcome: "disallowed by robots.txt", links: [] };
      const current = await version?.(url);
      if (current === undefined) return download(url);
      const key = keyOf(url, `version ${current}`);
      return remember(key, earlier.get(key) ?? (await download(url)));
    }

    const attempt = createAttempts();
    async function visit(url: URL): Promise<Visit> {
      await pace();
      const page = await attempt(load(url));
      if (!(page instanceof Error)) return { ...page, url };
      const { reason, unreadable } = reasonForFailure(page);
      // A dead link is no loss, but a sitemap says that the page should be there.
      const isMissing = pages && statusOf(page) === 404;
      return { url, links: [], outcome: reason, unreadable: isMissing ? true : unreadable, failure: page };
    }

    const seen = new Set([pageKey(base)]);
    const isWithin = (url: URL): boolean => isSameSite(url, base) && `${url.pathname}/`.startsWith(base.pathname);
    const isNew = (url: URL): boolean =>
      isWithin(url) && !NOT_A_PAGE.test(url.pathname) && seen.size < seen.add(pageKey(url)).size;
    // A query string on a link is a sort order or a reply form, and there is no end to those.
    const linkedFrom = (from: Visit[]): URL[] =>
      [...new Set(from.flatMap(({ links }) => links))].map((link) => new URL(link.replace(/[?#].*/, "")));

    const home = await visit(base);
    if (!pages && home.failure) throw home.failure;
    siteName = home.metadata?.siteName ?? (siteNameIn(home.metadata?.titles[0] ?? "") || undefined);
    let visits = !pages || pages.some((url) => pageKey(url) === pageKey(base)) ? [home] : [];
    await pace();
    for (let wave = (pages ?? linkedFrom([home])).filter(isNew); wave.length > 0;) {
      if (seen.size > MAX_PAGES) throw new Error(`The site links to over ${MAX_PAGES} pages; give it a sitemap.`);
      const visited = await mapFew(wave, visit);
      visits = visits.concat(visited);
      wave = pages ? [] : linkedFrom(visited).filter(isNew);
    }

    const failures = visits.flatMap(({ failure }) => failure ?? []);
    const unexpected = pages ? failures : failures.filter((error) => isOutage(error) || statusOf(error) === 403);
    ensureMostAnswered(unexpected, visits.filter((each) => !isList(each)).length);

    await pace();
    const found = toFound(visits);
    await pace();
    const kinds = new Set(found.flatMap((each) => ("kind" in each ? each.kind : [])));
    // Posts often have a sitemap to themselves, so its outage would empty the blog.
    const outage = [...failedSitemaps.values()].find(isOutage);
    if (outage && (hadPosts ? !kinds.has("post") : kinds.size === 0)) throw outage;
    for (const [origin, { message }] of failedSitemaps) found.push({ origin, reason: message, unreadable: true });

    earlier = parsed;
    hadPosts = kinds.has("post");
    const { description, language } = home.metadata ?? {};
    return {
      found,
      site: { name: siteName ?? visits[0]?.metadata?.siteName, description, language, url: base.href },
      warnings: pages ? [] : [NO_SITEMAP],
    };
  };
}
