import type { ContentSource, Entry, Hidden, Listing, SiteInfo } from "@blogmcp/core";
import { createPacer } from "@blogmcp/core/fetching";
import crc32 from "crc-32";
import { htmlOf, parse, textOf } from "./html/dom.js";
import { cutAtPaywall, LOCKED, mayHavePaywall } from "./html/paywall.js";
import { toMarkdown } from "./html/to-markdown.js";
import { quotesRemoved, removeUnseen } from "./html/visible.js";
import { baseOf, httpUrl } from "./urls.js";

/** Every web source gets the bodies along with the list. They are converted only when read. */
export interface HtmlEntry extends Entry {
  html: string;
  /** What its relative links start from, if not its own address. */
  base?: string;
}

export interface HtmlListing extends Listing<HtmlEntry> {
  /** The hidden pages that only look like lists, or look empty, for a caller that knows better. */
  doubtful?: { article: HtmlEntry; hidden: Hidden }[];
}

export interface HtmlSource extends ContentSource<HtmlEntry> {
  list(site?: SiteInfo): Promise<HtmlListing>;
}

/** What becomes of each page, post or item that a source comes across. */
export type Found = HtmlEntry | (Hidden & { article?: HtmlEntry });
type Findings = Pick<Listing, "site" | "warnings"> & { found: Found[] };

export const fingerprint = (text: string): string =>
  `${text.length.toString(36)}-${(crc32.str(text) >>> 0).toString(36)}`;

/** The owner's `url` wins over the address that a site was read at, as when that is a preview or a headless backend. */
function relocation(from: string | undefined, to: string | undefined): (url: string) => string {
  const [old, wanted] = [httpUrl(from), httpUrl(to)];
  if (!old || !wanted || old.origin === wanted.origin) return (url) => url;
  const [start, replacement] = [baseOf(old).href, baseOf(wanted).href];
  return (url) => (url.startsWith(start) ? replacement + url.slice(start.length) : url);
}

const MAY_WITHHOLD = /data-blogmcp-ignore|<llm-exclude|hidden[^<>]{0,500}>|display: ?none/i;

type Body = Pick<HtmlEntry, "html" | "description">;
type Screened = Body & Pick<HtmlEntry, "partial">;

/**
 * Ends a paid post at its preview, and gives nothing if it has none. A service makes its summary from the whole body, so
 * that may have to go too.
 */
function screen({ html, description }: Body): Screened | undefined {
  if (!mayHavePaywall(html) && !(description && MAY_WITHHOLD.test(html))) return { html, description };
  const body = parse(html);
  const unseen = removeUnseen(body);
  const paid = cutAtPaywall(body);
  const summary = quotesRemoved(description ?? "", [...unseen, ...paid], body) ? undefined : description;
  if (paid.length === 0) return { html, description: summary };
  return textOf(body) ? { html: htmlOf(body), description: summary, partial: true } : undefined;
}

/** A source over whatever `load` finds. The first entry at each URL wins. */
export function htmlSource(load: (site?: SiteInfo) => Promise<Findings>): HtmlSource {
  /** By URL, so that a body is gone through only when it changes. */
  let earlier = new Map<string, Body & { screened?: Screened; hash?: string }>();

  return {
    async list(site) {
      const { found, ...rest } = await load(site);
      const entries = new Map<string, HtmlEntry>();
      const hidden: Hidden[] = [];
      const move = relocation(rest.site?.url, site?.url);
      const doubtful: NonNullable<HtmlListing["doubtful"]> = [];
      const bodies: typeof earlier = new Map();

      function finish(item: HtmlEntry): HtmlEntry | undefined {
        const { url, html, description, base = "" } = item;
        let body = earlier.get(url);
        if (body?.html !== html || body.description !== description) {
          const screened = screen(item);
          body = { html, description, screened, hash: screened && fingerprint(screened.html) };
        }
        bodies.set(url, body);
        const tags = item.tags?.filter((tag) => tag !== "Uncategorized");
        return body.screened && { ...item, ...body.screened, tags, url: move(url), revision: body.hash + base };
      }

      const pace = createPacer();
      for (const item of found) {
        await pace();
        if ("reason" in item) {
          const { article, ...left } = item;
          const entry = article && finish({ ...article, url: left.origin });
          hidden.push(left);
          if (entry) doubtful.push({ article: entry, hidden: left });
        } else if (!entries.has(item.url)) {
          const entry = finish(item);
          if (entry) entries.set(item.url, entry);
          else hidden.push({ origin: item.url, reason: LOCKED });
        }
      }
      earlier = bodies;
      return { ...rest, entries: [...entries.values()], hidden, doubtful };
    },
    read: async (entry) => toMarkdown(entry.html, entry.base),
  };
}
