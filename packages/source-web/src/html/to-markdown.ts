import { codeSpan, fence, smallDigits } from "@blogmcp/core/markdown";
import { type ChildNode, type Element, isText } from "domhandler";
import { textContent } from "domutils";
import { resolver } from "../urls.js";
import { isCallout, takeLabel } from "./callouts.js";
import { isCodeBlock, isLanguageLabel, isNumberColumn, readCode } from "./code.js";
import { closest, css, outermost, parentOf, parse, partsIn, remove, textOf } from "./dom.js";
import { HEADING, headingId, isPermalink } from "./headings.js";
import {
  addText,
  BREAK,
  formula,
  indent,
  join,
  LINE_BREAK,
  type Part,
  target,
  toBlocks,
  toLine,
  wrap,
} from "./markdown.js";
import { writeMedia } from "./media.js";
import { findFootnotes, isReference, SIDENOTE, SIDENOTE_MARK } from "./notes.js";
import { isHeader, isLayout, rowsOf, writeTable } from "./tables.js";
import { isInFormula, texOf } from "./tex.js";
import { keepVisible } from "./visible.js";

interface Context extends ReturnType<typeof findFootnotes> {
  resolve(address: string): string;
  /** The marks that are open, such as `**`, and `[` for a link. */
  marks: string[];
  /** How many lists and quotations are open. */
  depth: number;
  inHeading?: boolean;
}

/** Each level lengthens every line within it. */
const MAX_INDENTS = 12;
const BLOCK = css(
  `p, div, section, article, main, aside, header, footer, nav, figure, figcaption, caption, details, summary, dl, dt, dd,
  address, center, form, fieldset, legend, hgroup, pre, ul, ol, li, blockquote, tr, td, th, h1, h2, h3, h4, h5, h6`,
);
const MARKS = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*", del: "~~", s: "~~", strike: "~~" }));
const LIST = css("ul, ol");
/** What a script needs around a player, a card or a block of code. */
const CONTROLS = css(
  ".kg-video-player-container, .kg-audio-player, .kg-audio-thumbnail, .kg-bookmark-metadata, .kg-bookmark-thumbnail, .highlight-tools, .copy-code, .copy-button, .line-numbers-wrapper, .vp-tab-title",
);
/** A heading in these does not begin a part of the post. */
const ASIDE = css("a[href], figure");
const ITEM = css("li");
const LINK = css("a[href]");
const LINE_END = css("br");
const READING = css("rt");

function partsOf(nodes: ChildNode[], context: Context, parts: Part[] = []): Part[] {
  // TeX may run over line breaks, and a word over several rubies.
  let [text, reading] = ["", ""];
  const inLink = context.marks.includes("[");
  for (const node of nodes) {
    const isRuby = "attribs" in node && node.name === "ruby";
    if (reading && !isRuby) [text, reading] = [`${text}(${reading})`, ""];
    if (isText(node)) text += node.data;
    else if (!("attribs" in node)) continue;
    else if (node.name === "br") text += LINE_BREAK;
    else if (node.name === "em" && isInFormula(text, node)) text += `_${textContent(node)}_`;
    else {
      if (text) addText(text, parts, inLink);
      text = "";
      if (isRuby) reading += READING.all(node).map(textOf).join("");
      write(node, context, parts);
    }
  }
  if (text || reading) addText(reading ? `${text}(${reading})` : text, parts, inLink);
  return parts;
}

const nested = (element: Element, context: Context): string[] =>
  toBlocks(partsOf(element.children, { ...context, depth: context.depth + 1 }));

/** Marks each run of text in the element. A mark that is already open is not opened again. */
function marked(element: Element, context: Context, key: string, mark: (text: string) => string): Part[] {
  if (context.marks.includes(key)) return partsOf(element.children, context);
  const parts = join(partsOf(element.children, { ...context, marks: [...context.marks, key] }));
  const markLines = (text: string): string => text.replace(/[^\u2028]+/g, (line) => wrap(line, mark));
  return parts.map((part) => (typeof part === "string" ? markLines(part) : part));
}

