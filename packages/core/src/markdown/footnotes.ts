import { CODE, maskCode } from "./scan.js";

/** A footnote's first line, the lines that run on from it, and its indented paragraphs. */
const FOOTNOTE =
  /^ {0,3}\[\^([^\s\]]{1,99})\]:.*(?:\n(?! {0,3}\[\^|#|```|~~~)[ \t]*\S.*|\n(?:[ \t]*\n)+(?: {4}|\t).*)*\n?/gm;
const REFERENCE = /(?<!^ {0,3})\[\^([^\s\]]{1,99})\]|\[\^([^\s\]]{1,99})\](?!:)/gm;

/** Removes the footnotes that nothing refers to. A site does not show them, and one may belong to a hidden passage. */
export function removeUnusedFootnotes(markdown: string): string {
  if (!markdown.includes("[^")) return markdown;
  const masked = maskCode(markdown);
  const used = new Set(Array.from(masked.matchAll(REFERENCE), (found) => (found[1] ?? found[2])?.toLowerCase()));
  let kept = "";
  let position = 0;
  for (const { 0: footnote, 1: label, index } of markdown.matchAll(FOOTNOTE)) {
    if (used.has(label?.toLowerCase()) || masked[index] === CODE) continue;
    kept += markdown.slice(position, index);
    position = index + footnote.length;
  }
  return kept + markdown.slice(position);
}
