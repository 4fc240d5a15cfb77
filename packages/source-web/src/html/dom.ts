import { compile } from "css-select";
import { type AnyNode, type ChildNode, type Document, DomHandler, Element, type ParentNode, Text } from "domhandler";
import { getInnerHTML, textContent } from "domutils";
import { Parser } from "htmlparser2";
import { squeeze } from "../text.js";

const MAX_DEPTH = 1000;
const TOO_DEEP = `(The rest is left out: its HTML nests over ${MAX_DEPTH} elements deep.)`;
/** The attribute by which an owner keeps a passage from assistants. */
export const IGNORE = "data-blogmcp-ignore";
const EXCLUDE_TAG = /<(\/?)llm-exclude(?:\s[^<>]*)?>/gi;

/**
 * Markdown often puts `<llm-exclude>` in one paragraph and its end in another, where a parser would end it early.
 * So the tags arrive as comments, and all that lies between them is marked as ignored.
 */
class Handler extends DomHandler {
  #excluding = 0;
  #marked = new Set<Element>();

  override oncomment(text: string): void {
    if (text === "llm-exclude") this.#excluding++;
    if (text !== "/llm-exclude" || this.#excluding === 0 || --this.#excluding > 0) return;
    for (const open of this.tagStack) if ("attribs" in open && this.#marked.has(open)) delete open.attribs[IGNORE];
  }

  override onopentag(name: string, attribs: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) throw new RangeError(TOO_DEEP);
    super.onopentag(name, attribs);
    if (this.#excluding === 0 || IGNORE in attribs) return;
    attribs[IGNORE] = "";
    this.#marked.add(this.tagStack.at(-1) as Element);
  }

  override ontext(text: string): void {
    if (this.#excluding === 0) super.ontext(text);
    else this.addNode(create("span", { [IGNORE]: "" }, text));
  }
}

/** Leaves out comments. Stops at a depth that would overflow the stack, and says so in the text. */
export function parse(markup: string, { xmlMode = false } = {}): Document {
  const handler = new Handler(null, { xmlMode });
  try {
    new Parser(handler, { xmlMode }).end(xmlMode ? markup : markExcluded(markup));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    handler.ontext(` ${error.message}`);
  }
  return handler.root;
}

/** Within a comment, the end of another would let the rest of it out. */
const markExcluded = (html: string): string =>
  html.search(EXCLUDE_TAG) < 0
    ? html
    : html.replace(new RegExp(`<!--.*?(?:-->|$)|${EXCLUDE_TAG.source}`, "gis"), (found, slash?: string) =>
        slash === undefined ? found : `<!--${slash}llm-exclude-->`,
      );

export function setChildren(parent: ParentNode, children: ChildNode[]): void {
  parent.children = children;
  children.forEach((child, i) => {
    child.parent = parent;
    child.prev = children[i - 1] ?? null;
    child.next = children[i + 1] ?? null;
  });
}

export function create(name: string, attribs: Record<string, string>, ...children: (ChildNode | string)[]): Element {
  const element = new Element(name, attribs);
  setChildren(
    element,
    children.map((child) => (typeof child === "string" ? new Text(child) : child)),
  );
  return element;
}

type Test = (element: Element) => boolean;

export interface Selector {
  matches: Test;
  first(within: ParentNode): Element | undefined;
  all(within: ParentNode): Element[];
}

/** A CSS selector, compiled once. Its bare tags are one look-up and its bare classes one pattern, which halves a page's cost. */
export function css(selector: string): Selector {
  const parts = selector.split(/,(?![^(]*\))/).map((part) => part.trim());
  const tags = new Set(parts.filter((part) => /^[\w-]+$/.test(part)));
  const classes = parts.filter((part) => /^\.[\w-]+$/.test(part));
  const others = parts.filter((part) => !tags.has(part) && !classes.includes(part)).join();
  const pattern = classes.length > 0 && new RegExp(`(?:^|\\s)(?:${classes.join("|").replaceAll(".", "")})(?!\\S)`);
  const rest = others && compile<AnyNode, Element>(others, { cacheResults: false });
  const matches: Test = (element) =>
    tags.has(element.name) ||
    (pattern && element.attribs.class !== undefined && pattern.test(element.attribs.class)) ||
    (rest !== "" && rest(element));
  return { matches, first: (within) => find(within, matches), all: (within) => collect(within, matches, true, []) };
}

export function find(parent: ParentNode, test: Test): Element | undefined {
  for (const child of parent.children) {
    const found = "attribs" in child && (test(child) ? child : find(child, test));
    if (found) return found;
  }
  return undefined;
}

function collect(parent: ParentNode, test: Test, nested: boolean, found: Element[]): Element[] {
  for (const child of parent.children) {
    if (!("attribs" in child)) continue;
    const passes = test(child);
    if (passes) found.push(child);
    if (nested || !passes) collect(child, test, nested, found);
  }
  return found;
}

/** The outermost elements that pass the test. */
export const outermost = (parent: ParentNode, test: Test): Element[] => collect(parent, test, false, []);

export function remove(elements: Iterable<ChildNode>): void {
  const gone = new Set(elements);
  for (const parent of new Set([...gone].flatMap((element) => element.parent ?? []))) {
    setChildren(
      parent,
      parent.children.filter((child) => !gone.has(child)),
    );
  }
}

/** Removes the outermost elements that pass the test. */
export const prune = (parent: ParentNode, test: Test): void => remove(outermost(parent, test));

/**
 * The rows and cells of a table, or the items of a list, in order. Minifiers leave out end tags, and the parser then
 * puts some parts inside the one before; those are taken out of it.
 */
export function partsIn(whole: Element, part: Selector, nested: Selector): Element[] {
  const below = (parent: Element): Element[] =>
    outermost(parent, (element) => part.matches(element) || nested.matches(element)).filter(part.matches);
  const visit = (element: Element): Element[] => {
    const inner = below(element);
    remove(inner);
    return [element, ...inner.flatMap(visit)];
  };
  return below(whole).flatMap(visit);
}

export const elementsIn = (parent: ParentNode): Element[] => parent.children.filter((child) => "attribs" in child);

export const parentOf = ({ parent }: AnyNode): Element | undefined =>
  parent && "attribs" in parent ? parent : undefined;

export function closest(element: Element, selector: Selector): Element | undefined {
  const parent = parentOf(element);
  return !parent || selector.matches(parent) ? parent : closest(parent, selector);
}

export const contains = (outer: ParentNode, node: AnyNode): boolean =>
  node === outer || (node.parent !== null && contains(outer, node.parent));

export const textOf = (node: AnyNode | undefined): string => (node ? squeeze(textContent(node)) : "");

/** About the length of the node's text, without the cost of making it. */
export function sizeOf(node: AnyNode): number {
  let size = "data" in node && node.type === "text" ? node.data.trim().length : 0;
  if ("children" in node) for (const child of node.children) size += sizeOf(child);
  return size;
}

export const htmlOf = (parent: ParentNode): string => getInnerHTML(parent, { encodeEntities: "utf8" });

export const escapeHtml = (text: string): string => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Text whose entities are still encoded, and in which `<` is only a character. */
export const decodeEntities = (text = ""): string =>
  text.includes("&") ? textOf(parse(text.replaceAll("<", "&lt;"))) : squeeze(text);
