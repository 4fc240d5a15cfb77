import type { Document, Element } from "domhandler";
import { closest, css, elementsIn, outermost, parentOf, prune, remove, sizeOf, textOf } from "../html/dom.js";
import { HEADING, headingText } from "../html/headings.js";
import { BYLINE, isByline, PROSE, TIME } from "./byline.js";
import { ARTICLE, H1, isFooter, MAIN, removeChrome } from "./chrome.js";

export type Region = Document | Element;

/** What themes call the element that holds the body and nothing else. */
const BODY = css(
  `[itemprop~=articleBody], .e-content, .post-content, .entry-content, .gh-content, .article-content, .article-entry,
  .article-body, .post-body, .page__content, .markdown-body, .sl-markdown-content, .theme-doc-markdown, .available-content`,
);
const PARAGRAPH = css("p");
const LINK = css("a");
const WRITING = css("p, h2, h3, h4, h5, h6, pre, blockquote, table, ol, ul, dl");
const SUBSTANCE = css("pre, table, blockquote, figure, math, iframe, video, audio, details, section, dl, ol");
const IMAGE = css("img");

/** Removes the site's navigation and the like, and returns the main region of what is left. */
export function mainRegion(document: Document): Region {
  removeChrome(document);
  const main = MAIN.first(document);
  return main && sizeOf(main) > 0 ? main : document;
}

/** The longest match, unless it is only a small part of the region. */
function dominant(matches: Element[], size: number, share: number): Element | undefined {
  const [longest] = matches.map((element) => ({ element, size: sizeOf(element) })).sort((a, b) => b.size - a.size);
  return longest && longest.size >= size * share ? longest.element : undefined;
}

export const articleIn = (main: Region): Region =>
  dominant(outermost(main, ARTICLE.matches), sizeOf(main), 0.25) ?? main;

const unlinkedSize = (element: Element): number =>
  LINK.matches(element)
    ? 0
    : outermost(element, LINK.matches).reduce((size, link) => size - sizeOf(link), sizeOf(element));

/** The element whose own paragraphs, lists and code are most of the region's. */
function proseHolder(region: Region): Element | undefined {
  const sizes = new Map<Element | undefined, number>();
  let total = 0;
  for (const paragraph of outermost(region, WRITING.matches)) {
    const size = unlinkedSize(paragraph);
    sizes.set(parentOf(paragraph), (sizes.get(parentOf(paragraph)) ?? 0) + size);
    total += size;
  }
  return [...sizes].find(([, size]) => size > total * 0.6)?.[0];
}

/** Links and a few words about them, as in "Previous", "Share" or "Tagged". */
function isSignpost(element: Element): boolean {
  const hasPicture = IMAGE.all(element).some((image) => !closest(image, LINK));
  const hasSentence = PARAGRAPH.all(element).some(
    (paragraph) => /[.!?。]$/.test(textOf(paragraph)) && unlinkedSize(paragraph) > 15,
  );
  const hasLinks = LINK.matches(element) || LINK.first(element) !== undefined;
  return (
    hasLinks &&
    !hasPicture &&
    !hasSentence &&
    !SUBSTANCE.matches(element) &&
    !SUBSTANCE.first(element) &&
    unlinkedSize(element) < 60
  );
}

/** A theme's boxes stand beside the one that holds the prose, and not among the author's own blocks. */
function signposts(body: Region): Element[] {
  const found: Element[] = [];
  for (let box = proseHolder(body); box?.parent && box !== body; box = parentOf(box)) {
    const { name, attribs } = box;
    const others = elementsIn(box.parent).filter((other) => other !== box);
    const isTwin = (other: Element): boolean =>
      other.name === name && !!attribs.class && other.attribs.class === attribs.class;
    if (!others.some((other) => WRITING.matches(other) || isTwin(other))) found.push(...others.filter(isSignpost));
  }
  return found;
}

/** The lines between the title and the text that give a date, an author or a reading time. */
function bylinesAfter(title: Element, body: Region): Element[] {
  const following = (element: Element): Element[] => {
    const siblings = element.parent ? elementsIn(element.parent) : [];
    const parent = element.parent === body ? undefined : parentOf(element);
    return [...siblings.slice(siblings.indexOf(element) + 1).slice(0, 4), ...(parent ? following(parent) : [])];
  };
  const next = following(title)
    .filter((element) => sizeOf(element) > 0)
    .slice(0, 4);
  const text = next.findIndex((element) => sizeOf(element) > 300 || /^(h\d|pre|table|ol)$/.test(element.name));
  return next.slice(0, text < 0 ? undefined : text).filter(isByline);
}

/** The article's text, less the header and footer that hold its title, date and author. */
export function bodyOf(article: Region, title: string | undefined): Region {
  const named = outermost(article, BODY.matches);
  const size = sizeOf(article);
  const body = dominant(named, size, named.length > 1 ? 0.8 : size > 600 ? 0.1 : 0.01) ?? article;
  const isTitle = (element: Element): boolean => HEADING.matches(element) && headingText(element) === title;
  // Some themes keep <h1> for the site's name. Further down, a heading like the title is a part of the text.
  const opening = outermost(body, HEADING.matches).slice(0, 2);
  const heading =
    H1.all(body).find(isTitle) ??
    opening.filter((each) => isTitle(each) && textOf(body).indexOf(textOf(each)) < 100)[0];
  if (heading) remove(bylinesAfter(heading, body));
  const isTitleBlock = (element: Element): boolean =>
    element.name === "header" && !!H1.first(element) && sizeOf(element) < 400;
  const isLabelled = (element: Element): boolean =>
    BYLINE.matches(element) && sizeOf(element) < 200 && !closest(element, PROSE);
  prune(body, (element) => element === heading || isTitleBlock(element) || isLabelled(element) || isFooter(element));
  if (body === article) remove(signposts(body));
  const stamp = TIME.first(body);
  if (stamp && !closest(stamp, PROSE) && textOf(body).startsWith(textOf(stamp))) remove([stamp]);
  return body;
}
