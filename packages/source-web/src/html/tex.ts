import { type AnyNode, type Element, isText } from "domhandler";
import { textContent } from "domutils";
import { MathMLToLaTeX } from "mathml-to-latex";
import { css, escapeHtml, textOf } from "./dom.js";

const ANNOTATION = css('annotation[encoding$="tex" i]');
const MEANINGFUL = ["mathvariant", "open", "close", "separators", "linethickness", "notation", "accent"];

/** Well-formed, whatever the page had. */
function toXml(node: AnyNode): string {
  if (!("attribs" in node)) return isText(node) ? escapeHtml(node.data.replace(/[\p{Cc}\ufffd]/gu, " ")) : "";
  if (node.name.startsWith("annotation")) return "";
  const name = /^m[a-z]+$/.test(node.name) ? node.name : "mrow";
  const attributes = MEANINGFUL.map((key) =>
    key in node.attribs ? ` ${key}="${escapeHtml(node.attribs[key] ?? "")}"` : "",
  );
  return `<${name}${attributes.join("")}>${node.children.map(toXml).join("")}</${name}>`;
}

/** A `<math>` element's TeX: the author's if it is there. */
export function texOf(math: Element): string {
  const annotation = ANNOTATION.first(math);
  const { alttext } = math.attribs;
  // Beside MathML, the alternative text may be words to be spoken.
  const written = annotation
    ? textContent(annotation)
    : math.children.length === 0 || /[\\^_]/.test(alttext ?? "")
      ? alttext
      : "";
  if (written) return written.trim();
  try {
    return MathMLToLaTeX.convert(toXml(math)).trim() || textOf(math);
  } catch {
    // The library refuses MathML that lacks a part. Its symbols are kept apart, so that no new number is made.
    return toXml(math)
      .replace(/(<[^>]*>)+/g, " ")
      .trim();
  }
}

/** TeX that a script will typeset in the reader's browser. As in Pandoc, "$5 or $10" is not a formula. */
export const TEX_IN_TEXT = new RegExp(
  [
    String.raw`\$\$(?<display>[^$]+)\$\$`,
    String.raw`\\\[(?<display2>(?:[^\\]|\\[^[\]]|\\\\\[){1,5000}?)\\\]`,
    String.raw`(?<environment>\\begin\{(?<name>[a-z]{1,20}\*?)\}.{1,5000}?\\end\{\k<name>\})`,
    String.raw`\\\((?<inline>(?:[^\\]|\\[^()]){1,2000})\\\)`,
    String.raw`(?<![\\\w])\$(?<inline2>[^\s$](?:[^$]{0,500}[^\s$\\])?)\$(?!\w)`,
  ].join("|"),
  "gs",
);

/** Whether markdown made this emphasis out of two of a formula's underscores. `before` is the text that leads up to it. */
export function isInFormula(before: string, emphasis: Element): boolean {
  const recent = before.slice(-500);
  if (/\s$/.test(recent) || !/[$\\]/.test(recent)) return false;
  const opens = /(?:\$\$|(?<!\S)\$(?![\s\d])|\\[([])(?:[^$\\]|\\[^)\]])*$/.test(recent.replace(TEX_IN_TEXT, ""));
  return opens && /^[{\\\w]/.test(textContent(emphasis));
}
