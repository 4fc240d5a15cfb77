import { VERBATIM } from "./inline.js";
import { DEFINITION, type Scan, scan } from "./scan.js";

export interface Link {
  /** The label or alt text, as markdown. */
  text: string;
  href: string;
  image: boolean;
}

/** A new target for the link, or markdown that takes the place of the whole link. */
type Rewrite = (link: Link) => string | { replacement: string };

const MARKS = new RegExp(String.raw`!?\[|\]|${DEFINITION}+\n?|${VERBATIM}|\\.`, "g");
const BLANK_LINE = /\n[ \t]*\n|$/g;
const INLINE_TARGET =
  /\(\s{0,9}(?:<([^<>\n]*)>|((?:[^\s()[]|\[[^\s()[\]]*\]|\([^\s()]*\))*))(\s{1,9}(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'))?\s{0,9}\)/y;
const LABEL = /\[([^[\]]{0,999})\]/y;
const MAX_DEPTH = 8;

/**
 * Passes each link and image outside code and TeX through `rewrite`. Reference links become inline ones, so that any
 * part of the text stands alone. Their definitions go, and with them comments written as `[//]: # (…)`.
 */
export function rewriteLinks(markdown: string, rewrite: Rewrite): string {
  return rewriteRange(scan(markdown), 0, markdown.length, rewrite);
}

/** `rewriteLinks` for a part of a text that is already scanned. */
export function rewriteRange(scanned: Scan, from: number, to: number, rewrite: Rewrite): string {
  const source = scanned.markdown.slice(from, to);
  if (!source.includes("[")) return source;
  const masked = scanned.masked.slice(from, to);
  const output: string[] = [];
  const open: { piece: number; textStart: number; image: boolean }[] = [];
  let position = 0;
  let paragraphEnd = -1;

  /** The target that follows the `]` just before `at`, and where it ends. */
  function targetAt(at: number, textStart: number): { href: string; title?: string; end: number } | undefined {
    INLINE_TARGET.lastIndex = LABEL.lastIndex = at;
    const inline = INLINE_TARGET.exec(source);
    if (inline) return { href: inline[1] ?? inline[2] ?? "", title: inline[3], end: INLINE_TARGET.lastIndex };
    const labelled = LABEL.test(masked) ? LABEL.lastIndex : at;
    const label = labelled > at + 2 ? source.slice(at + 1, labelled - 1) : source.slice(textStart, at - 1);
    const href = label.length < 1000 ? scanned.definition(label) : undefined;
    return href === undefined ? undefined : { href, end: labelled };
  }

  for (let next = 0; ; ) {
    MARKS.lastIndex = Math.max(next, position);
    const found = MARKS.exec(masked);
    if (!found) break;
    const { 0: mark, index } = found;
    next = MARKS.lastIndex;
    if (mark[0] === "\\" || mark[0] === "$" || mark[0] === "<") continue;
    if (index > paragraphEnd) {
      open.length = 0;
      BLANK_LINE.lastIndex = index;
      paragraphEnd = BLANK_LINE.exec(masked)?.index ?? masked.length;
    }
    output.push(source.slice(position, index));
    position = index + mark.length;
    if (mark[0] === DEFINITION) continue;

    const opener = mark === "]" ? open.pop() : undefined;
    const target = opener && targetAt(position, opener.textStart);
    if (!target) {
      if (mark !== "]") open.push({ piece: output.length, textStart: position, image: mark === "![" });
      if (open.length > MAX_DEPTH) open.shift();
      output.push(mark);
      continue;
    }
    const text = output.splice(opener.piece).slice(1).join("");
    const result = rewrite({ text, href: target.href, image: opener.image });
    if (typeof result !== "string") output.push(result.replacement);
    else output.push(`${opener.image ? "!" : ""}[${text}](${result.replace(/\s/g, encodeURI)}${target.title ?? ""})`);
    position = target.end;
  }
  return output.join("") + source.slice(position);
}

export function absolute(href: string, base: string): string {
  return /^[a-z][\w+.-]*:/i.test(href) || !URL.canParse(href, base) ? href : new URL(href, base).href;
}
