import { createSiteFetch, ensureOk, FetchError, readJson } from "@blogmcp/core/fetching";
import { type ApiPage, everyPage } from "./api-pages.js";
import { parse } from "./html/dom.js";
import { type Found, type HtmlSource, htmlSource } from "./html-source.js";
import { firstDate } from "./site/dates.js";
import { readMetadata } from "./site/metadata.js";
import { optionalText } from "./site/optional.js";
import { type Robots, readRobots } from "./site/robots.js";
import { names } from "./text.js";
import { baseOf } from "./urls.js";
import type { ApiOptions } from "./visitor/check.js";
import { NOINDEX_SITE, siteIsClosed, visitHome } from "./visitor/home.js";

export interface GhostOptions extends ApiOptions {
  /** A Content API key, from a custom integration in Ghost's settings. */
  key: string;
}

interface Post {
  url: string;
  title: string;
  html?: string | null;
  visibility?: string;
  access?: boolean;
  featured?: boolean;
  codeinjection_head?: string | null;
  published_at?: string;
  custom_excerpt?: string | null;
  meta_description?: string | null;
  tags?: { name: string; visibility?: string }[];
  authors?: { name: string }[];
}

interface Reply {
  posts?: Post[];
  pages?: Post[];
  settings?: { title?: string; description?: string | null; url?: string; locale?: string };
  meta?: { pagination?: { pages?: number } };
}

const KEY_ADVICE = "Ghost does not know this key; copy the Content API key from Settings > Integrations";

/** Ghost itself says who may read a post, and what its page's head holds, so no page needs a visit. */
function toFound(post: Post, kind: "post" | "page", robots: Robots): Found {
  const hide = (reason: string): Found => ({ origin: post.url, reason });
  const html = post.html ?? "";
  // Without access, the API gives the public preview alone.
  const partial = post.access === false || undefined;
  if (partial ? !html.trim() : post.visibility !== "public") return hide("for members only");
  const refusal = post.codeinjection_head && readMetadata(parse(post.codeinjection_head)).refusal;
  if (refusal) return hide(refusal);
  if (robots.forbids(new URL(post.url))) return hide("disallowed by robots.txt");
  const { date, fault } = firstDate(kind === "post" ? [post.published_at] : []);
  if (fault) return { origin: post.url, reason: fault, unreadable: true };
  return {
    ...{ kind, html, partial, date },
    url: post.url,
    title: post.title,
    description: post.custom_excerpt ?? post.meta_description ?? undefined,
    tags: names(post.tags?.filter((tag) => tag.visibility !== "internal").map((tag) => tag.name)),
    authors: names(post.authors?.map((author) => author.name)),
    featured: post.featured,
  };
}

/** The public posts and pages of the Ghost site at `address`, from its Content API. */
export function ghost(address: string, { key, apiUrl = address, ...options }: GhostOptions): HtmlSource {
  if (!key?.trim())
    throw new Error("ghost() needs a Content API key; make one in Ghost under Settings > Integrations.");
  // An Admin API key would end up in the server's logs.
  if (key.includes(":")) throw new Error("That is Ghost's Admin API key; use the integration's Content API key.");
  const get = createSiteFetch(apiUrl, options);
  const base = baseOf(apiUrl);
  const getFromSite = createSiteFetch(address, options);

  async function call(resource: "posts" | "pages" | "settings", query?: Record<string, string>): Promise<Reply> {
    const url = new URL(`ghost/api/content/${resource}/?${new URLSearchParams({ ...query, key: key.trim() })}`, base);
    const response = await get(url, { headers: { "accept-version": "v5.0" } });
    const reply = (await readJson(ensureOk(response, { 401: KEY_ADVICE }))) as Reply | null;
    if (!reply?.[resource]) throw new FetchError(`${base} did not answer as Ghost does; check the address.`, 404);
    return reply;
  }

  async function load(kind: "post" | "page", robots: Robots): Promise<Found[]> {
    const posts = await everyPage(async (page): Promise<ApiPage<Post>> => {
      const reply = await call(`${kind}s`, {
        limit: "100",
        page: String(page),
        include: "tags,authors",
        order: "id asc",
      });
      return { rows: reply[`${kind}s`] ?? [], pages: reply.meta?.pagination?.pages ?? 1 };
    });
    return posts.map((post) => toFound(post, kind, robots));
  }

  return htmlSource(async () => {
    const { title, description, url, locale } = (await call("settings")).settings ?? {};
    // The API goes on answering when the site is closed.
    if ((await visitHome(getFromSite, baseOf(address))).isNoindex) throw siteIsClosed(address, NOINDEX_SITE);
    const robots = readRobots(await optionalText(getFromSite("/robots.txt")));
    const found = await Promise.all([load("post", robots), load("page", robots)]);
    return { found: found.flat(), site: { name: title, description: description ?? undefined, url, language: locale } };
  });
}
