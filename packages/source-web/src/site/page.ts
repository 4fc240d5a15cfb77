import type { Document } from "domhandler";
import { getInnerHTML } from "domutils";
import { css, parse, textOf } from "../html/dom.js";
import { keepVisible, LOCK } from "../html/visible.js";
import type { HtmlEntry } from "../html-source.js";
import { opening, writtenDate } from "../text.js";
import { httpUrl, pageKey } from "../urls.js";
import { articleIn, bodyOf, mainRegion } from "./article.js";
import { bylineDate, linkedTags, titleOf } from "./labels.js";
import { hasListPath, isMostlyTeasers } from "./list-page.js";
import { type Metadata, readMetadata } from "./metadata.js";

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

export const NOINDEX = /\bnoindex\b|(^|,) ?none\b/i;
const LINK = css("a[href]:not([rel~=nofollow])");
const PASSWORD = css("input[type=password]");
const MEDIA = css("img, video, audio, iframe");
const MEMBERS_ONLY = css(".post-access-members, .post-access-paid, .post-access-tiers");
const STATIC_PAGE = css('body.page-template, body[class*="page-id-"]');
const STATIC_PATH =
  /^(\/[a-z]{2}(-\w+)?)?\/(about(-me|-us)?|contact|privacy(-policy)?|terms|imprint|colophon|now|uses|cv|resume|docs\/.+)$/i;
const DATE_IN_PATH = /\/(\d{4}[/-]\d\d[/-]\d\d)[/-](?!index\.html)./;

/** Many themes date their pages as they do their posts. */
const isStatic = (document: Document, { generator, type }: Metadata, path: string): boolean =>
  STATIC_PATH.test(path) || (/\bHexo\b/.test(generator) && type === "website") || !!STATIC_PAGE.first(document);

/** Reads the page at `url` of the site at `base`. */
export function readPage(html: string, url: URL, base: URL, siteName?: string): Page {
  const document = parse(html);
  const metadata = readMetadata(document);
  const isLocked = metadata.isPaywalled || LOCK.first(document) !== undefined;
  keepVisible(document);

  const hrefs = /\b(nofollow|none)\b/i.test(metadata.robots) ? [] : LINK.all(document).map((link) => link.attribs.href);
  const links = [...new Set([metadata.redirect, ...hrefs])].flatMap(
    (href) => httpUrl(href, httpUrl(metadata.base, url) ?? url)?.href ?? [],
  );
  const page = (outcome: Page["outcome"]): Page => ({ outcome, links, metadata });
  if (metadata.redirect) return page("a redirect");
  if (NOINDEX.test(metadata.robots)) return page("marked noindex");
  const path = pageKey(url).slice(pageKey(base).length);
  if (path === "/404") return page("the error page");

  const main = mainRegion(document);
  const article = articleIn(main);
  if (isLocked || PASSWORD.first(article) || ("attribs" in article && MEMBERS_ONLY.matches(article))) {
    return { ...page("password-protected or for members only"), links: [] };
  }
  const published = path ? metadata.published : undefined;
  const dateInPath = writtenDate(DATE_IN_PATH.exec(url.pathname)?.[1]);
  const looksLikeList = (): boolean => !dateInPath && isMostlyTeasers(main, url, base, metadata.type === "website");
  const isList = !published && (metadata.isCollection || hasListPath(path) || looksLikeList());

  const isPost = path !== "" && !isStatic(document, metadata, path);
  const date = isPost ? (published ?? bylineDate(article) ?? dateInPath) : undefined;
  const title = titleOf(main, metadata.titles, metadata.siteName ?? siteName);
  const tags = metadata.tags.length > 0 || !date ? metadata.tags : linkedTags(article, base);
  const body = bodyOf(article, title);
  const text = textOf(body);
  const isEmpty = (!text || text === title) && !date && !MEDIA.first(body);
  const { description, authors, language } = metadata;
  const entry: HtmlEntry = {
    kind: date ? "post" : "page",
    url: url.href,
    title: title ?? ((!path && metadata.titles[0]) || opening(text)),
    html: getInnerHTML(body, { encodeEntities: "utf8" }),
    ...{ date, description, tags, authors, language },
  };
  return { ...page(isList ? "a list of other pages" : isEmpty ? "has no text" : entry), article: entry };
}
