import { isStyledAway } from "@blogmcp/core/markdown";
import type { AnyNode, Document, Element, ParentNode } from "domhandler";
import { prepend, prevElementSibling } from "domutils";
import { create, css, decodeEntities, IGNORE, outermost, parse, remove, setChildren, textOf } from "./dom.js";
import { rewriteFormula } from "./formulas.js";
import { rewriteLookalike } from "./lookalikes.js";
import { rewriteEmbed } from "./media.js";
import { createTabs, isPanel, isTab } from "./tabs.js";

const UNSEEN_TAGS = new Set(
  "title script style template noscript svg canvas dialog object select textarea datalist rp noembed noframes llm-exclude".split(
    " ",
  ),
);
/** A theme's labels for screen readers, such as "Skip to content". */
const SPOKEN_ONLY = css(
  ".sr-only, .is-sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text, .screen-reader-only",
);
const CELL = css("td, th");
const PICTURE = css("img, picture");

const keepsItsPlace = ({ attribs }: Element): boolean =>
  IGNORE in attribs ||
  attribs["aria-hidden"] === "true" ||
  /visibility|invisible/.test(`${attribs.style} ${attribs.class}`);

function isHidden(element: Element): boolean {
  const { name, attribs } = element;
  const { class: classes, style, hidden, id } = attribs;
  const hides =
    (hidden !== undefined && hidden !== "until-found") ||
    attribs["aria-hidden"] === "true" ||
    isStyledAway(style, classes) ||
    SPOKEN_ONLY.matches(element);
  // A script reveals these: a page that hides until it is styled, and a part that React streams in.
  return hides && name !== "html" && name !== "body" && !/^S:\w+$/.test(id ?? "");
}

/**
 * Removes what a reader does not see, as far as can be told without the style sheets, and what the owner keeps from
 * assistants. What a script or a click would show is first put in plain HTML. Returns the passages that it removed.
 */
export function removeUnseen(document: Document): Element[] {
  const passages: Element[] = [];
  const machinery: Element[] = [];

  function visit(parent: ParentNode, tabs: ReturnType<typeof createTabs>): void {
    for (const element of parent.children) {
      if (!("attribs" in element)) continue;
      const isIgnored = IGNORE in element.attribs;
      if (isPanel(element) || tabs.controls(element)) {
        const tab = tabs.open(element, isIgnored);
        if (tab && (isIgnored || tab.isShown)) machinery.push(tab.element);
        if (isIgnored || (tab ? !tab.isShown : isHidden(element))) passages.push(element);
        else visit(element, createTabs());
        continue;
      }
      const isShown = !isIgnored && !isHidden(element);
      if (isShown && !rewriteFormula(element)) {
        rewriteEmbed(element);
        rewriteLookalike(element);
      }
      // A lazy image's stand-in is followed by the real one, for browsers without scripts.
      const standIn = isShown && element.name === "noscript" && prevElementSibling(element);
      if (standIn && PICTURE.matches(standIn) && PICTURE.first(element)) {
        machinery.push(standIn);
        element.name = "picture";
        setChildren(
          element,
          outermost(element, ({ name }) => name === "img"),
        );
      }
      if (UNSEEN_TAGS.has(element.name)) machinery.push(element);
      else if (!isShown) passages.push(element);
      else visit(element, tabs);
      if (isTab(element)) tabs.add({ element, isShown });
    }
  }

  visit(document, createTabs());
  // Without its cell, the rest of a row would stand under the wrong headings.
  for (const cell of passages.filter((passage) => CELL.matches(passage) && keepsItsPlace(passage))) {
    const { colspan = "1", rowspan = "1" } = cell.attribs;
    prepend(cell, create(cell.name, { colspan, rowspan }));
  }
  remove([...passages, ...machinery]);
  return passages;
}

/** The document, less what a reader does not see. */
export function keepVisible(document: Document): Document {
  removeUnseen(document);
  return document;
}

/** What a reader sees of some HTML, as one line. */
export const visibleText = (html = ""): string =>
  textOf(keepVisible(parse(html.replace(/<(?:br|\/?(?:p|div|li|t[dh]|h\d))\b/gi, " $&"))));

const MARKUP = /<br ?\/?>|<\/(?:a|b|i|p|em|strong|code|span|su[bp]|small|mark|del|cite|abbr|kbd)>/i;

/** A title or description that a theme may have left markup or entities in. A tag that is only named stays. */
export const plainText = (text = ""): string => (MARKUP.test(text) ? visibleText(text) : decodeEntities(text));

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|[\p{L}\p{N}]+/gu;

/** Generators make a summary from the whole body. This one has a word that only the removed passages hold. */
export function quotesRemoved(summary: string, removed: AnyNode[], kept: ParentNode): boolean {
  const unseen = removed.map(textOf).join(" ");
  const shared = new Set(unseen.match(WORD));
  // A summary may end in the middle of a word.
  const words = (summary.match(WORD) ?? []).filter((word, i, all) =>
    i === all.length - 1 ? unseen.includes(word) : shared.has(word),
  );
  const seen = words.length > 0 ? textOf(kept) : "";
  return words.some((word) => !seen.includes(word));
}

/** What WordPress and the page-encrypting plugins show in place of a body. */
export const LOCK = css(
  ".post-password-form, #hexo-blog-encrypt, .staticrypt-form, .hugo-encryptor-container, #mkdocs-encrypted-content",
);
