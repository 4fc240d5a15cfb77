import { createSiteFetch, ensureOk, FetchError, type FetchOptions, isSameSite } from "@blogmcp/core/fetching";
import { parseFeed } from "feedsmith";
import { MAX_API_PAGES } from "../api-pages.js";
import { type HtmlSource, htmlSource } from "../html-source.js";
import { readText } from "../text.js";
import { httpUrl } from "../urls.js";
import { createVisitorCheck } from "../visitor/check.js";
import { type Channel, type Item, toChannel } from "./formats.js";
import { identify, toFound } from "./items.js";

/** Without a separate full text, anything shorter is probably a summary. */
const SUMMARY_LENGTH = 600;
const XML_START = /<(\w+:)?(rss|feed|RDF)\s/;
const XML_END = /<\/(\w+:)?(rss|feed|RDF)\s*>/;

async function readChannel(response: Response): Promise<Channel> {
  const text = await readText(ensureOk(response));
  const { origin, pathname } = new URL(response.url);
  // The parser would take the items that it got for all there are.
  if (XML_START.test(text) && !XML_END.test(text)) {
    throw new FetchError(`${origin}${pathname} is cut short; check what writes the feed.`);
  }
  try {
    return toChannel(parseFeed(text), response.url);
  } catch {
    const found = /<html[\s>]/i.test(text.slice(0, 2000)) ? "a web page, not a" : "not a valid";
    throw new FetchError(`${origin}${pathname} is ${found} RSS, Atom or JSON feed; check the address.`);
  }
}

/** WordPress links to no next page. Blogger links to blogger.com, though the blog's own feed takes the same numbers. */
function nextPage({ next, generator = "" }: Channel, current: string, pages: number, items: number): URL | undefined {
  const linked = httpUrl(next, current);
  const url = new URL(current);
  const start = linked?.searchParams.get("start-index") ?? (/^blogger/i.test(generator) && String(items + 1));
  if (start && !(linked && isSameSite(linked, url))) url.searchParams.set("start-index", start);
  else if (!next && /wordpress/i.test(generator)) url.searchParams.set("paged", String(pages + 1));
  else return linked;
  return url;
}

/** The items of the RSS, Atom or JSON feed at `address`, and of the older pages that it links to. */
export function feed(address: string, options?: FetchOptions): HtmlSource {
  const get = createSiteFetch(address, options);
  let asVisitor: ReturnType<typeof createVisitorCheck> | undefined;

  return htmlSource(async () => {
    let response = await get(address);
    const first = await readChannel(response);
    const items = new Map<string, Item>();
    const warnings: string[] = [];
    let pages = 0;

    for (let channel = first; ;) {
      const before = items.size;
      for (const item of channel.items) items.set(identify(item), item);
      if (items.size === before) break;
      const next = nextPage(channel, response.url, ++pages, items.size);
      if (!next) break;
      if (pages === MAX_API_PAGES) throw new Error(`The feed has over ${MAX_API_PAGES} pages, which is the limit.`);
      const older = isSameSite(next, new URL(address)) ? await get(next) : undefined;
      if (!older || older.status === 404) {
        const problem = older ? "is broken" : `leads off the site, to ${next.origin}, and is not followed`;
        if (channel.next) warnings.push(`The feed's link to older posts ${problem}.`);
        break;
      }
      response = older;
      channel = await readChannel(older);
    }

    const all = [...items.values()];
    const advice = "give the site's address or its built folder instead";
    if (pages <= 1) warnings.push(`A feed usually holds only recent posts. If the blog has more, ${advice}.`);
    const summaries = all.filter(({ content, summary = "" }) => !content && summary.length < SUMMARY_LENGTH);
    if (summaries.length > all.length / 2)
      warnings.push(`The feed seems to hold only summaries. For full text, ${advice}.`);

    const home = httpUrl(first.home, address) ?? new URL("/", address);
    home.search = "";
    const found = toFound(all, home, first);
    // These servers write a feed whatever their pages withhold. One on another host than its site cannot be checked.
    const { origin, host } = new URL(response.url);
    if (
      /wordpress|^ghost/i.test(first.generator ?? "") &&
      isSameSite(new URL(`http://${host}`), new URL(`http://${home.host}`))
    ) {
      asVisitor ??= createVisitorCheck(origin + home.pathname, options);
    }
    return {
      found: asVisitor ? await asVisitor(async () => ({ posts: found })) : found,
      site: { name: first.title, description: first.description, language: first.language, url: home.href },
      warnings,
    };
  });
}
