import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import type { Element } from "./elements.js";
import { formulaOf } from "./html-formula.js";
import { markdownTable } from "./html-table.js";
import { absolute } from "./links.js";
import { CODE, type Scan } from "./scan.js";
import { isShownScript } from "./unseen.js";
import { fence, link, smallDigits } from "./write.js";

/** Elements that lie deeper stay HTML, which bounds the work. */
const MAX_DEPTH = 200;
const MEDIA: Record<string, string> = {
  video: "Video",
  audio: "Audio",
  iframe: "Embed",
  embed: "Embed",
  object: "Embed",
};
const ADDRESS_ATTRIBUTES = ["data-src", "data-lazy-src", "data-original", "src", "data", "data-srcset", "srcset"];
const LOWERED = /^(?:table|pre|img|video|audio|iframe|embed|object|script|math|su[bp]|ruby|r[btp]|llm-only)$/;
const LINKING = /^(?:a|img|source|video|audio|iframe)$/;
/** Attributes that cost tokens and say nothing, unless they strike the text out. */
const LOOKS = /\s(?:style|target|rel)=(?:"(?![^"]*line-through)[^"]*"|'(?![^']*line-through)[^']*')/g;
const SIDENOTE = /(?:^|\s)(?:side|margin)-?note(?!\S)/;
const LINE_NUMBER = /(?:^|\s)(?:lnt?|line-?nos?|line-?number|line-numbers-rows|gutter|code-annotation-anchor)(?!\S)/;
const CELL_BREAK = /<\/?(?:p|div|br|[ou]l|li)(?: [^<>]*|\/)?>/gi;

type Edit = [text: string, end: number] | undefined;

const classOf = (element?: Element): string => element?.attributes.get("class") ?? "";

/** A lazy element's `src` is only a stand-in, and a video's address may be in a child. */
function addressOf(element: Element): string | undefined {
  for (const { attributes } of [element, ...element.children]) {
    for (const name of ADDRESS_ATTRIBUTES) {
      const value = attributes.get(name)?.trim();
      if (!value || /^(?:data|about):/i.test(value)) continue;
      return decodeHTMLAttribute(name.endsWith("srcset") ? value.replace(/,?\s.*/s, "") : value);
    }
  }
  return undefined;
}

/**
 * Turns raw HTML into markdown where its meaning would be lost with its tags: tables, code, formulas, ruby, sidenotes,
 * images and players. Other tags stay, with absolute links and without their styles.
 */
