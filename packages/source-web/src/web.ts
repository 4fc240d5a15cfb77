import type { Listing, SiteInfo } from "@blogmcp/core";
import { createSiteFetch, ensureOk, FetchError, type FetchOptions, isSameSite } from "@blogmcp/core/fetching";
import { detectFeed } from "feedsmith";
import { feed } from "./feed/feed.js";
import { ghost } from "./ghost.js";
import { parse } from "./html/dom.js";
import { toMarkdown } from "./html/to-markdown.js";
import type { HtmlEntry, HtmlSource } from "./html-source.js";
import { readMetadata } from "./site/metadata.js";
import { optionalText } from "./site/optional.js";
import { website } from "./site/website.js";
import { readText } from "./text.js";
import { baseOf, httpUrl } from "./urls.js";
import { ensureNoLogin } from "./visitor/home.js";
import { wordpress } from "./wordpress.js";

export interface WebOptions extends FetchOptions {
  /** Ghost's Content API key. Without it, a Ghost site is read from its HTML. */
  ghostKey?: string;
}

interface Choice {
  source: HtmlSource;
  listing: Listing<HtmlEntry>;
  /** Tells the owner what was picked. */
  note: string;
}

/** Asks without the key, so that it never goes to a site that is not Ghost, or to wherever a redirect leads. */
async function hasGhostApi(get: typeof fetch, base: URL, isGhost: boolean): Promise<boolean> {
  const probe = await get(new URL("ghost/api/content/settings/", base)).catch((error: FetchError) => {
    if (!error.status || error.status >= 400) throw error;
  });
  if (!probe) return false;
  return isGhost || (probe.status !== 404 && /^\s*\{\s*"(errors|settings)"/.test(await probe.text()));
}

async function choose(address: string, { ghostKey, ...options }: WebOptions, site?: SiteInfo): Promise<Choice> {
  const get = createSiteFetch(address, options);
  const base = baseOf(address);
  const take = async (source: HtmlSource, how: string): Promise<Choice> => ({
    source,
    listing: await source.list(site),
    note: `Reading ${base.host} ${how}.`,
  });
  /** Whether an API is there. A server that is failing throws, or a passing fault would pick a worse source for good. */
  const answersJson = async (path: string): Promise<boolean> =>
    /^\s*[[{]/.test((await optionalText(get(new URL(path, base)))) ?? "");

  const response = await get(address);
  const text = await readText(response);
  if (response.ok && !/^\s*<(!doctype )?html/i.test(text) && detectFeed(text))
    return take(feed(address, options), "from its feed");

  const { generator, feeds } = readMetadata(parse(text));
  const isGhost = /\bGhost\b/.test(generator);
  if (ghostKey && (await hasGhostApi(get, base, isGhost))) {
    return take(ghost(address, { ...options, key: ghostKey }), "through Ghost's Content API");
  }
  ensureNoLogin(response);
  if (response.status !== 404) ensureOk(response);
  if (await answersJson("?rest_route=/wp/v2/posts&per_page=1&_fields=id")) {
    return take(wordpress(address, options), "through WordPress's REST API");
  }

  ensureOk(response);
  if (!/<(!doctype|html|head|body|a)[\s>]/i.test(text) && !/\.xml$/.test(response.url)) {
    throw new FetchError(`${base.host} answered with neither a web page nor a feed; check the address.`);
  }
  const ghostHint = ghostKey ? ", since Ghost's API is on another host" : "; GHOST_CONTENT_KEY would make it faster";
  const hint = isGhost ? ghostHint : "";
  const pages = await take(website(address, options), `from its HTML pages${hint}`);
  const { entries, hidden = [] } = pages.listing;
  const feedUrl = feeds.map((href) => httpUrl(href, response.url)).find((url) => url && isSameSite(url, base));
  // A feed would bring back what the pages withhold.
  const withholds = hidden.some(({ reason }) => /marked|robots|protected|refused/.test(reason));
  if (!feedUrl || withholds || entries.some(({ kind }) => kind === "post")) return pages;
  if ((await optionalText(get(feedUrl))) === undefined) return pages;
  const items = await take(feed(feedUrl.href, options), "from its feed, since its HTML shows no posts");
  return items.listing.entries.length > entries.length ? items : pages;
}

/**
 * The blog at a site's or a feed's address, read in the best way that it offers: Ghost's API, WordPress's API, its
 * HTML or its feed. The choice is made by the first list that succeeds, and named in the warnings.
 */
export function web(address: string, options: WebOptions = {}): HtmlSource {
  createSiteFetch(address, options); // Refuses a bad address or option now, not at the first list.
  let chosen: Omit<Choice, "listing"> | undefined;

  return {
    async list(site) {
      const { listing, ...choice } = chosen
        ? { ...chosen, listing: await chosen.source.list(site) }
        : await choose(address, options, site);
      chosen = choice;
      return { ...listing, warnings: [choice.note, ...(listing.warnings ?? [])] };
    },
    read: async (entry) => toMarkdown(entry.html, entry.base),
  };
}
