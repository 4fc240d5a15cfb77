import { readBlocks } from "./blocks.js";
import { ATTRIBUTES } from "./elements.js";

export interface Heading {
  level: number;
  /** As written, with its inline markdown. */
  text: string;
  start: number;
  end: number;
}

export interface Scan {
  markdown: string;
  /** The same text with code filled over, so that a pattern matches only prose, at the same offsets. */
  masked: string;
  headings: Heading[];
  /** The target that a reference link's label stands for. */
  definition(label: string): string | undefined;
  /** What a new line must begin with to stay in the list items and quotes around this offset. */
  marginAt(offset: number): string;
}

/** Stands in `masked` for each character of code, and of an escaped `<`. */
export const CODE = "\u0001";
/** Stands in `masked` for each character of a link definition. */
export const DEFINITION = "\u0002";

const labelKey = (label: string): string =>
  label
    .trim()
    .replace(/\s{2,}|[\t\n]/g, " ")
    .toLowerCase();

/** Finds the code, headings and link definitions of markdown whose lines end in `\n`. */
export function scan(markdown: string): Scan {
  const headings: Heading[] = [];
  const definitions = new Map<string, string>();
  const margins: { start: number; margin: string }[] = [];
  let masked = "";
  const fill = (start: number, end: number, filler = CODE): void => {
    masked += markdown.slice(masked.length, start) + filler.repeat(end - start);
  };

  readBlocks(markdown, {
    code: fill,
    prose(start, end) {
      const paragraph = markdown.slice(start, end);
      if (!paragraph.includes("`") && !paragraph.includes("\\<")) return;
      findCodeSpans(paragraph, (from, to) => fill(start + from, start + to));
    },
    definition(start, end, label, href) {
      fill(start, end, DEFINITION);
      const key = labelKey(label);
      if (!definitions.has(key)) definitions.set(key, href);
    },
    heading: (start, end, level, text) => headings.push({ level, text, start, end }),
    margin: (start, margin) => margins.push({ start, margin }),
  });

  return {
    markdown,
    masked: masked + markdown.slice(masked.length),
    headings,
    definition: (label) => (definitions.size > 0 ? definitions.get(labelKey(label)) : undefined),
    marginAt(offset) {
      let low = 0;
      for (let high = margins.length; low < high;) {
        const middle = (low + high) >> 1;
        if ((margins[middle]?.start ?? 0) <= offset) low = middle + 1;
        else high = middle;
      }
      return margins[low - 1]?.margin ?? "";
    },
  };
}

/** The text with each character of its code spans and code blocks replaced by U+0001. Lines must end in `\n`. */
export function maskCode(markdown: string): string {
  return scan(markdown).masked;
}

const OPENER = new RegExp(String.raw`\\[\\\x60<]|\x60+|<!--|<[a-zA-Z][\w-]*${ATTRIBUTES}>`, "g");

/** Pairs a paragraph's backtick runs. One inside a comment or a tag opens nothing, or it could shield the next. */
function findCodeSpans(paragraph: string, found: (start: number, end: number) => void): void {
  let unpaired: Set<string> | undefined;
  OPENER.lastIndex = 0;
  for (let open = OPENER.exec(paragraph); open; open = OPENER.exec(paragraph)) {
    const mark = open[0];
    if (mark === "\\<") found(open.index, OPENER.lastIndex);
    if ((mark[0] !== "`" && mark !== "<!--") || unpaired?.has(mark)) continue;
    const end =
      mark === "<!--" ? paragraph.indexOf("-->", open.index + 2) : endOfRun(paragraph, mark, OPENER.lastIndex);
    if (end < 0) unpaired = (unpaired ?? new Set()).add(mark);
    else OPENER.lastIndex = end;
    if (end >= 0 && mark !== "<!--") found(open.index, end);
  }
}

/** Where the next run of just these backticks ends, or -1. */
function endOfRun(text: string, run: string, from: number): number {
  for (let at = text.indexOf(run, from); at >= 0;) {
    let end = at + run.length;
    if (text[end] !== "`") return end;
    while (text[end] === "`") end++;
    at = text.indexOf(run, end);
  }
  return -1;
}
