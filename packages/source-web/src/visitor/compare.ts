import type { ParentNode } from "domhandler";
import { css, parse } from "../html/dom.js";
import { keepVisible, visibleText } from "../html/visible.js";

/** How much of a body a page shows. */
export interface Overlap {
  /** All of its words, and every file and address in it. */
  isWhole: boolean;
  /** From 0 to 1, by letters. Absent if the body has too few to tell. */
  share?: number;
}

/** Short enough to find a preview that stops in mid-paragraph, and long enough not to be found by chance. */
const PIECE = /.{1,24}/gsu;
const MIN_EVIDENCE = 12;
/** A page builder's tag, which the API leaves as it was typed and the page renders. */
const SHORTCODE = /\[\/?[a-z][\w-]*(?:\s[^[\]]*)?\]/;
/** In a feed, WordPress turns emoji into images that its pages lack. */
const LINKED = css("a, img:not(.wp-smiley), iframe, video, audio, source, embed");

/** Themes and plugins change spacing, quotes and dashes. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

function textsIn(parent: ParentNode): string[] {
  return parent.children.flatMap((child) => ("children" in child ? textsIn(child) : child.data));
}

/** The longest word of an address's last part, which survives a CDN, lazy loading and another size of the image. */
function nameIn(address = ""): string {
  const last = /([^/]*)\/?$/.exec(address.replace(/[?#].*/s, "").slice(-200))?.[1] ?? "";
  return (last.replace(/-\d+x\d+\b/, "").match(/\w+/g) ?? []).sort((a, b) => b.length - a.length)[0] ?? "";
}

/** Returns a test for pieces of text, which is quick when they come in the page's own order. */
function finderIn(pageHtml: string): (letters: string) => boolean {
  const page = lettersOf(visibleText(pageHtml));
  let position = 0;
  return (letters) => {
    const next = page.indexOf(letters, position);
    if (next >= 0) position = next;
    return next >= 0 || page.includes(letters);
  };
}

export function overlap(bodyHtml: string, pageHtml: string): Overlap {
  const body = keepVisible(parse(bodyHtml));
  const isShown = finderIn(pageHtml);
  const texts = textsIn(body);
  const isWhole =
    texts.every((text) => isShown(lettersOf(text))) &&
    LINKED.all(body).every(({ attribs }) => pageHtml.includes(nameIn(attribs.src ?? attribs.href)));
  if (isWhole) return { isWhole, share: 1 };

  const pieces = texts.flatMap((text) => text.split(SHORTCODE)).flatMap((text) => lettersOf(text).match(PIECE) ?? []);
  const telling = pieces.filter((piece) => piece.length >= MIN_EVIDENCE);
  if (telling.length === 0) return { isWhole };
  return { isWhole, share: telling.filter(isShown).join("").length / telling.join("").length };
}
