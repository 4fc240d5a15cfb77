import { hidesContent, maskCode, readAttributes } from "@blogmcp/core/markdown";
import { NOTICE_KIND, notice } from "./render.js";

/** `{: .a}` is kramdown's. Without the colon it is Hugo's and Pandoc's, and is taken only if it names a class or hides. */
const ATTRIBUTE_LIST =
  /\{:(?:[^{}\n:][^{}\n]{0,300}|:\w[^{}\n]{0,300})\}|\{ ?(?:\.[a-z]|class=|style=|hidden\b|data-blogmcp-ignore)[^{}\n]{0,300}\}/g;
/** A link, emphasis, or code as `maskCode` leaves it. */
const SPAN_BEFORE = /(?:!?\[[^[\]]*\](?:\([^()]*\))?|(\*\*?|__?)[^*_]+\1|\p{Cc}+)$/u;

/** Reads `.class #id key="value"`. */
export function attributesOf(list: string): Map<string, string> {
  const classes: string[] = [];
  const rest = list.replace(/"[^"]*"|'[^']*'|(?<!\S)([.#])([\w.:-]+)/g, (whole, mark, name: string) => {
    if (mark === ".") classes.push(...name.split("."));
    return mark ? "" : whole;
  });
  const attributes = new Map(readAttributes(rest));
  if (classes.length > 0) attributes.set("class", [...classes, attributes.get("class") ?? ""].join(" ").trim());
  return attributes;
}

/**
 * Lowers lists of attributes. One that hides takes its block or span with it, and a callout's class becomes its label.
 * The others stay as text, unless the site's markdown is known to read them.
 */
export function lowerAttributes(text: string, isKramdown: boolean): string {
  if (text.search(ATTRIBUTE_LIST) < 0) return text;
  const masked = maskCode(text);
  let lowered = "";
  let position = 0;
  for (const { 0: list, index } of masked.matchAll(ATTRIBUTE_LIST)) {
    if (index < position) continue;
    let [before, end] = [text.slice(position, index), index + list.length];
    const seen = masked.slice(position, index);
    const attributes = attributesOf(list.slice(1, -1).replace(/^:/, ""));
    const line = seen.slice(seen.lastIndexOf("\n") + 1);
    const isOwnLine = /^[ \t>]*$/.test(line) && /^[ \t]*(?:\n|$)/.test(text.slice(end, end + 40));
    const blockStart = Array.from(seen.matchAll(/\n[ \t]*\n/g), (gap) => gap.index + gap[0].length).at(-1) ?? 0;
    // On a line of its own it belongs to the block above, or else to the one below.
    const isForNext = isOwnLine && !seen.slice(blockStart).trim() && (blockStart > 0 || position === 0);
    const kind = (attributes.get("class") ?? "").split(/[ -]+/).find((word) => NOTICE_KIND.test(word));

    if (hidesContent("", attributes) || (isKramdown && /^\{: ?toc ?\}$/.test(list))) {
      const span = isOwnLine ? undefined : SPAN_BEFORE.exec(line.slice(-2000))?.[0];
      const isLeading = !isOwnLine && /^[ \t>]*(?:[-*+]|\d+\.)? *$/.test(line);
      if (isForNext || isLeading) end = endOf(masked, isForNext ? /\n[ \t]*\n|$/g : /\n(?![ \t]+\S)|$/g, end);
      else if (isOwnLine)
        lowered = blockStart > 0 ? lowered : lowered.slice(0, Math.max(0, lowered.lastIndexOf("\n\n")));
      before = before.slice(0, isOwnLine ? blockStart : before.length - (span ?? line).length);
    } else if (kind && isOwnLine) {
      const label = (block: string): string =>
        block.replace(
          /^(?:[ \t]*>[ \t]*)*(?=([`~|#-])?)/,
          (marks, other) => `${marks}${notice(kind)}${other ? "\n\n" : " "}`,
        );
      before = isForNext ? `${before}${notice(kind)}` : before.slice(0, blockStart) + label(before.slice(blockStart));
    } else if (/^\{: ?#[\w-]+ ?\}$/.test(list)) before += list.replace(/[: ]/g, "");
    else if (list[1] === ":" ? !isKramdown : !isOwnLine) before += list;
    lowered += before;
    position = end;
  }
  return lowered + text.slice(position);
}

function endOf(text: string, boundary: RegExp, from: number): number {
  boundary.lastIndex = from;
  return boundary.exec(text)?.index ?? text.length;
}