export function lowerHtml({ markdown, masked, marginAt }: Scan, elements: Element[], base: string): string {
  const inner = (element: Element): string => markdown.slice(element.innerStart, element.innerEnd);
  const withoutMargin = (text: string, { start }: Element): string =>
    text.replaceAll(`\n${marginAt(start)}`, "\n").replace(/\n[ >]*$/, "");

  /** The elements inside this one, at any depth. */
  function* within({ index, innerEnd }: Element): Generator<Element> {
    for (let next = elements[++index]; next && next.start < innerEnd; next = elements[++index]) yield next;
  }

  /** A range of the text, in which `edit` may give the text for each element and the offset where it stops. */
  function rewrite(from: number, to: number, inside: Iterable<Element>, edit: (element: Element) => Edit): string {
    let text = "";
    let position = from;
    for (const element of inside) {
      const edited = element.start >= position && edit(element);
      if (!edited) continue;
      text += markdown.slice(position, element.start) + edited[0];
      position = edited[1];
    }
    return text + markdown.slice(position, to);
  }

  const content = (element: Element, edit = lower): string =>
    rewrite(element.innerStart, element.innerEnd, within(element), edit);

  /** Leaves the characters of code, without line numbers. A tag that never closes is code, as in `Vec<T>`. */
  function unwrap(element: Element): Edit {
    if (!element.isClosed || element.depth > MAX_DEPTH) return undefined;
    const isNumber = element.name !== "code" && LINE_NUMBER.test(classOf(element));
    return [element.name === "br" ? "\n" : isNumber ? "" : content(element, unwrap), element.end];
  }

  function cellText(cell: Element): string | undefined {
    if (/<(?:table|pre|h\d)\b|\n[ \t>]*(?:```|~~~)/i.test(inner(cell))) return undefined;
    const parts = withoutMargin(content(cell), cell).split(CELL_BREAK);
    return parts
      .map((part) => part.replace(/\s+/g, " ").trim())
      .filter(Boolean)
      .join("<br>");
  }

  function block(element: Element): string | undefined {
    const { name, attributes, children } = element;
    if (name === "table") return markdownTable(element, cellText);
    const isDiagram = (name === "pre" || name === "div") && /(?:^|\s)mermaid(?!\S)/.test(classOf(element));
    if ((name !== "pre" && !isDiagram) || masked.slice(element.start, element.end).includes(`\n${CODE.repeat(3)}`))
      return undefined;
    const source = isDiagram && children[0]?.name !== "code" ? inner(element) : content(element, unwrap);
    const named = /\b(?:lang(?:uage)?-|brush: ?)([\w+#-]+)/.exec(`${classOf(children[0])} ${classOf(element)}`)?.[1];
    const language =
      named ?? children[0]?.attributes.get("data-lang") ?? attributes.get("data-lang") ?? attributes.get("lang");
    if (!source.trim()) return "";
    return fence(decodeHTML(withoutMargin(source, element)), isDiagram ? "mermaid" : (language ?? ""));
  }

  function inline(element: Element): string | undefined {
    const { name, attributes } = element;
    const label = (attributes.get("alt") ?? attributes.get("title") ?? "").replace(/\s+/g, " ");
    if (name === "img" || Object.hasOwn(MEDIA, name)) {
      const address = addressOf(element);
      if (name === "img") return address ? `!${link(label, address)}` : label;
      return address && link(label || (MEDIA[name] ?? ""), address);
    }
    if (name === "script" && attributes.has("src"))
      return link("Gist", addressOf(element)?.replace(/\.js\b/, "") ?? "");
    if (name === "math" || isShownScript(element)) return formulaOf(element, markdown);
    if (name === "sup" || name === "sub") return smallDigits(inner(element), name);
    if (name === "rp" || /\bmargin-toggle\b/.test(classOf(element))) return "";
    if (name === "rt") return `(${content(element).trim()})`;
    if (/^(?:ruby|rb|llm-only)$/.test(name) || (name === "span" && /^(?:katex|math)\b/.test(classOf(element))))
      return content(element);
    return SIDENOTE.test(classOf(element)) ? ` (${content(element).trim()})` : undefined;
  }

  function withAbsoluteLink(tag: string): string {
    return tag.replace(/(\s(?:href|src)=)(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi, (_all, key, ...values: string[]) => {
      const href = values[0] ?? values[1] ?? values[2] ?? "";
      return /^data:/i.test(href) ? "" : `${key}"${absolute(href, base).replaceAll('"', "%22")}"`;
    });
  }

  /** Sets lines apart from what surrounds the element, within the same list item or quote. */
  function setApart(lines: string, { start, end }: Element): Edit {
    const margin = marginAt(start);
    const gap = `\n${margin.trimEnd()}\n${margin}`;
    const lineStart = start - margin.length;
    const isFirst = /(?:^|\n[ \t>]*\n)$/.test(markdown.slice(Math.max(0, lineStart - 40), Math.max(0, lineStart)));
    // The indent of a tag that follows would now make it code.
    const [space = ""] = /^[ \t]*(?:\n[ \t>]*(?=<))?/.exec(markdown.slice(end, end + 200)) ?? [];
    const rest = markdown.slice(end + space.length, end + 400);
    const after = /^(?:$|\n[ \t>]*(?:\n|$))/.test(rest) ? "" : rest[0] === "\n" ? `\n${margin.trimEnd()}` : gap;
    return [(isFirst ? "" : gap) + lines.replaceAll("\n", `\n${margin}`) + after, end + space.length];
  }

  function lower(element: Element): Edit {
    const { name, start, innerStart } = element;
    const mayChange = LOWERED.test(name) || element.attributes.has("class");
    if (mayChange && (element.isClosed || /^r[btp]$/.test(name)) && element.depth < MAX_DEPTH) {
      const lines = block(element);
      if (lines !== undefined) return setApart(lines, element);
      const text = inline(element);
      if (text !== undefined) return [text, element.end];
    }
    if (element.attributes.size === 0) return undefined;
    const tag = markdown.slice(start, innerStart).replace(LOOKS, "");
    return [LINKING.test(name) ? withAbsoluteLink(tag) : tag, innerStart];
  }

  return rewrite(0, markdown.length, elements, lower);
}
