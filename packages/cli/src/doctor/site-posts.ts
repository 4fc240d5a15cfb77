import { unescape as unescapeBytes } from "node:querystring";
import { createBlogMcp, type Inventory, publishedIndex } from "@blogmcp/core";
import { website } from "@blogmcp/source-web";
import { blogOptions, UNKNOWN_URL } from "../blog-options.js";
import { projectsAround } from "../projects.js";
import type { Post } from "./content.js";
import { mayVisit, type Target } from "./http.js";

/** How many pages that the server lacks are opened, to see whether they are posts. */
export const MAX_OPENED = 200;

const NOT_A_PAGE = /\.(xml|txt|gz)$/;
const TAG_PAGE = /\/(tags?|categor(y|ies)|authors?)\//;
const UNREAD = '<meta name="robots" content="noindex">';

/** The same for every spelling of one page's address. */
export function pathOf(url: string): string {
  const { pathname, search } = new URL(url, UNKNOWN_URL);
  return unescapeBytes(pathname).replace(/(\/index)?\.html?$|\/$/, "") + search;
}

/** The sources follow redirects by themselves, so each of their requests is checked. */
function fetchFor(target: Target): typeof fetch {
  return async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input);
    if (!mayVisit(target, url)) throw new Error(`${url.origin} is another host.`);
    return fetch(input, { signal: AbortSignal.timeout(target.timeoutMs), ...init, redirect: "manual" });
  };
}

/** What the site's build says is published, if the site has such an index. */
export async function readIndex(target: Target, site: URL): Promise<Inventory["published"] | undefined> {
  const blog = createBlogMcp({ source: publishedIndex(site.href, { fetch: fetchFor(target) }), onError() {} });
  const inventory = await blog.check().catch(() => undefined);
  await blog.close();
  return inventory?.published;
}

export interface Survey {
  /** The site's posts whose paths are not among the known ones. */
  others: Post[];
  /** The known paths that the site's sitemap or links lead to. */
  seen: Set<string>;
  isCut: boolean;
}

/** Reads the site as its HTML source does, but opens only the pages that are not known already. */
export async function surveySite(target: Target, site: URL, known: Set<string>): Promise<Survey> {
  const send = fetchFor(target);
  const seen = new Set<string>();
  let opened = 0;
  const sparingFetch: typeof fetch = async (input, init) => {
    const path = pathOf(input instanceof Request ? input.url : String(input));
    if (known.has(path)) seen.add(path);
    const isNeeded = path === pathOf(site.href) || NOT_A_PAGE.test(path);
    if (isNeeded || !(known.has(path) || TAG_PAGE.test(path) || ++opened > MAX_OPENED)) return send(input, init);
    return new Response(UNREAD, { headers: { "content-type": "text/html" } });
  };
  const { entries } = await website(site.href, { fetch: sparingFetch, timeoutMs: target.timeoutMs, retries: 1 }).list();
  const others = entries.filter(({ kind, url }) => kind === "post" && !known.has(pathOf(url)));
  return { others, seen, isCut: opened > MAX_OPENED };
}

/** What `blogmcp check` finds in the working folder, if that is a site's project. */
export async function readProject(): Promise<Inventory | undefined> {
  if (projectsAround(".")[0]?.root !== process.cwd()) return undefined;
  try {
    const options = await blogOptions(".", {});
    const blog = createBlogMcp({ ...options, fallbackUrl: UNKNOWN_URL, onError() {}, onWarning() {} });
    return await blog.check().finally(() => blog.close());
  } catch {
    return undefined;
  }
}
