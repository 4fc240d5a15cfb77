import { findDate } from "@blogmcp/core/dates";
import type { Element, ParentNode } from "domhandler";
import { closest, css, elementsIn, outermost, parentOf, textOf } from "../html/dom.js";
import { H1, PUBLISHED } from "./chrome.js";

export const TIME = css("time:not([itemprop~=dateModified], .dt-updated, .updated)");
export const PROSE = css("p, li, td, blockquote");
export const BYLINE = css(
  ".post-meta, .post-metadata, .entry-meta, .article-meta, .byline, .post-date, .entry-date, .posted-on, .date-header, .post-info",
);
const DATE = css(".date, .published, .meta");
const SPEECH = css("blockquote, table, figure, pre");
const INTRODUCES = /^(posted|published|written|by)\b/i;
const UPDATED = /(updated|modified|edited|revised|reviewed)( on| at)?:? ?$/i;
const READING_TIME = /\b\d+ min(ute)?s?\.? read\b|\breading time\b/i;

export function isInSentence(element: Element): boolean {
  const around = textOf(PROSE.matches(element) ? element : closest(element, PROSE));
  return around.length > 120 || (around.endsWith(".") && !INTRODUCES.test(around));
}

function holdsDate(text: string): boolean {
  try {
    return /\d{4}/.test(text) && findDate(text, undefined, "day") !== undefined;
  } catch {
    return true;
  }
}

/** Whether an element near the title says when or by whom a post was written, and little else. */
export function isByline(element: Element): boolean {
  const text = textOf(element);
  if (text.length > 150 || isInSentence(element) || SPEECH.matches(element) || /^(update|edit|note)/i.test(text))
    return false;
  if (element.name === "time" || TIME.first(element) || READING_TIME.test(text)) return true;
  // Other words make it the author's: "Berlin, 5 March 2024" is a byline, "The show opens on 5 March 2024" is not.
  return holdsDate(text) && (INTRODUCES.test(text) || /[·•|]/.test(text) || text.split(" ").length <= 5);
}

/** Documentation themes end each page with the time of its last change. */
function isLastChange(stamp: Element): boolean {
  const line = textOf(parentOf(stamp));
  return line.length < 200 && UPDATED.test(line.slice(0, line.indexOf(textOf(stamp))));
}

/** A date inside a sentence is about something else. */
function datesIn(article: ParentNode, stamps: Element[]): (string | undefined)[] {
  const isOwn = (stamp: Element): boolean => !isInSentence(stamp) && !closest(stamp, SPEECH) && !isLastChange(stamp);
  const stamp = PUBLISHED.first(article) ?? stamps.slice(0, 3).find(isOwn);
  if (stamp) return [stamp.attribs.datetime, stamp.attribs.content, stamp.attribs.title, textOf(stamp)];
  const title = H1.first(article);
  const siblings = title?.parent ? elementsIn(title.parent) : [];
  const at = title ? siblings.indexOf(title) : 0;
  const beside = siblings
    .slice(Math.max(at - 1, 0), at + 3)
    .filter((element) => element !== title && isByline(element));
  const labelled = [BYLINE.first(article), DATE.first(article)].flatMap((element) =>
    element && isOwn(element) ? element : [],
  );
  return [...labelled, ...beside]
    .map(textOf)
    .filter((text) => text.length < 200 && !/^(last )?(updated|modified)/i.test(text));
}

/** The ways in which the byline gives its date, best first. Many themes have the title and the byline above the article. */
export function bylineDates(article: ParentNode, main: ParentNode): (string | undefined)[] {
  const within = datesIn(article, TIME.all(article));
  if (article === main || H1.first(article)) return within;
  const marks = outermost(main, (element) => element === article || TIME.matches(element));
  return [...within, ...datesIn(main, marks.slice(0, marks.indexOf(article as Element)))];
}
