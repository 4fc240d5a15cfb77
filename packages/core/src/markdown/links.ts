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

const MARK = new RegExp(String.raw`[[\]\\$${DEFINITION}]|<(?=code)`, "g");
const SKIPPED = new RegExp(String.raw`${VERBATIM}|\\.`, "y");
const DEFINITIONS = new RegExp(`${DEFINITION}+\\n?`, "y");
const BLANK_LINE = /\n[ \t]*\n/;
const INLINE_TARGET =
  /\(\s{0,9}(?:<([^<>\n]*)>|([^\s()[]*(?:(?:\[[^\s()[\]]*\]|\([^\s()]*\))[^\s()[]*)*))(\s{1,9}(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'))?\s{0,9}\)/y;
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
  /** Each `[` that is still open, with how far the output had got. */
  const open: { start: number; image: boolean; pieces: number; position: number }[] = [];
  /** How much of the source the output covers. A link that stays as it is adds nothing to either. */
  let position = 0;

  /** The target that follows the `]` just before `at`, and where it ends. */
  function targetAt(
    at: number,
    textStart: number,
  ): { href: string; title?: string; end: number; isPlain?: boolean } | undefined {
    INLINE_TARGET.lastIndex = LABEL.lastIndex = at;
    const inline = INLINE_TARGET.exec(source);
    if (inline)
      return {
        href: inline[1] ?? inline[2] ?? "",
        title: inline[3],
        end: INLINE_TARGET.lastIndex,
        isPlain: inline[1] === undefined,
      };
    const labelled = LABEL.test(masked) ? LABEL.lastIndex : at;
    const label = labelled > at + 2 ? source.slice(at + 1, labelled - 1) : source.slice(textStart, at - 1);
    const href = label.length < 1000 ? scanned.definition(label) : undefined;
    return href === undefined ? undefined : { href, end: labelled };
  }

  /** Rewrites the link, if any, whose text the `]` at `index` ends, and gives the offset to go on from. */
  function close(index: number): number {
    const opener = open.pop();
    const target = opener && targetAt(index + 1, opener.start + 1);
    if (!target) return index + 1;
    const { start, image, pieces } = opener;
    const written = source.slice(start + 1, index);
    if (written.includes("\n") && BLANK_LINE.test(written)) return index + 1;
    const isEdited = output.length > pieces;
    const text = isEdited
      ? (output.slice(pieces).join("") + source.slice(position, index)).slice(start + 1 - opener.position)
      : written;
    const result = rewrite({ text, href: target.href, image });
    if (result === target.href && target.isPlain) return target.end;
    output.length = pieces;
    output.push(source.slice(opener.position, image ? start - 1 : start));
    if (typeof result !== "string") output.push(result.replacement);
    else output.push(`${image ? "!" : ""}[${text}](${result.replace(/\s/g, encodeURI)}${target.title ?? ""})`);
    position = target.end;
    return position;
  }

  for (let next = 0; ;) {
    MARK.lastIndex = next;
    if (!MARK.test(masked)) break;
    const index = MARK.lastIndex - 1;
    const mark = masked[index];
    if (mark === "]") next = close(index);
    else if (mark === "[") {
      open.push({ start: index, image: index > next && masked[index - 1] === "!", pieces: output.length, position });
      if (open.length > MAX_DEPTH) open.shift();
      next = index + 1;
    } else {
      const pattern = mark === DEFINITION ? DEFINITIONS : SKIPPED;
      pattern.lastIndex = index;
      next = pattern.test(masked) ? pattern.lastIndex : index + 1;
      if (mark !== DEFINITION) continue;
      output.push(source.slice(position, index));
      position = next;
    }
  }
  return position === 0 ? source : output.join("") + source.slice(position);
}

export function absolute(href: string, base: string): string {
  if (/^[a-z][\w+.-]*:/i.test(href)) return href;
  try {
    return new URL(href, base).href;
  } catch {
    return href;
  }
}
