/** Receives the blocks of a text in order. Each range covers whole lines, without the last line break. */
export interface BlockListener {
  code(start: number, end: number): void;
  /** A paragraph, a table row or a heading. */
  prose(start: number, end: number): void;
  definition(start: number, end: number, label: string, href: string): void;
  /** Only those outside lists and quotes. */
  heading(start: number, end: number, level: number, text: string): void;
  /** From `start` on, a line must begin with `margin` to stay in the same list items and quotes. */
  margin(start: number, margin: string): void;
}

interface Container {
  /** How far a list item's or footnote's lines are indented; 0 for a quote. */
  indent: number;
  margin: string;
}

const MAX_DEPTH = 32;
const MAY_OPEN_BLOCK = new Uint8Array(128).map((_, code) =>
  Number(/[-+*_=#>`~<[|$\\\d]/.test(String.fromCharCode(code))),
);
const LIST_MARKER = /(?:[-+*]|\d{1,9}[.)])(?![^ \t\n])/y;
const MAY_INTERRUPT = /(?:[-+*]|0*1[.)])[ \t]+\S/y;
const FOOTNOTE = /\[\^[^\s\]]{1,99}\]:/y;
const RULE = /([-*_])[ \t]*\1[ \t]*\1(?:\1|[ \t])*(?![^\n])/y;
const UNDERLINE = /(?:=+|-+)[ \t]*(?![^\n])/y;
const HASHES = /#{1,6}(?![^ \t\n])/y;
const FENCE = /`{3,}(?=[^`\n]*(?![^\n]))|~{3,}/y;
const CLOSING_FENCE = /(?:`{3,}|~{3,})(?=[ \t]*(?![^\n]))/y;
const DISPLAY_MATH = /\$\$(?:[^$`\n]|\n(?![ \t>]*\n))+\$\$|\\\[\n(?:[^\\`\n]|\\[^[\]]|\n(?![ \t>]*\n))+\\\]/y;
const DEFINITION =
  /\[((?:[^[\]\\\n]|\\.|\n(?![ \t]*\n)){1,999})\]:[ \t]*(?:\n[ \t]*)?(?:<([^<>\n]*)>|([^\s<]\S*))(?:(?:[ \t]+|[ \t]*\n[ \t]*)(?:"(?:[^"\\\n]|\\.|\n(?![ \t]*\n))*"|'(?:[^'\\\n]|\\.|\n(?![ \t]*\n))*'|\((?:[^()\\\n]|\\.|\n(?![ \t]*\n))*\)))?[ \t]*(?![^\n])/y;

const BLOCK_NAMES =
  "address|article|aside|blockquote|body|caption|center|col|colgroup|d[dlt]|details|dialog|div|fieldset|figcaption|figure|footer|form|h[1-6r]|head|header|html|iframe|legend|li|link|main|menu|nav|[ou]l|optgroup|option|p|param|search|section|summary|table|t[dhr]|tbody|tfoot|thead|title|track";
export const HTML_BLOCK_NAME = new RegExp(`^(?:${BLOCK_NAMES})$`);
const LONE_TAG =
  /<(?:[a-z][a-z\d-]*(?:[ \t]+[a-z_:][\w:.-]*(?: *= *(?:[^\s"'=<>`]+|'[^'\n]*'|"[^"\n]*"))?)* *\/?|\/[a-z][a-z\d-]* *)>[ \t]*(?![^\n])/iy;
/** Those without a closing pattern end at a blank line. */
const HTML_BLOCKS: [opening: RegExp, closing?: RegExp][] = [
  [/<(?:script|pre|style|textarea)(?![^\s>])/iy, /<\/(?:script|pre|style|textarea)>/i],
  [/<!--/y, /-->/],
  [/<\?/y, /\?>/],
  [/<!\[CDATA\[/y, /\]\]>/],
  [/<![a-z]/iy, />/],
  [new RegExp(String.raw`</?(?:${BLOCK_NAMES})(?=[\s>]|/>|$)`, "iy")],
  [LONE_TAG],
];
/** The last line of some HTML that plainly goes on: it is indented, or it opens a wrapper. */
const UNFINISHED_HTML = /^(?:[ \t]{2}|\t)(?!.*<\/summary>)|^<(?:div|section|figure|table|[ou]l)\b[^<]*$/i;

/**
 * Reads CommonMark's block structure from text whose lines end in `\n`. It looks only at the start of each line,
 * which makes it several times faster than a full parser; the tests hold it to the reference parser's answers. Beyond
 * CommonMark it knows footnotes, table rows and display math, and that indented HTML may hold a blank line.
 */
export function readBlocks(text: string, listener: BlockListener): void {
  const containers: Container[] = [];
  let leaf: "none" | "prose" | "fence" | "html" = "none";
  let leafStart = 0;
  let fence = "";
  let htmlEnd: RegExp | undefined;
  let lastHtmlLine = "";
  let mathEnd = 0;
  let isEmptyItem = false;

  let start = 0;
  let end = 0;
  /** The line's next character that is not a space, that character's column, and the columns that containers took. */
  let at = 0;
  let column = 0;
  let taken = 0;

  function advance(length: number): void {
    at += length;
    column += length;
    for (let code = text.charCodeAt(at); code === 32 || code === 9; code = text.charCodeAt(++at)) {
      column += code === 9 ? 4 - (column % 4) : 1;
    }
  }

  /** The length of the pattern's match at the current character, or 0. */
  function match(pattern: RegExp): number {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex - at : 0;
  }

  function takeQuoteMark(): boolean {
    if (text[at] !== ">" || column - taken > 3) return false;
    taken = column + 1;
    advance(1);
    if (column > taken) taken++;
    return true;
  }

  function endLeaf(): void {
    if (leaf === "prose") listener.prose(leafStart, start - 1);
    else if (leaf === "fence") listener.code(leafStart, start - 1);
    leaf = "none";
  }

  /** Ends the open block and all but `depth` containers, and opens a container if given its indent. */
  function startBlock(depth: number, indent?: number): void {
    endLeaf();
    leafStart = start;
    if (depth === containers.length && indent === undefined) return;
    while (containers.length > depth) containers.pop();
    const outer = containers.at(-1)?.margin ?? "";
    if (indent !== undefined) containers.push({ indent, margin: outer + (" ".repeat(indent) || "> ") });
    listener.margin(start, containers.at(-1)?.margin ?? "");
  }

  /** Steps over the mark of a new quote, list item or footnote, and gives its indent. */
  function takeContainerMark(interrupts: boolean): number | undefined {
    if (takeQuoteMark()) return 0;
    const footnote = text[at] === "[" ? match(FOOTNOTE) : 0;
    const length = footnote || match(LIST_MARKER);
    if (!length || match(RULE) || (interrupts && !footnote && !match(MAY_INTERRUPT))) return undefined;
    const before = taken;
    const after = column + length;
    advance(length);
    isEmptyItem = at === end;
    taken = footnote || (!isEmptyItem && column - after < 5) ? column : after + 1;
    return footnote ? 4 : taken - before;
  }

  function readHtmlLine(): void {
    lastHtmlLine = htmlEnd ? "" : text.slice(start, end);
    leaf = htmlEnd?.test(text.slice(at, end)) ? "none" : "html";
  }

  /** Reads the line as the start of a block other than a paragraph, if it is one. */
  function readLeaf(depth: number): boolean {
    const mark = text[at];
    let length = 0;
    if (leaf === "prose" && depth === containers.length && match(UNDERLINE)) {
      if (depth === 0) listener.heading(leafStart, end, mark === "=" ? 1 : 2, text.slice(leafStart, start).trim());
      endLeaf();
    } else if (mark === "#") {
      length = match(HASHES);
      if (!length) return false;
      startBlock(depth);
      const words = text.slice(at + length, end).trimEnd();
      if (depth === 0) listener.heading(start, end, length, words.replace(/[ \t]#+$/, "").trim());
      listener.prose(start, end);
    } else if (mark === "`" || mark === "~") {
      length = match(FENCE);
      if (!length) return false;
      startBlock(depth);
      leaf = "fence";
      fence = text.slice(at, at + length);
    } else if (mark === "<") {
      const kind = HTML_BLOCKS.find((block) => match(block[0]));
      if (!kind || (kind[0] === LONE_TAG && leaf === "prose")) return false;
      startBlock(depth);
      htmlEnd = kind[1];
      readHtmlLine();
    } else if (mark === "[") {
      DEFINITION.lastIndex = at;
      const found = leaf === "prose" ? null : DEFINITION.exec(text);
      if (!found?.[1]?.trim() || found[1][0] === "^") return false;
      startBlock(depth);
      end = DEFINITION.lastIndex;
      listener.definition(start, end, found[1], found[2] ?? found[3] ?? "");
    } else if (match(RULE)) startBlock(depth);
    else {
      // A backtick in one row of a table does not pair with one in the next.
      if (mark === "|" && leaf === "prose") {
        listener.prose(leafStart, start - 1);
        leafStart = start;
      } else if (mark === "$" || mark === "\\") mathEnd = at + match(DISPLAY_MATH);
      return false;
    }
    return true;
  }

  function readLine(): void {
    let depth = 0;
    while (depth < containers.length) {
      const indent = containers[depth]?.indent ?? 0;
      if (indent === 0 ? !takeQuoteMark() : at < end && column - taken < indent) break;
      if (at === end && indent > 0 && isEmptyItem && depth === containers.length - 1) break;
      taken += indent;
      depth++;
    }
    isEmptyItem = false;
    if (leaf === "fence" && depth === containers.length) {
      if (text[at] !== fence[0] || column - taken > 3 || match(CLOSING_FENCE) < fence.length) return;
      listener.code(leafStart, end);
      leaf = "none";
      return;
    }
    if (leaf === "html" && depth === containers.length && (at < end || htmlEnd)) {
      readHtmlLine();
      return;
    }
    if (start < mathEnd && leaf === "prose") return;

    const htmlBefore = lastHtmlLine;
    if (at < end) lastHtmlLine = "";
    while (at < end && column - taken < 4 && MAY_OPEN_BLOCK[text.charCodeAt(at)]) {
      if (readLeaf(depth)) return;
      const indent = depth < MAX_DEPTH ? takeContainerMark(leaf === "prose" && depth === containers.length) : undefined;
      if (indent === undefined) break;
      startBlock(depth++, indent);
    }
    if (at < end && leaf === "prose") return;
    startBlock(depth);
    if (at === end) return;
    if (column - taken < 4) leaf = "prose";
    else if (text[at] === "<" && UNFINISHED_HTML.test(htmlBefore)) {
      htmlEnd = undefined;
      readHtmlLine();
    } else listener.code(start, end);
  }

  for (; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    at = start;
    column = taken = 0;
    advance(0);
    readLine();
  }
  endLeaf();
}
