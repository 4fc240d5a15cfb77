import type { Element } from "domhandler";
import { closest, css, outermost, textOf } from "../html/dom.js";
import { httpUrl, pageKey } from "../urls.js";
import type { Region } from "./article.js";
import { TIME } from "./byline.js";
import { H1 } from "./chrome.js";

/** Where generators put their tag, archive and numbered pages. A post may be there too. */
const LIST_PATH =
  /(^|\/)((tags?|categor(y|ies)|authors?|series)(\/[^/]+)?|archives?|search|page\/?\d+)$|(^|\/)\d{4}(\/\d\d)?$/;
const LINK = css("a[href]");
const HEADING = css("h1, h2, h3, h4");
const ROW = css("li, tr, dt, p");
const CARD = css("article, li");
const PARAGRAPH = css("p, pre, blockquote, figure");
/** A list's introduction, or an author's note on themselves, is shorter than this. */
const MAX_INTRODUCTION = 1000;

/** A row or card is asked about once for each of its links, and may have thousands. */
function once<T>(ask: (element: Element) => T): (element: Element) => T {
  const answers = new Map<Element, T>();
  return (element) => {
    if (!answers.has(element)) answers.set(element, ask(element));
    return answers.get(element) as T;
  };
}

/** Three or more siblings of one class, each with a date and a link, are cards whatever they are made of. */
function datedCards(parent: Region): Element[] {
  const children = parent.children.filter((child) => "attribs" in child);
  const alike = new Map<string | undefined, Element[]>();
  for (const child of children.length < 3 ? [] : children) {
    const name = child.attribs.class ?? (child.name === "article" ? "article" : undefined);
    if (name && TIME.first(child) && LINK.first(child)) {
      if (alike.has(name)) alike.get(name)?.push(child);
      else alike.set(name, [child]);
    }
  }
  const cards = [...alike.values()].filter(({ length }) => length >= 3).flat();
  return cards.length > 0 ? cards : children.flatMap(datedCards);
}

/**
 * Whether the region is mostly teasers of other pages. Less is needed if it claims to be no article, or if it is at a
 * list's usual address and has no date of its own.
 */
export function isList(main: Region, url: URL, base: URL, isNoArticle: boolean): boolean {
  const own = [pageKey(url), pageKey(base)];
  const links = LINK.all(main).filter(({ attribs }) => {
    const target = httpUrl(attribs.href, url);
    return target?.host === url.host && !own.includes(pageKey(target));
  });
  const size = once((element) => textOf(element).length);
  const headOf = once((card) => H1.first(card) ?? HEADING.first(card));

  function titleAround(link: Element): Element | undefined {
    const heading = closest(link, HEADING) ?? HEADING.first(link);
    return heading && size(link) * 2 > size(heading) ? heading : undefined;
  }

  function teaserAround(link: Element): Element {
    const card = closest(link, CARD);
    const title = titleAround(link);
    if (card && title && title === headOf(card)) return card;
    if (card && link.parent === card && link.children.length === 0) return card;
    const row = closest(link, ROW);
    if (!row || size(row) > 400) return link;
    return TIME.first(row) || size(link) * (row.name === "p" ? 1.5 : 4) > size(row) ? row : link;
  }

  // A post that rounds up others has one date, its own, before any of them.
  const teasers = new Set([...links.map(teaserAround), ...datedCards(main)]);
  const [first] = outermost(main, (element) => teasers.has(element) || TIME.matches(element));
  const opensWithDate = first !== undefined && TIME.matches(first);
  if (opensWithDate && TIME.all(main).length === 1 && teasers.size > 1 && H1.first(main)) return false;

  // Without cards, a list is a run of linked headings that starts early. A post has them only at its end.
  const text = textOf(main);
  const titles = links.flatMap((link) => titleAround(link) ?? []);
  if (LIST_PATH.test(pageKey(url).slice(pageKey(base).length))) {
    const teaser = titles[0] ?? [...teasers].find((element) => TIME.first(element));
    const hasOwnDate =
      opensWithDate && H1.first(main) !== undefined && TIME.all(main).length === 1 && titles.length === 0;
    const start = teaser ? text.indexOf(textOf(teaser)) : Number.POSITIVE_INFINITY;
    const isOwnText = (element: Element): boolean => !teasers.has(element) && size(element) > 60;
    const hasOwnText = PARAGRAPH.all(main).some(isOwnText);
    const isDatedArticle = opensWithDate && hasOwnText && text.indexOf(textOf(first)) < start - 100;
    if (!hasOwnDate && !isDatedArticle && (start < MAX_INTRODUCTION || (!hasOwnText && text.length < 200))) return true;
  }
  const isRun = titles.length >= (isNoArticle ? 1 : 2) && titles.length >= Math.min(HEADING.all(main).length / 2, 4);
  if (isRun && text.indexOf(textOf(titles[0])) * 2 < text.length) return true;

  const teased = outermost(main, (element) => teasers.has(element)).reduce((sum, element) => sum + size(element), 0);
  return teased * 2 > text.length;
}