function link(element: Element, context: Context): Part[] {
  const { href = "" } = element.attribs;
  const label = context.references.get(element);
  if (label) return [`[^${label}]`];
  if (isPermalink(element)) return [];
  // The mark of a note that is not on the page would run into the word or number before it.
  if (isReference(element) && /^\d+$/.test(textOf(element)) && parentOf(element)?.name !== "sup") {
    return [`[${smallDigits(textOf(element), "sup")}]${target(context.resolve(href))}`];
  }
  if (/^\s*(javascript:|#?$)/i.test(href) || (context.inHeading && href.startsWith("#"))) {
    return partsOf(element.children, context);
  }
  // Markdown has no link around blocks, so a card's first line takes it.
  let lines = 0;
  return marked(element, context, "[", (text) => (lines++ > 0 ? text : `[${text}]${target(context.resolve(href))}`));
}

function list(element: Element, start: number | undefined, step: number, context: Context): Part[] {
  const written: string[] = [];
  const parts: Part[] = [];
  let number = start;
  let marker = "";
  const items = element.children.flatMap((child): ChildNode[] => {
    const strays = "attribs" in child && !LIST.matches(child) ? partsIn(child, ITEM, LIST) : [];
    remove(strays);
    return [child, ...strays];
  });
  for (const item of items) {
    const isItem = "attribs" in item && item.name === "li" && !context.notes.has(item);
    const blocks = isItem ? nested(item, context) : toBlocks(partsOf([item], { ...context, depth: context.depth + 1 }));
    const text = blocks
      .reduce((all, block) => `${all}${/^(- |1\. )/.test(block) ? "\n" : "\n\n"}${block}`, "")
      .trimStart();
    if (isItem && number !== undefined) number = Number.parseInt(item.attribs.value ?? "", 10) || number;
    if (isItem) marker = number === undefined ? "- " : `${number}. `;
    if (isItem && number !== undefined) number += step;
    // What stands between the items, such as a list, belongs to the one before it.
    const padding = " ".repeat(marker.length);
    if (text && (isItem || marker)) written.push(indent(text, isItem ? marker : padding, padding));
    else if (text) parts.push({ block: text });
  }
  return [...parts, { block: written.join("\n") }];
}

function table(element: Element, context: Context): Part[] {
  const rows = rowsOf(element);
  const parts = partsOf(
    element.children.filter((child) => "attribs" in child && child.name === "caption"),
    context,
  );
  if (rows.length === 0) return [BREAK, ...partsOf(element.children, context), BREAK];
  const line = (cell: Element): string =>
    toLine(partsOf(cell.children, { ...context, marks: [...context.marks, "|"] }), "<br>");
  if (!isLayout(element, rows)) return [...parts, { block: writeTable(rows, line) }];
  const headings = rows.length > 1 && isHeader(rows[0] ?? []) ? (rows.shift() ?? []).map(line) : [];
  for (const cells of rows) {
    cells.forEach((cell, x) => {
      if (headings[x]) parts.push({ block: `**${headings[x]}**` });
      write(cell, context, parts);
    });
  }
  return parts;
}

function script(element: Element, context: Context): Part[] {
  const { name } = element;
  const text = textOf(element);
  const links = LINK.all(element);
  if (links.some((cited) => context.references.has(cited))) return links.flatMap((cited) => link(cited, context));
  if (/^(st|nd|rd|th|er?|[®™])$/.test(text)) return [text];
  const digits = links.length === 0 && smallDigits(text, name === "sup" ? "sup" : "sub");
  if (digits) return [digits];
  return marked(element, context, name, (inner) => `<${name}>${inner}</${name}>`);
}

function inlineCode(element: Element, context: Context): Part[] {
  for (const lineEnd of LINE_END.all(element)) lineEnd.children = parse(" ").children;
  const code = wrap(textContent(element).replace(/\s+/g, " "), codeSpan);
  const [href] = outermost(element, LINK.matches).map(({ attribs }) => attribs.href);
  return [href && !context.marks.includes("[") ? `[${code}]${target(context.resolve(href))}` : code];
}

/** What the element is in markdown, or `undefined` if it is only its content. */
function convert(element: Element, context: Context): Part[] | undefined {
  const { name, attribs } = element;
  const mayIndent = context.depth < MAX_INDENTS && !context.inHeading;
  const note = context.notes.get(element);
  if (note && mayIndent) return [{ block: indent(nested(element, context).join("\n\n"), `[^${note}]: `, "    ") }];
  if (attribs.class !== undefined && isNumberColumn(element)) return [];
  if (isCodeBlock(element)) {
    const { code, language } = readCode(element);
    return [{ block: code && fence(code, language) }];
  }
  if (attribs.class !== undefined) {
    if (isLanguageLabel(element) || SIDENOTE_MARK.matches(element) || CONTROLS.matches(element)) return [];
    if (SIDENOTE.matches(element) && !BLOCK.matches(element) && !context.marks.includes("(")) {
      return [" ", ...marked(element, context, "(", (text) => `(${text})`)];
    }
    if (mayIndent && isCallout(element)) {
      const label = takeLabel(element, (title) =>
        toLine(partsOf(title.children, { ...context, marks: ["**"], inHeading: true }), " "),
      );
      return quotation([...(label ? [`**${label}**`] : []), ...nested(element, context)]);
    }
  }
  const mark = MARKS.get(name);
  // Google Docs wraps all that is pasted from it in a <b> that is not bold.
  if (mark && !/font-weight: ?(normal|400)/.test(attribs.style ?? ""))
    return marked(element, context, mark, (text) => mark + text + mark);
  if (HEADING.matches(element) && !context.inHeading && !context.marks.includes("|") && !closest(element, ASIDE)) {
    const text = toLine(partsOf(element.children, { ...context, inHeading: true }), " ").replace(/(?<=^| )#+$/, "\\$&");
    const id = context.depth === 0 && headingId(element);
    return [{ block: text && `${"#".repeat(Number(name[1]))} ${text}${id ? ` {#${id}}` : ""}` }];
  }
  switch (name) {
    case "a":
      return link(element, context);
    case "img":
    case "iframe":
    case "embed":
    case "video":
    case "audio":
      return [writeMedia(element, context.resolve)];
    case "math":
      return [formula(texOf(element), attribs.display === "block")];
    case "code":
    case "samp":
    case "tt":
      return outermost(element, isCodeBlock).length > 0 ? undefined : inlineCode(element, context);
    case "sup":
    case "sub":
      return context.marks.includes(name) ? undefined : script(element, context);
    case "q":
      return marked(element, context, name, (text) => `“${text}”`);
    case "label":
      return context.marks.includes("(") ? [] : undefined;
    case "rt":
      return [];
    case "button":
      if (context.inHeading) return undefined;
      // The button that unfolds an answer holds its question.
      return /accordion|collapsible|faq/.test(attribs.class ?? "")
        ? [BREAK, ...partsOf(element.children, context), BREAK]
        : [];
    case "input":
      return attribs.type === "checkbox" && closest(element, ITEM) ? ["checked" in attribs ? "[x] " : "[ ] "] : [];
    case "hr":
      return [{ block: "---" }];
    case "blockquote":
      return mayIndent ? quotation(nested(element, context)) : undefined;
    case "ul":
      return mayIndent ? list(element, undefined, 0, context) : undefined;
    case "ol": {
      const isReversed = "reversed" in attribs;
      const first = Number(
        /^\d{1,9}$/.exec(attribs.start ?? "")?.[0] ?? (isReversed ? outermost(element, ITEM.matches).length : 1),
      );
      return mayIndent ? list(element, first, isReversed ? -1 : 1, context) : undefined;
    }
    case "table":
      return mayIndent ? table(element, { ...context, depth: context.depth + 1 }) : undefined;
  }
  return undefined;
}

const quotation = (blocks: string[]): Part[] => [
  { block: blocks.length > 0 ? indent(blocks.join("\n\n"), "> ", "> ") : "" },
];

function write(element: Element, context: Context, parts: Part[]): void {
  const converted = convert(element, context);
  if (converted) {
    for (const part of converted) parts.push(part);
    return;
  }
  const isBlock = BLOCK.matches(element);
  if (isBlock) parts.push(BREAK);
  partsOf(element.children, context, parts);
  if (isBlock) parts.push(BREAK);
}

/** What a reader sees of some HTML, as markdown. A heading with an id ends in `{#id}`. Links start from `base`, if given. */
export function toMarkdown(html: string, base?: string): string {
  const document = keepVisible(parse(html));
  const context = { ...findFootnotes(document), resolve: resolver(base), marks: [], depth: 0 };
  const blocks = toBlocks(partsOf(document.children, context));
  // A rule that only sets off the title or the notes says nothing, and the first would read as front matter.
  const isSpare = (at: number): boolean => at === 0 || (blocks[at + 1] ?? "[^").startsWith("[^");
  return blocks.filter((block, at) => block !== "---" || !isSpare(at)).join("\n\n");
}
