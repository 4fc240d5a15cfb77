import type { Document, Element } from "domhandler";
import { contains, css, htmlOf, IGNORE, parse, sizeOf, textOf } from "../html/dom.js";
import { cutAtPaywall, LOCKED } from "../html/paywall.js";
import { LOCK, quotesRemoved, removeUnseen } from "../html/visible.js";
import { fingerprint, type HtmlEntry } from "../html-source.js";
import { opening } from "../text.js";
import { httpUrl, pageKey } from "../urls.js";
import { articleIn, bodyOf, mainRegion, type Region } from "./article.js";
import { bylineDates } from "./byline.js";
import { H1 } from "./chrome.js";
import { firstDate } from "./dates.js";
import { linkedTags, titleOf } from "./labels.js";
import { isList } from "./list-page.js";
import { type Metadata, readMetadata } from "./metadata.js";

export { NOINDEX } from "./metadata.js";

/** A page is either an entry or left out for a reason. Either way, it may lead to others. */
export interface Page {
  outcome: HtmlEntry | string;
  /** The page read as an article, even if it looks like a list or is empty. Absent if its own marks hide it. */
  article?: HtmlEntry;
  /** It is left out for a fault, and not by choice. */
  unreadable?: true;
  links: string[];
  metadata?: Metadata;
}

const LINK = css("a[href]:not([rel~=nofollow])");
const PASSWORD = css("input[type=password]");
const MEDIA = css("img, video, audio, iframe, math");
const MEMBERS_ONLY = css(".post-access-members, .post-access-paid, .post-access-tiers");
/** MkDocs Material has a post's date in its side menu. */
const SIDE_DATE = css(".md-post__meta");
const STATIC_PAGE = css('.page-template, [class*="page-id-"]');
const WHOLE_PAGE = css("html, body, main");
const BODY = css("body");
const STATIC_PATH =
  /^(\/[a-z]{2}(-\w+)?)?\/(about(-me|-us)?|contact|privacy(-policy)?|terms|imprint|colophon|now|uses|cv|resume|docs\/.+)$/i;
const DATE_IN_PATH = /\/((?:19|2\d)\d\d[/-](?:0[1-9]|1[0-2])[/-][0-3]\d)[/-](?!index\.html)./;

/** Many themes date their pages as they do their posts. */
function isStatic(document: Document, { generator, type }: Metadata, path: string): boolean {
  const body = BODY.first(document);
  return (
    STATIC_PATH.test(path) ||
    (/\bHexo\b/.test(generator) && type === "website") ||
    (!!body && STATIC_PAGE.matches(body))
  );
}

/** The same for each page of one set of translations. Some themes offer a language's home page where there is none. */
function translationKeyOf({ translations, language = "" }: Metadata, url: URL): string | undefined {
  const namesItself = translations.some((other) => other.language.toLowerCase() === language.toLowerCase());
  const addresses = [...translations.flatMap(({ href }) => httpUrl(href, url) ?? []), ...(namesItself ? [] : [url])];
  return addresses.length > 1 ? fingerprint([...new Set(addresses.map(pageKey))].sort().join(" ")) : undefined;
}

function linksOf(document: Document, { robots, redirect }: Metadata, from: URL): string[] {
  const hrefs = /\b(nofollow|none)\b/i.test(robots) ? [] : LINK.all(document).map(({ attribs }) => attribs.href);
  return [...new Set([redirect, ...hrefs])].flatMap((href) => httpUrl(href, from)?.href ?? []);
}

const isIgnored = ({ attribs }: Element): boolean => IGNORE in attribs;

/** Whether an ignored element held the post itself, title and all, so that what is left is only the theme's. */
const isWholePost = (ignored: Element, left: Region): boolean =>
  WHOLE_PAGE.matches(ignored) || (H1.first(ignored) !== undefined && !H1.first(left) && sizeOf(ignored) > sizeOf(left));

/** Reads the page at `url` of the site at `base`. Its links are worked out only if they are to be followed. */
export function readPage(html: string, url: URL, base: URL, siteName?: string, followsLinks = false): Page {
  const document = parse(html);
  const metadata = readMetadata(document);
  const isLocked = LOCK.first(document) !== undefined;
  const unseen = removeUnseen(document);
  const linkBase = httpUrl(metadata.base, url);
  const links = followsLinks ? linksOf(document, metadata, linkBase ?? url) : [];
  const page = (outcome: Page["outcome"]): Page => ({ outcome, links, metadata });

  const path = pageKey(url).slice(pageKey(base).length);
  if (metadata.redirect) return page("a redirect");
  if (metadata.refusal) return page(metadata.refusal);
  if (metadata.generator === "blogmcp") return page("written by blogmcp");
  if (path === "/404") return page("the error page");

  const sideDate = SIDE_DATE.first(document);
  const main = mainRegion(document);
  const article = articleIn(main);
  const ignored = unseen.filter(isIgnored);
  if (ignored.some((element) => isWholePost(element, main))) return page(`marked ${IGNORE}`);

  const isForMembers = metadata.isPaywalled || ("attribs" in article && MEMBERS_ONLY.matches(article));
  const paid = cutAtPaywall(main, isForMembers ? metadata.paidClasses : ["paywall"]);
  const partial = paid.length > 0 || undefined;
  // With nothing to show where the preview ends, the page may hold the whole post under a style sheet.
  if (isLocked || PASSWORD.first(article) || (isForMembers && !partial)) return { ...page(LOCKED), links: [] };

  const { language, authors } = metadata;
  const inPath = DATE_IN_PATH.exec(url.pathname)?.[1];
  const isArticle = path !== "" && firstDate(metadata.published).date !== undefined;
  const listsOthers =
    !isArticle && (metadata.isCollection || (!inPath && isList(main, url, base, metadata.type === "website")));
  const isPost = path !== "" && !isStatic(document, metadata, path);
  const dates = isArticle
    ? metadata.published
    : [...metadata.published, ...bylineDates(sideDate ?? article, sideDate ?? main), ...metadata.dates, inPath];
  const { date, fault } = firstDate(isPost ? dates : [], language);
  const title = titleOf(main, metadata.titles, metadata.siteName ?? siteName);
  const tags = metadata.tags.length > 0 || !date ? metadata.tags : linkedTags(H1.first(article) ? article : main, base);
  const removed = [...paid, ...unseen.filter((passage) => isIgnored(passage) || contains(article, passage))];
  const description = quotesRemoved(metadata.description ?? "", removed, article) ? undefined : metadata.description;
  const body = bodyOf(article, title);
  const isEmpty =
    sizeOf(body) < 500 && ["", title, textOf(H1.first(body))].includes(textOf(body)) && !MEDIA.first(body);
  if (isEmpty && partial) return page(LOCKED);
  if (isEmpty && ignored.some((passage) => contains(main, passage))) return page(`marked ${IGNORE}`);

  const entry: HtmlEntry = {
    kind: date ? "post" : "page",
    url: url.href,
    title: title ?? ((!path && metadata.titles[0]) || opening(textOf(body))),
    html: htmlOf(body),
    // A path stays right when the site is served at another address.
    base: linkBase?.origin === url.origin ? linkBase.pathname : linkBase?.href,
    translationKey: translationKeyOf(metadata, url),
    ...{ date, description, tags, authors, language, partial },
  };
  if (listsOthers) return { ...page("a list of other pages"), article: entry };
  if (fault) return { ...page(fault), article: entry, unreadable: true };
  return { ...page(isEmpty && !date ? "has no text" : entry), article: entry };
}
