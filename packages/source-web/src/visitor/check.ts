import { createSiteFetch, type FetchOptions } from "@blogmcp/core/fetching";
import { mapFew } from "../api-pages.js";
import { type Found, fingerprint } from "../html-source.js";
import { MAX_PAGE_BYTES } from "../site/crawl.js";
import { createAttempts, ensureMostAnswered, reasonForFailure } from "../site/failures.js";
import { optionalText } from "../site/optional.js";
import { readRobots } from "../site/robots.js";
import { baseOf } from "../urls.js";
import { NOINDEX_SITE, siteIsClosed, visitHome } from "./home.js";
import { type Claimed, type Verdict, visitPost } from "./post.js";

export interface ApiOptions extends FetchOptions {
  /** Where the backend is, if not at the site's own address, as with Ghost(Pro) or a headless site. */
  apiUrl?: string;
}

interface Claims {
  posts: (Found | Claimed)[];
  /** The address that their links start with, if not the site's. */
  linkBase?: string;
}

interface Checked {
  verdict: Verdict;
  at: number;
}

/** A rule for a whole category changes no post. So each load also looks again at a few that were seen long ago. */
const RECHECK_AFTER_MS = 60 * 60_000;
const RECHECKS_PER_LOAD = 12;

/**
 * WordPress's API and feeds go on answering when a plugin guards the site or a post. Returns a function that runs
 * `load`, and keeps of each post what a visitor to its page sees. A post is visited once for each revision.
 */
export function createVisitorCheck(
  address: string,
  { apiUrl, ...options }: ApiOptions = {},
): (load: () => Promise<Claims>) => Promise<Found[]> {
  const get = createSiteFetch(address, { maxBytes: MAX_PAGE_BYTES, ...options });
  const base = baseOf(address);
  let earlier = new Map<string, Checked>();

  return async (load) => {
    const home = await visitHome(get, base);
    const robots = readRobots(await optionalText(get(new URL("/robots.txt", base))));
    const visitor = { get, base, isHeadless: home.isHeadless || apiUrl !== undefined };
    if (home.isNoindex && visitor.isHeadless) throw siteIsClosed(base, NOINDEX_SITE);

    // Only now, since the API of a closed site may fail in a way that looks like an outage.
    const { posts: claimed, linkBase = address } = await load();

    /** A preview's or a backend's links name another address, and only this one is ever fetched. */
    function pageOf(link: string): URL {
      const { pathname, search } = new URL(link);
      const prefix = baseOf(linkBase).pathname;
      const path = pathname.startsWith(prefix) ? base.pathname + pathname.slice(prefix.length) : pathname;
      return new URL(base.origin + path + search);
    }

    const due = [...earlier].filter(([, { at }]) => at < Date.now() - RECHECK_AFTER_MS);
    due.sort(([, a], [, b]) => a.at - b.at);
    const rechecked = new Set(due.slice(0, RECHECKS_PER_LOAD).map(([key]) => key));
    const current = new Map<string, Checked>();
    const failures: Error[] = [];
    const attempt = createAttempts();
    const look = fingerprint(home.look);

    /** An outage leaves an earlier verdict standing. With none, there is only the error. */
    async function visit(url: URL, post: Claimed, known?: Checked): Promise<Verdict | Error> {
      const result = await attempt(visitPost(visitor, url, post));
      // A copy lets go of the page's HTML, which the strings cut from it would keep alive.
      if (!(result instanceof Error)) return structuredClone(result);
      const { reason, unreadable } = reasonForFailure(result);
      return unreadable ? (known?.verdict ?? result) : reason;
    }

    async function check(post: Claimed): Promise<Found> {
      const url = pageOf(post.url);
      if (robots.forbids(url)) return { origin: post.url, reason: "disallowed by robots.txt" };
      const key = [look, url, post.savedAt, fingerprint(post.html + post.description)].join(" ");
      const known = earlier.get(key);
      const isCurrent = known && !rechecked.has(key);
      const verdict = isCurrent ? known.verdict : await visit(url, post, known);
      if (verdict instanceof Error) {
        failures.push(verdict);
        return { origin: post.url, ...reasonForFailure(verdict) };
      }
      const checked = isCurrent ? known : { verdict, at: Date.now() };
      // Kept at once, so that a load which fails halfway need not start over.
      earlier.set(key, checked);
      current.set(key, checked);
      return typeof verdict === "string" ? { origin: post.url, reason: verdict } : { ...post, ...verdict };
    }

    const found = await mapFew(claimed, async (each) => ("reason" in each ? each : check(each)));
    ensureMostAnswered(failures, claimed.filter((each) => !("reason" in each)).length);
    earlier = current;
    if (home.isNoindex && found.every((each) => "reason" in each)) throw siteIsClosed(base, NOINDEX_SITE);
    return found;
  };
}
