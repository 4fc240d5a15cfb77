// The spelling of markdown, with no knowledge of HTML.
import { TEX_IN_TEXT } from "./tex.js";

/** Running text, the end of a paragraph, or a finished block. */
export type Part = string | { block: string };

export const BREAK: Part = { block: "" };
/** Stands for a line break until its paragraph is written. */
export const LINE_BREAK = "\u2028";

/** Only what could be read as markup, so that `snake_case`, `[sic]` and `a < b` stay as they are. */
const MARKUP =
  /[`[\]\\*_<&~](?<=`|\[(?=\^)|\](?=[(:])|\\(?![\p{L}\d])|(?<! )\*|\*(?! )|(?<![\p{L}\d])_|_(?![\p{L}\d])|<(?![ \d=])|&(?=#?\w+;)|~(?=~)|~~)/gu;
const MAY_NEED_CARE = /[`[\]\\*_<&~\t\r\n\f\u00a0\u00ad]| {2}/;
const BLOCK_MARKUP = /^(?:#{1,6}(?= |$)|>|[-+*](?= |$)|-(?=[- ]*$)|=(?==*$)|\d{1,9}(?=[.)](?: |$)))/;
const PLAIN_WORDS = /^[\p{L}\s,]*$/u;

export const escapeText = (text: string): string =>
  MAY_NEED_CARE.test(text)
    ? text
        .replaceAll("\u00ad", "")
        .replace(/[ \t\r\n\f\u00a0]{2,}|[\t\r\n\f\u00a0]/g, " ")
        .replace(MARKUP, "\\$&")
    : text;

/** In a link's text, any bracket could end it. */
export const escapeLabel = (text: string): string =>
  escapeText(text).replace(/\\.|[[\]]/g, (mark) => mark.padStart(2, "\\"));

const linesOf = (text: string): string[] => text.split(/[\n\u2028]/).flatMap((line) => line.trim() || []);

export function formula(tex: string, isBlock: boolean): Part {
  if (!tex.trim()) return "";
  if (isBlock) return { block: `$$\n${linesOf(tex).join("\n")}\n$$` };
  return `$${tex.replace(/\s+/g, " ").trim()}$`;
}

/** Adds text, in which TeX stays as it was written. */
export function addText(text: string, parts: Part[], inLink: boolean): void {
  const escaped = inLink ? escapeLabel : escapeText;
  let position = 0;
  for (const { 0: all, index, groups = {} } of /[$\\]/.test(text) ? text.matchAll(TEX_IN_TEXT) : []) {
    const block = groups.display ?? groups.display2 ?? groups.environment;
    const tex = block ?? groups.inline ?? groups.inline2 ?? "";
    if (PLAIN_WORDS.test(tex) && /\p{L}{3}/u.test(tex) && /\s/.test(tex)) continue;
    parts.push(escaped(text.slice(position, index)), formula(tex, block !== undefined));
    position = index + all.length;
  }
  parts.push(escaped(text.slice(position)));
}

/** An address as the target of a link. Parentheses are encoded unless they pair up. */
export function target(address: string): string {
  const isPaired = !/[()]/.test(address.replace(/\([^()]*\)/g, ""));
  const clean = address
    .trim()
    .replace(/[\t\r\n]/g, "")
    .replace(/[\s<>[\]\\`]/g, encodeURIComponent);
  return `(${isPaired ? clean : clean.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

/** Puts marks around a text. They do not work beside a space or a line break, so those stay outside. */
export function wrap(text: string, mark: (inner: string) => string): string {
  const inner = text.trim();
  const start = text.length - text.trimStart().length;
  return inner ? text.slice(0, start) + mark(inner) + text.slice(start + inner.length) : text;
}

/** Two parts that would read differently side by side: two spaces, `**a****b**`, or an `!` that makes a link an image. */
function meet(left: string, right: string): [string, string] {
  const [end, start] = [left.at(-1), right[0]];
  if (end === " " && start === " ") return [left, right.slice(1)];
  if (end === "!" && /^\[[^^]/.test(right)) return [`${left.slice(0, -1)}\\!`, right];
  if (end === "]" && (start === "(" || start === ":") && !left.startsWith("[^"))
    return [left.replace(/\\?\]$/, "\\]"), right];
  if (end === "]" && start === "(") return [left, ` ${right}`];
  const mark = end === start ? /^(?:\*{1,3}|~~|`)(?![*`])/.exec(right)?.[0] : undefined;
  const isSame = mark && left.endsWith(mark) && !/[\\*` ]/.test(left.at(-mark.length - 1) ?? " ");
  return isSame ? [left.slice(0, -mark.length), right.slice(mark.length)] : [left, right];
}

/** Makes one part of each stretch of running text. */
export function join(parts: Part[]): Part[] {
  const joined: Part[] = [];
  let [text, last] = ["", ""];
  for (const part of parts) {
    if (typeof part !== "string") {
      joined.push(text + last, part);
      [text, last] = ["", ""];
    } else if (part) {
      const [left, right] = meet(last, part);
      [text, last] = right ? [text + left, right] : [text, left];
    }
  }
  joined.push(text + last);
  return joined;
}

const escapeStart = (line: string): string =>
  line.trim().replace(BLOCK_MARKUP, (mark) => (/\d/.test(mark) ? `${mark}\\` : `\\${mark}`));

function paragraphs(text: string): string[] {
  if (!text.includes(LINE_BREAK)) return [escapeStart(text)];
  return text.split(/\u2028\s*\u2028/).map((lines) => lines.trim().split(LINE_BREAK).map(escapeStart).join("  \n"));
}

export const toBlocks = (parts: Part[]): string[] =>
  join(parts)
    .flatMap((part) => (typeof part === "string" ? paragraphs(part) : part.block))
    .filter(Boolean);

/** For a heading or a table's cell, which are one line. */
export const toLine = (parts: Part[], separator: string): string =>
  join(parts)
    .map((part) => (typeof part === "string" ? part : part.block))
    .flatMap((text) => (text.startsWith("$$\n") ? linesOf(text).join(" ") : linesOf(text)))
    .join(separator);

/** Puts `first` before the first line, and `rest` before the others. */
export const indent = (text: string, first: string, rest: string): string =>
  first + text.replace(/\n(?=([^\n]?))/g, (_, next: string) => `\n${next ? rest : rest.trimEnd()}`);
