import { type AnyNode, type Element, isText } from "domhandler";
import { nextElementSibling, textContent } from "domutils";
import { css, elementsIn, parentOf } from "./dom.js";

const LINE = css("div, tr, li, details, .line, .code-line, .token-line, .giallo-l, span[data-line]");
const CODE = css("code");
const PRE = css("pre");
/** What highlighters add within a block. */
const ADDED = css(
  `button, .gutter, .rouge-gutter, .line-numbers-rows, .code-annotation-anchor, .conum, .md-annotation, .language-id,
  .twoslash-popup-container, summary, .diff-indicator, .crayon-toolbar, .crayon-info, .urvanov-syntax-highlighter-toolbar`,
);
const NUMBERS = /^[\d\s]*\d[\s:.|]*$/;
const GUTTER_CLASS = /(?:^|[\s-])(?:lnt?|gutter|line-?(?:nos?|num(?:ber)?s?))\b/i;
const UNSELECTABLE = /user-select\s*:\s*none/;
const INSERTED = /(?:^|[\s-])(?:ins|inserted|add|added)(?![a-z])/;
const DELETED = /(?:^|[\s-])(?:del|deleted|remove|removed)(?![a-z])/;

function isGutter(element: Element): boolean {
  const { name, attribs, prev } = element;
  const isFirstCell = name === "td" && nextElementSibling(element) !== null && !(prev && "attribs" in prev);
  const isMarked = GUTTER_CLASS.test(attribs.class ?? "") || UNSELECTABLE.test(attribs.style ?? "");
  // Some put the class on the whole line.
  return (isFirstCell || (isMarked && !LINE.matches(element))) && NUMBERS.test(textContent(element));
}

/** A cell or a box that only sets line numbers beside the code in the next. */
export function isNumberColumn(cell: Element): boolean {
  const next = nextElementSibling(cell);
  const isMarked = GUTTER_CLASS.test(cell.attribs.class ?? "") || (cell.name === "td" && PRE.first(cell) !== undefined);
  return isMarked && next !== null && (next.name === "pre" || !!PRE.first(next)) && NUMBERS.test(textContent(cell));
}

const CLASS_PATTERNS = [
  /(?:^|\s)(?:lang(?:uage)?[-:]|highlight-(?:source-|text-)?|brush: ?|src-)([\w+#-]+)/,
  /^(?:sourceCode(?: numberSource)?|highlight|hljs|syntaxhighlighter) +(?!highlight|numberSource)([a-z][\w+#]*)(?!\S)/,
  /(?:^|\s)(mermaid)(?!\S)/,
];
const WRAPPER = css("pre, div, figure, table, tbody, tr, td");

/** Looks outwards through the block's wrappers. Beyond them, `lang-en` is the language of the prose. */
function languageOf(element: Element | undefined, levels = 8): string {
  if (!element || levels === 0) return "";
  const { class: classes = "", "data-lang": short, "data-language": long } = element.attribs;
  const named = short || long || element.attribs["data-enlighter-language"] || element.attribs["data-tagsearch-lang"];
  const name = named || CLASS_PATTERNS.map((pattern) => pattern.exec(classes)?.[1]).find(Boolean);
  const parent = parentOf(element);
  const isWrapped =
    parent &&
    WRAPPER.matches(parent) &&
    parent.children.length < 12 &&
    !elementsIn(parent).some(({ name }) => name === "p");
  return (
    name ??
    (/^(pre|code)$/.test(element.name) ? element.attribs.lang : undefined) ??
    (isWrapped ? languageOf(parent, levels - 1) : "")
  );
}

/** Stand at the start of a line that only its colour shows as added or removed. */
const [PLUS, MINUS] = ["\ufdd0", "\ufdd1"];

const isWholeLine = ({ prev, next }: Element): boolean =>
  (!prev || textContent(prev).endsWith("\n")) && (!next || textContent(next).startsWith("\n"));

function codeText(node: AnyNode): string {
  if (isText(node)) return node.data;
  if (!("attribs" in node) || ADDED.matches(node) || isGutter(node)) return "";
  if (node.name === "br") return "\n";
  const { prev, next, attribs } = node;
  // Asciidoctor follows an annotation's mark with its number.
  if (node.name === "b" && prev && "attribs" in prev && prev.attribs.class === "conum") return "";
  let text = "";
  for (const child of node.children) text += codeText(child);
  if (/^(ins|del)$/.test(node.name) && !/^[+-]/.test(text) && isWholeLine(node))
    return (node.name === "ins" ? PLUS : MINUS) + text;
  // Gatsby takes the line's end out of a line that it marks.
  if (attribs.class === "gatsby-highlight-code-line") return `${text}\n`;
  if (!LINE.matches(node)) return text;
  const classes = attribs.class ?? "";
  const mark =
    /^[+-]/.test(text) && /\b(inserted|deleted)\b/.test(classes)
      ? ""
      : INSERTED.test(classes)
        ? PLUS
        : DELETED.test(classes)
          ? MINUS
          : "";
  // Some highlighters leave it to the style sheet to end each line, and some end an empty one twice.
  const runsOn = next && "attribs" in next && LINE.matches(next) && !text.endsWith("\n");
  return mark + (runsOn ? `${text}\n` : text === "\n\n" ? "\n" : text);
}

/** The author's code in a highlighted block, and its language. */
export function readCode(block: Element): { language: string; code: string } {
  const written = languageOf((block.name === "pre" && CODE.first(block)) || block).toLowerCase();
  const language = written.replace(/^(plain(text)?|text|txt|fallback|none|default|generic|undefined)$|[^\w+#-]/g, "");
  const code = codeText(block).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").replace(/^\n+/, "").trimEnd();
  if (!code.includes(PLUS) && !code.includes(MINUS)) return { language, code };
  const marked = code.replace(/^(?=.)[\ufdd0\ufdd1]*/gm, (mark) => (mark ? (mark[0] === PLUS ? "+" : "-") : " "));
  return {
    language: language.startsWith("diff") ? language : `diff${language && `-${language}`}`,
    code: marked.replaceAll(PLUS, "+").replaceAll(MINUS, "-"),
  };
}

const LIKE_PRE = css(
  `div.mermaid, table.highlight, table.hljs-ln, .syntaxhighlighter, .crayon-syntax, .urvanov-syntax-highlighter-syntax,
  .cm-content, d-code[block]`,
);
const FILE_NAME = css(".code-with-filename-file > pre");

export const isCodeBlock = (element: Element): boolean =>
  element.name === "pre" ? !FILE_NAME.matches(element) : LIKE_PRE.matches(element) && !PRE.first(element);

/** VitePress writes the language in a corner of each block. */
export const isLanguageLabel = ({ attribs, next }: Element): boolean =>
  attribs.class === "lang" && next !== null && "name" in next && next.name === "pre";
