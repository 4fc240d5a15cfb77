import { hidesContent } from "@blogmcp/core/markdown";
import { layOut } from "./layout.js";
import { type Pages, pageAt, publicHref } from "./links.js";
import { decodeEntities, type Literals } from "./literals.js";

interface Element {
  name: string;
  attributes: Record<string, string>;
  /** Its content, with inner tags already rendered. */
  text: string;
  /** The indent of the line that it opens on. */
  indent: string;
  /** The cells of a row, or the rows of a table. */
  parts: string[][];
}

const TOKEN = /\\.|\n[ \t]*|<(\/?)([a-z][\w-]*)((?:\s+[\w-]+(?:="[^"]*")?)*)\s*(\/?)>/g;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)")?/g;
/** Typed in Notion's editor, this tag arrives escaped, and it may open in one block and close in another. */
const OPT_OUT = /(?:\\?<|&lt;)(\/?)llm-exclude(?:\\?>|&gt;)/gi;
const EMPHASIS: Record<string, string> = { b: "**", i: "*", s: "~~" };
const MEDIA = ["image", "video", "audio", "file", "pdf", "embed", "bookmark", "link-preview", "unknown"];
const CONTAINERS = /^(?:p|ul|ol|details|columns?|tabs|synced-block(?:-reference)?)$/;

const isHidden = ({ name, attributes }: Element): boolean => hidesContent(name, new Map(Object.entries(attributes)));
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const escapeText = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|]/g, "\\$&");
const prefixLines = (text: string, prefix: string): string => prefix + text.replaceAll("\n", `\n${prefix}`);

/** Spaces go outside the marks, where markdown needs them. */
function emphasise(text: string, mark: string): string {
  const core = text.trim();
  return core ? text.replace(core, () => mark + core + mark) : text;
}

const bold = (text: string): string => emphasise(text.replaceAll("**", ""), "**");

