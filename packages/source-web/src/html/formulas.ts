// Each way of showing a formula becomes a `<math>` element, which either holds MathML or names its TeX.
import { type AnyNode, type Element, isText } from "domhandler";
import { nextElementSibling, textContent } from "domutils";
import { create, css, elementsIn, find, IGNORE, outermost, parentOf, setChildren } from "./dom.js";

const MATH = css("math");
const RENDERED = css(".katex, mjx-container, .mwe-math-element");
const WRITTEN = css(".math, .arithmatex, .math-inline, .math-display, .katex-eq, .wp-katex-eq, d-math");
const IMAGE = css(".latex, .math, .ql-img-inline-formula, .ql-img-displayed-equation");
const DISPLAY = css(
  '.katex-display, .display, .math-display, [display=true], [data-katex-display=true], [type*="display"]',
);
const MATHJAX_2 = css(
  ".MathJax, .MathJax_Preview, .MathJax_Display, .MathJax_CHTML, .MathJax_SVG, .MathJax_SVG_Display",
);
const DELIMITED = /^\s*(?:\$\$?|\\[([])(.*?)(?:\$\$?|\\[)\]])\s*$/s;

const isScript = (element: Element | null): boolean =>
  element?.name === "script" && /^math\/tex/.test(element.attribs.type ?? "");

const mathmlName = ({ name, attribs }: Element): string | undefined =>
  attribs["data-mml-node"] ??
  /^mjx-(math|m[ino]|ms(?:ub|up|ubsup|qrt)|m(?:frac|root|row|text|under|over|underover|table|tr|td))$/.exec(name)?.[1];
const codeOf = ({ attribs }: Element): string | undefined =>
  attribs["data-c"] ?? /\bmjx-c([\dA-F]{2,5})\b/.exec(attribs.class ?? "")?.[1];
const heightOf = ({ attribs }: Element): number =>
  Number(/translate\([^,]*,([^)]+)/.exec(attribs.transform ?? "")?.[1] ?? 0);
/** Where MathJax's HTML has the parts that MathML wants first, second and third. */
const HTML_ORDER: Record<string, number[]> = {
  msubsup: [0, 2, 1],
  mover: [1, 0],
  munderover: [1, 2, 0],
  mroot: [1, 0],
};

function glyphs(node: AnyNode): string {
  if (!("attribs" in node)) return isText(node) ? node.data : "";
  const code = Number.parseInt(codeOf(node) ?? "", 16);
  // Italic letters are code points of their own.
  return code <= 0x10ffff ? String.fromCodePoint(code).normalize("NFKC") : node.children.map(glyphs).join("");
}

/** MathJax may leave only a drawing, whose parts still bear the names of the MathML that they came from. */
function fromMathJax(drawn: Element): Element {
  const name = mathmlName(drawn)?.replace(/^(TeXAtom|mstyle|inferredMrow)$/, "mrow") ?? "mrow";
  if (/^m(i|n|o|text)$/.test(name)) return create(name, {}, glyphs(drawn));
  const isRoot = name === "msqrt" || name === "mroot";
  let parts = outermost(drawn, (part) => mathmlName(part) !== undefined).filter(
    (part) => !isRoot || glyphs(part) !== "√",
  );
  if (drawn.name.startsWith("mjx-")) parts = HTML_ORDER[name]?.flatMap((at) => parts[at] ?? []) ?? parts;
  else if (/^m(subsup|underover)$/.test(name)) parts.push(...parts.splice(1).sort((a, b) => heightOf(a) - heightOf(b)));
  const element = create(name, {});
  setChildren(element, parts.map(fromMathJax));
  return element;
}

const STACK = css(".vlist");
const STACKED = css(".mfrac, .msupsub, .op-limits, .sqrt");
const HANGS_BELOW = css(".vlist-t2");

/** KaTeX may leave only its layout, in which the parts of a fraction or of a script are stacked from the bottom up. */
function fromKatex(node: AnyNode): string {
  if (!("attribs" in node)) return isText(node) ? node.data.replaceAll("\u200b", "") : "";
  const stack = STACKED.matches(node) && STACK.first(node);
  if (!stack) return node.children.map(fromKatex).join("");
  const [low = "", middle, high] = elementsIn(stack).map(fromKatex);
  const kind = node.attribs.class ?? "";
  if (kind.includes("mfrac")) return high === undefined ? `{${middle} \\atop ${low}}` : `\\frac{${high}}{${low}}`;
  if (kind.includes("sqrt")) return `\\sqrt{${low}}`;
  if (kind.includes("op-limits")) return `${middle}_{${low}}${high ? `^{${high}}` : ""}`;
  if (middle !== undefined) return `_{${low}}^{${middle}}`;
  return `${elementsIn(node).some(HANGS_BELOW.matches) ? "_" : "^"}{${low}}`;
}

function substackTex(json = ""): string | undefined {
  const quoted = /"persistentExpression":("(?:[^"\\\p{Cc}]|\\["\\/nrt])*")/u.exec(json)?.[1];
  return quoted && JSON.parse(quoted);
}

/** The formula that the element stands for, as MathML or as TeX. */
function formulaIn(element: Element): Element | string | undefined {
  const { name, attribs, children } = element;
  if (name === "script")
    return isScript(element) ? textContent(element).replace(/% <!\[CDATA\[|%\]\]>/g, "") : undefined;
  if (attribs.class === "latex-rendered") return substackTex(attribs["data-attrs"]);
  if (name === "img")
    return IMAGE.matches(element) || attribs.src?.includes("//latex.codecogs.com/") ? attribs.alt : undefined;
  if (RENDERED.matches(element)) {
    const drawing = find(element, (part) => mathmlName(part) === "math");
    const tex = attribs["data-latex"] ?? drawing?.attribs["data-latex"];
    return tex ?? MATH.first(element) ?? (drawing ? fromMathJax(drawing) : fromKatex(element));
  }
  if (MATHJAX_2.matches(element)) {
    const next = nextElementSibling(element);
    return isScript(next) || (next && MATHJAX_2.matches(next) && isScript(nextElementSibling(next))) ? "" : undefined;
  }
  // A post filed under "math" has the class too.
  const isWritten = WRITTEN.matches(element) && /^(span|div|code|d-math)$/.test(name) && children.every(isText);
  return isWritten ? textContent(element) : undefined;
}

/** Turns the element into `<math>`, if it is a formula. */
export function rewriteFormula(element: Element): boolean {
  const formula = formulaIn(element);
  if (formula === undefined || find(element, ({ attribs }) => IGNORE in attribs)) return false;
  const parent = parentOf(element);
  const isBlock =
    DISPLAY.matches(element) ||
    (parent?.attribs.class?.includes("katex-display") ?? false) ||
    (typeof formula === "string"
      ? element.name === "div" || /^\s*(\$\$|\\\[)/.test(formula)
      : formula.attribs.display === "block");
  const tex = typeof formula === "string" ? (DELIMITED.exec(formula)?.[1] ?? formula) : formula.attribs.alttext;
  element.name = "math";
  element.attribs = { ...(isBlock && { display: "block" }), ...(tex && { alttext: tex }) };
  setChildren(element, typeof formula === "string" ? [] : formula.children);
  return true;
}
