// What a theme, or a site's readers, put around a post.
import type { Document, Element } from "domhandler";
import { prevElementSibling } from "domutils";
import { isCallout } from "../html/callouts.js";
import { closest, css, elementsIn, find, outermost, parentOf, remove, textOf } from "../html/dom.js";
import { HEADING } from "../html/headings.js";
import { PAYWALL_NOTICE } from "../html/paywall.js";

export const MAIN = css("main, [role=main]");
export const ARTICLE = css("article");
export const H1 = css("h1");
export const PUBLISHED = css("[itemprop~=datePublished], .dt-published, time.published, abbr.published");
const LANDMARK = /^(navigation|search|banner|contentinfo|dialog|comment)$/;
const CONTENT = css("article, main, [role=main], blockquote, figure, .post-content, .entry-content, .markdown-body");
const FOOTNOTES = css(".footnotes, .footnote-definition, .footnote, [role=doc-endnotes]");
const QUOTATION = css("blockquote, figure");
/** Parts of the text, whatever they are called: a heading about comments has the id `comments` too. */
const TEXT = css("html, body, main, pre, code, span, a, sup, em, strong, math, h1, h2, h3, h4, h5, h6");

/** A pattern for whole ids and classes, from patterns with spaces between them. */
const named = (patterns: string): RegExp =>
  new RegExp(`(?:^|\\s)(?:${patterns.trim().replace(/\s+/g, "|")})(?!\\S)`, "i");
const EXTRAS = named(`
  toc table-?of-?contents (?:markdown|post|article)-toc toc[-_]container ez-toc-container breadcrumbs? skip-link
  pagination post-nav(?:igation)? links-nextprev pager prev-next site-(?:header|footer) sidebar
  (?:jp-|yarpp-)?related(?:-?posts|-articles)? share-(?:buttons|links) (?:post|social)-shar(?:e|ing) sharedaddy addtoany_content
  author-(?:bio|box|card) kg-signup-card subscription-widget-wrap newsletter-(?:form|signup) post-copyright`);
const PAGE_EDGES = named("footer navbar nav menu navigation");
const isOfPost = css("h1, time, main, article, .footnotes").matches;
const COMMENTS = named(String.raw`
  (?:(?:post|article|entry|blog|reader|user|page|js|gh|wp-block|wp-block-post)[-_]+)?(?:comments|webmentions?)
  (?:comments?|webmentions?)[-_]*(?:area|list|section|wrap(?:per)?|container|thread|block|box|form|respond|body|\d+)(?:__\w+)?
  [pu]-comment disqus_thread giscus utterances isso-thread commento remark42 wpdcom`);
const COMMENT = named("comment respond responses replies");
const BOX = css("div, section");
const THREAD_HEADING = /^(\w+ )?(comments?|responses?|replies|webmentions?|thoughts on .*)( ?\(\d+\))?:?$/i;
const SIGNS_OF_READERS = css("time, form, article, .avatar, .comment-author, .comment-meta");

export const isFooter = (element: Element): boolean =>
  element.name === "footer" && !FOOTNOTES.matches(element) && !FOOTNOTES.first(element) && !closest(element, QUOTATION);

/** Pandoc and Sphinx wrap each part of a text in a section, which takes its id from the heading. */
function isSectionOfText(element: Element): boolean {
  const isSection = ({ name, attribs }: Element): boolean => name === "section" && attribs.id !== undefined;
  const [first] = elementsIn(element);
  const parent = parentOf(element);
  if (!first || !HEADING.matches(first) || !parent || SIGNS_OF_READERS.first(element)) return false;
  if (/\b(level\d|section)\b/.test(element.attribs.class ?? "")) return true;
  return (
    isSection(element) &&
    (isSection(parent) || elementsIn(parent).some((other) => other !== element && isSection(other)))
  );
}

/** A box that only its heading names, as in "3 Comments". */
function isCommentThread(box: Element): boolean {
  const first = box.children.find((child) => "attribs" in child);
  if (!first || !HEADING.matches(first) || first.name === "h1" || !THREAD_HEADING.test(textOf(first))) return false;
  return SIGNS_OF_READERS.first(box) !== undefined && !H1.first(box);
}

function isChrome(element: Element): boolean {
  const { name, attribs } = element;
  if (TEXT.matches(element) || PAYWALL_NOTICE.matches(element)) return false;
  if (name === "nav" || LANDMARK.test(attribs.role ?? "")) return true;
  if (attribs.itemprop === "comment" || /\/(User)?Comments?$/.test(attribs.itemtype ?? "")) return true;
  if (name === "footer" && !closest(element, ARTICLE) && isFooter(element) && !PUBLISHED.first(element)) return true;
  if ((name === "aside" || name === "header") && !closest(element, CONTENT) && !MAIN.first(element)) {
    return !isCallout(element) && !FOOTNOTES.matches(element);
  }
  if (BOX.matches(element) && isCommentThread(element)) return true;
  if (attribs.id === undefined && attribs.class === undefined) return false;
  const labels = `${attribs.id ?? ""} ${attribs.class ?? ""}`;
  if (PAGE_EDGES.test(labels) && !closest(element, CONTENT) && !find(element, isOfPost)) return true;
  // A sidebar among the post's own paragraphs is the author's.
  if (attribs.class === "sidebar" && prevElementSibling(element)?.name === "p" && closest(element, CONTENT))
    return false;
  // An author may call a remark of their own a comment.
  const isComment = COMMENT.test(labels) && (name === "article" || name === "li" || !!SIGNS_OF_READERS.first(element));
  if (!isComment && !COMMENTS.test(labels) && !EXTRAS.test(labels)) return false;
  const isTitle = (part: Element): boolean =>
    part.name === "h1" && !/comment|repl|respon/i.test(part.attribs.class + textOf(part));
  return !find(element, isTitle) && !MAIN.first(element) && !isSectionOfText(element);
}

/** Removes the site's navigation, its readers' comments and the like. */
export function removeChrome(document: Document): void {
  const found = outermost(document, (element) => element.name === "pre" || isChrome(element));
  remove(found.filter(({ name }) => name !== "pre"));
}