function table(rows: string[][], hasHeader: boolean): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, column) => cells[column] ?? "").join(" | ")} |`;
  const [header = [], ...body] = hasHeader ? rows : [[], ...rows];
  return width > 0 ? [header, Array(width).fill("---"), ...body].map(line).join("\n") : "";
}

/** The markdown for a tag that holds blocks, or `undefined` for any other. */
function renderBlock({ name, attributes, text, parts }: Element, parent: Element): string | undefined {
  const titled = (title: (first: string) => string): string => layOut(text).replace(/^.+/, title);
  const item = (marker: string): string => marker + prefixLines(layOut(text), "   ").trimStart();
  const level = /^h([1-6])$/.exec(name === "toggle" ? (attributes.heading ?? "") : name)?.[1];

  if (level) return titled((first) => `${"#".repeat(Number(level))} ${first}`);
  if (name === "toggle" || name === "summary") return titled(bold);
  if (name === "tab") {
    const label = attributes.title ?? attributes.label ?? attributes.name;
    return label ? `**${escapeText(label)}**\n\n${layOut(text)}` : titled(bold);
  }
  if (name === "callout" || name === "quote") {
    // A callout's emoji is its only label. An uploaded icon's address is private.
    const icon = /^\p{Extended_Pictographic}\P{ASCII}{0,10}$/u.exec(attributes.icon ?? "")?.[0];
    const label = (first: string): string => `${icon}${/^(?:[-*#>|\0]|\d+\.)/.test(first) ? "\n\n" : " "}${first}`;
    return prefixLines(icon ? titled(label) : layOut(text), "> ");
  }
  if (name === "li") return item(parent.name === "ol" ? `${parent.parts.push([])}. ` : "- ");
  if (name === "todo") return item(attributes.checked === "true" ? "- [x] " : "- [ ] ");
  if (name === "table") return table(parts, attributes["header-row"] === "true");
  return CONTAINERS.test(name) ? layOut(text) : undefined;
}

function renderInline({ name, attributes, text }: Element, pages: Pages, literals: Literals): string {
  const { url = "", source, src, start, end } = attributes;
  const mark = EMPHASIS[name];
  if (mark) return emphasise(text, mark);
  if (name === "span" || name === "u") return text;
  if (name === "br") return literals.mark("  \n");
  if (name === "equation") return literals.mark(`$$\n${text.trim()}\n$$`);
  if (name === "date" || name === "mention-date") {
    return [start, attributes["start-time"] ?? attributes.startTime, end && `to ${end}`].filter(Boolean).join(" ");
  }
  if (MEDIA.includes(name)) {
    const href = [source, src, url].find((address) => address?.includes(":") && publicHref(address, pages));
    const caption = oneLine(text);
    if (!href) return caption && !pageAt(source ?? url, pages) ? `(${name}: ${caption})` : "";
    return `${name === "image" ? `![${caption}` : `[${caption || escapeText(href)}`}](<${href}>)`;
  }
  if (name === "mention-user" || url.startsWith("user:")) return oneLine(text);
  // What remains points at a page or is private, like meeting notes. A tag that Notion adds later may be either.
  const page = /^(?:page|mention)/.test(name) ? pageAt(url, pages) : undefined;
  if (page) return page.url ? `[${escapeText(page.title)}](<${page.url}>)` : "";
  return name === "mention" && /^https?:/.test(url) && publicHref(url, pages)
    ? `[${oneLine(text) || url}](<${url}>)`
    : "";
}

function withoutOptOuts(markdown: string): string {
  let depth = 0;
  const parts = markdown.split(OPT_OUT).filter((part, i) => {
    if (i % 2 === 1) depth = Math.max(0, depth + (part ? -1 : 1));
    return i % 2 === 0 && depth === 0;
  });
  return parts.join("");
}

/** Replaces Notion's tags with markdown, innermost first. A `<` in the author's own text arrives escaped. */
export function renderTags(source: string, pages: Pages, literals: Literals): string {
  const markdown = withoutOptOuts(source);
  const root: Element = { name: "", attributes: {}, text: "", indent: "", parts: [] };
  const open: Element[] = [];
  const lastClosing = new Map([...markdown.matchAll(/<\/([\w-]+)\s*>/g)].map((match) => [match[1], match.index]));
  let indent = "";
  let position = 0;

  function close(): void {
    const element = open.pop() as Element;
    if (isHidden(element)) return;
    const parent = open.at(-1) ?? root;
    if (element.name === "td" || element.name === "th") {
      const flatten = (text: string): string => text.replace(/ {0,2}\n/g, " ").replace(/\\?\|/g, "\\|");
      parent.parts.push([literals.edit(flatten(element.text.trim()), flatten)]);
      const grandparent = open.at(-2);
      if (element.name === "th" && grandparent?.parts.length === 0) grandparent.attributes["header-row"] = "true";
    } else if (element.name === "tr") parent.parts.push(element.parts.flat());
    else {
      const block = renderBlock(element, parent);
      if (block === undefined) parent.text += renderInline(element, pages, literals);
      else parent.text += `\n\n${prefixLines(block, element.indent)}\n\n${element.indent}`;
    }
  }

  for (const { 0: token, 1: closing, 2: tag, 3: rawAttributes = "", 4: empty, index } of markdown.matchAll(TOKEN)) {
    (open.at(-1) ?? root).text += markdown.slice(position, index) + (tag ? "" : token);
    position = index + token.length;
    if (token[0] === "\n") indent = token.slice(1);
    if (!tag) continue;
    const name = tag.replaceAll("_", "-");
    if (closing) {
      const depth = open.findLastIndex((element) => element.name === name);
      while (depth >= 0 && open.length > depth) close();
      continue;
    }
    const pairs = [...rawAttributes.matchAll(ATTRIBUTE)].map(([, key, value = ""]) => [key, decodeEntities(value)]);
    const element = { name, attributes: Object.fromEntries(pairs), text: "", indent, parts: [] };
    open.push(element);
    // A tag that never closes, such as `<br>`, must not take the rest of the page with it.
    if (empty || ((lastClosing.get(tag) ?? -1) < index && !isHidden(element))) close();
  }
  (open.at(-1) ?? root).text += markdown.slice(position);
  while (open.length > 0) close();
  return root.text;
}
