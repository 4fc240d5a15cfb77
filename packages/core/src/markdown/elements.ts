import { HTML_BLOCK_NAME } from "./blocks.js";

/** An HTML element written in markdown, or a comment, whose name is `!--`. */
export interface Element {
  name: string;
  /** Names are in lower case, and values are as written. */
  attributes: ReadonlyMap<string, string>;
  children: Element[];
  /** Its place among all the elements, and the number of them around it. */
  index: number;
  depth: number;
  start: number;
  innerStart: number;
  innerEnd: number;
  end: number;
  /** Whether its end was written. Otherwise it ends where a browser would end it. */
  isClosed: boolean;
}

const VALUE = String.raw`"[^"]*"|'[^']*'|\{[^<>{}]*(?:\{[^<>{}]*\}\s*)?\}|[^\s"'<>\x60{][^\s"'<>\x60]*`;
/** What stands between a tag's name and its `>`, as a pattern. It forgives the slips that browsers forgive. */
export const ATTRIBUTES = String.raw`(?:(?:\s+|(?<=["'])(?:["',;]+\s*)?)[a-zA-Z_:@][\w:.-]*(?:\s*=\s*(?:${VALUE}))?){0,60}(?:(?<=["'])["',;]+)?\s*/?`;
const TAG = new RegExp(String.raw`<!--|<(/?)([a-zA-Z][\w-]*)(${ATTRIBUTES})>`, "g");
const ATTRIBUTE = new RegExp(String.raw`([\w:@.-]+)(?:\s*=\s*(${VALUE}))?`, "g");
const NO_ATTRIBUTES = new Map<string, string>();

const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
/** What a tag ends, when the closing tags are left out. */
const ENDS = new Map(
  Object.entries({
    "p table": /^p$/,
    li: /^(?:li|p)$/,
    "dt dd": /^(?:d[dt]|p)$/,
    "td th": /^(?:t[dh]|p)$/,
    tr: /^(?:t[dhr]|p|caption|colgroup)$/,
    "thead tbody tfoot": /^(?:t[dhr]|p|caption|colgroup|thead|tbody)$/,
    "rb rt rp": /^r[btp]$/,
    option: /^option$/,
  }).flatMap(([names, ended]) => names.split(" ").map((name) => [name, ended] as const)),
);

export function readAttributes(source: string): ReadonlyMap<string, string> {
  if (source.length < 2) return NO_ATTRIBUTES;
  const attributes = new Map<string, string>();
  ATTRIBUTE.lastIndex = 0;
  for (let found = ATTRIBUTE.exec(source); found; found = ATTRIBUTE.exec(source)) {
    const value = found[2] ?? "";
    attributes.set((found[1] ?? "").toLowerCase(), value[0] === '"' || value[0] === "'" ? value.slice(1, -1) : value);
  }
  return attributes;
}

/** Every element outside code, in the order of their opening tags. `masked` is the text with its code filled over. */
export function readElements(markdown: string, masked: string): Element[] {
  const elements: Element[] = [];
  if (!masked.includes("<")) return elements;
  const open: Element[] = [];
  const openCounts = new Map<string, number>();
  /** By name, the last element that ended without its closing tag, which may still come. */
  const cutShort = new Map<string, Element>();
  const neverClosed = new Set<string>();

  function pop(innerEnd: number, end = innerEnd): void {
    const element = open.pop() as Element;
    openCounts.set(element.name, (openCounts.get(element.name) ?? 0) - 1);
    element.innerEnd = innerEnd;
    element.end = end;
    element.isClosed = end > innerEnd;
    if (!element.isClosed) cutShort.set(element.name, element);
  }

  function close(name: string, start: number, end: number): void {
    if (openCounts.get(name)) {
      for (let top = open.at(-1); top && top.name !== name; top = open.at(-1)) {
        // An inline element's end does not end a block inside it.
        pop(HTML_BLOCK_NAME.test(top.name) && !HTML_BLOCK_NAME.test(name) ? markdown.length : start);
      }
      pop(start, end);
      return;
    }
    const late = cutShort.get(name);
    if (late) Object.assign(late, { innerEnd: start, end, isClosed: true });
    cutShort.delete(name);
  }

  /** Comments, scripts and styles hold no tags and no markdown. */
  function closeRawText(element: Element): void {
    const closing = element.name === "!--" ? /--!?>/g : new RegExp(`</${element.name}\\s*>`, "gi");
    closing.lastIndex = element.name === "!--" ? element.start + 2 : element.innerStart;
    const found = !neverClosed.has(element.name) && closing.exec(markdown);
    if (found) {
      Object.assign(element, { innerEnd: found.index, end: closing.lastIndex, isClosed: true });
      TAG.lastIndex = closing.lastIndex;
    } else neverClosed.add(element.name);
  }

  TAG.lastIndex = 0;
  for (let tag = TAG.exec(masked); tag; tag = TAG.exec(masked)) {
    const { 1: slash, 2: written = "!--", 3: source = "", index: start } = tag;
    const name = written.toLowerCase();
    const innerStart = TAG.lastIndex;
    if (slash) {
      close(name, start, innerStart);
      continue;
    }
    for (const ended = ENDS.get(name); ended?.test(open.at(-1)?.name ?? "");) pop(start);
    const isEmpty = VOID.test(name) || source.endsWith("/");
    const end = isEmpty ? innerStart : markdown.length;
    const attributes = readAttributes(source);
    const element = {
      name,
      attributes,
      children: [],
      index: elements.length,
      depth: open.length,
      start,
      innerStart,
      innerEnd: end,
      end,
      isClosed: isEmpty,
    };
    elements.push(element);
    open.at(-1)?.children.push(element);
    if (name === "!--" || name === "script" || name === "style") closeRawText(element);
    else if (!isEmpty) {
      open.push(element);
      openCounts.set(name, (openCounts.get(name) ?? 0) + 1);
    } else if (!VOID.test(name)) cutShort.set(name, element);
  }
  return elements;
}
