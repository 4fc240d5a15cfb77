import { maskCode, removeUnseen, removeUnusedFootnotes } from "@blogmcp/core/markdown";
import type { Context, Site } from "../profile.js";
import { LINK_DEFINITION, removeComments } from "./comments.js";
import { lowerFileLinks } from "./links.js";
import { cutAtPaywall } from "./paywall.js";
import { notice } from "./render.js";
import { replaceInProse } from "./scanner.js";

const CALLOUT = /(?<=^[ >]{0,20}> ?)\[!([\w-]{1,30})(?:\|[^\]\n]{0,50})?\][+-]?/m;

const GAP = /\n(?:[ \t]*\n){2,}/g;

/** Leaves one blank line where removed tags left several. */
function closeGaps(text: string): string {
  if (text.search(GAP) < 0) return text;
  const masked = maskCode(text);
  // Blank lines within indented code are not masked, but an indent follows them.
  const isInCode = (start: number, end: number): boolean => masked[start] !== "\n" || /\s/.test(text.charAt(end));
  return text.replace(GAP, (gap, at: number) => (isInCode(at, at + gap.length) ? gap : "\n\n"));
}

/** A page's body as plain markdown, with nothing private in it. */
export function lowerBody(site: Site, context: Context): string {
  let text = site.lower(cutAtPaywall(context.page.body), context);
  if (/\]: *(#|<>) /.test(text)) text = removeComments(text, LINK_DEFINITION);
  text = removeUnusedFootnotes(removeUnseen(text));
  if (text !== context.page.body) text = closeGaps(text);
  if (text.includes("[!")) text = replaceInProse(text, CALLOUT, ([, kind = ""]) => notice(kind));
  return lowerFileLinks(text, context)
    .replace(/^\s*\n/, "")
    .trimEnd();
}
