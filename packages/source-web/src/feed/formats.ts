import type { AnyFeed, AtomFeed, JsonFeed, RdfFeed, RssFeed } from "feedsmith";
import { decodeEntities, escapeHtml } from "../html/dom.js";
import { plainText, visibleText } from "../html/visible.js";
import { httpUrl } from "../urls.js";

type Maybe = string | undefined;

/** An item of any format. `content` and `summary` are HTML; all else is plain text. */
export interface Item {
  id: Maybe;
  /** Addresses that may be the post's own, likeliest first. */
  links: Maybe[];
  /** What `links` and the body's own links start from, where `xml:base` says. */
  linkBase?: Maybe;
  bodyBase?: Maybe;
  title: Maybe;
  content: Maybe;
  summary: Maybe;
  date: Maybe;
  tags: Maybe[] | undefined;
  authors: Maybe[] | undefined;
  draft?: boolean;
}

export interface Channel {
  title: Maybe;
  description: Maybe;
  language: Maybe;
  home: Maybe;
  /** The page with older items. */
  next: Maybe;
  generator?: Maybe;
  items: Item[];
}

type Links = { href?: string; rel?: string; type?: string }[];

const linkTo = (links: Links | undefined, relation: string): Maybe =>
  links?.find(({ rel = "alternate", type = "html" }) => rel === relation && type.includes("html"))?.href;
const olderPage = (links: Links | undefined): Maybe =>
  links?.find(({ rel }) => rel === "next" || rel === "prev-archive")?.href;
const ifAddress = (id: Maybe): Maybe => (id?.startsWith("http") ? id : undefined);
const paragraphs = (text: Maybe): Maybe => text && `<p>${escapeHtml(text).replace(/\r?\n\r?\n/g, "</p><p>")}</p>`;

type Based = { xml?: { base?: string } } | undefined;

/** Each `xml:base` is relative to the one around it, and the outermost to the feed's own address. */
function baseWithin(address: string, ...elements: Based[]): Maybe {
  const bases = elements.flatMap((element) => element?.xml?.base ?? []);
  return bases.length > 0 ? bases.reduce((outer, base) => httpUrl(base, outer)?.href ?? outer, address) : undefined;
}

type AtomText = { value?: string; type?: string } | undefined;
const atomHtml = (text: AtomText): Maybe => (text?.type?.includes("html") ? text.value : paragraphs(text?.value));

/** Many feeds that name no type have escaped their titles twice. */
function atomText(text: AtomText): Maybe {
  if (!text?.type) return plainText(text?.value);
  return text.type.includes("html") ? visibleText(text.value) : text.value;
}

function fromAtom(feed: AtomFeed.Feed<string>, address: string): Channel {
  const resolve = (link: Maybe): Maybe => httpUrl(link, baseWithin(address, feed) ?? address)?.href;
  return {
    title: atomText(feed.title),
    description: atomText(feed.subtitle),
    language: feed.xml?.lang,
    home: resolve(linkTo(feed.links, "alternate")),
    next: resolve(olderPage(feed.links)),
    generator: feed.generator?.text,
    items: (feed.entries ?? []).map((entry) => ({
      id: entry.id,
      links: [
        entry.feedburner?.origLink,
        linkTo(entry.links, "alternate"),
        linkTo(entry.links, "related"),
        ifAddress(entry.id),
      ],
      linkBase: baseWithin(address, feed, entry),
      bodyBase: baseWithin(address, feed, entry, entry.content ?? entry.summary),
      title: atomText(entry.title),
      content: atomHtml(entry.content),
      summary: atomHtml(entry.summary) ?? paragraphs(entry.media?.groups?.[0]?.description?.value),
      date: entry.published ?? entry.updated,
      tags: entry.categories
        ?.filter(({ scheme }) => !scheme?.endsWith("#kind"))
        .map(({ label, term }) => label ?? term),
      authors: (entry.authors ?? feed.authors)?.map(({ name }) => name),
      draft: entry.app?.control?.draft,
    })),
  };
}

function fromRss(feed: RssFeed.Feed<string> & RdfFeed.Feed<string>, address: string): Channel {
  return {
    title: plainText(feed.title),
    description: visibleText(feed.description),
    language: feed.language ?? feed.dc?.languages?.[0],
    home: feed.link,
    next: olderPage(feed.atom?.links),
    generator: feed.generator,
    items: (feed.items ?? []).map((item: RssFeed.Item<string>) => ({
      id: item.guid?.value,
      links: [item.feedburner?.origLink, item.link, ifAddress(item.guid?.value)],
      linkBase: baseWithin(address, feed, item),
      bodyBase: baseWithin(address, feed, item),
      title: plainText(item.title),
      content: item.content?.encoded,
      summary: item.description,
      date: item.pubDate ?? item.dc?.dates?.[0],
      tags: item.categories?.map(({ name }) => decodeEntities(name)) ?? item.dc?.subjects,
      authors: item.dc?.creators?.map((name) => decodeEntities(name)) ?? item.authors?.map(({ name }) => name),
    })),
  };
}

function fromJson(feed: JsonFeed.Feed<string>): Channel {
  return {
    title: plainText(feed.title),
    description: plainText(feed.description),
    language: feed.language,
    home: feed.home_page_url,
    next: feed.next_url,
    items: (feed.items ?? []).map((item) => ({
      id: item.id,
      links: [item.url, ifAddress(item.id)],
      title: plainText(item.title),
      content: item.content_html ?? paragraphs(item.content_text),
      summary: paragraphs(item.summary && plainText(item.summary)),
      date: item.date_published ?? item.date_modified,
      tags: item.tags,
      authors: (item.authors ?? feed.authors)?.map(({ name }) => name),
    })),
  };
}

export function toChannel({ format, feed }: AnyFeed, address: string): Channel {
  if (format === "atom") return fromAtom(feed, address);
  return format === "json" ? fromJson(feed) : fromRss(feed, address);
}
