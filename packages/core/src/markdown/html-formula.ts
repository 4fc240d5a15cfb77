import { decodeHTML } from "entities/decode";
import type { Element } from "./elements.js";

/** The TeX of each MathML element, in which `#1` stands for its first child and `#0` for all of them. */
const TEX = new Map(
  Object.entries({
    math: "#0",
    mrow: "#0",
    mstyle: "#0",
    semantics: "#1",
    mfrac: "\\frac{#1}{#2}",
    msqrt: "\\sqrt{#0}",
    mroot: "\\sqrt[#2]{#1}",
    msup: "{#1}^{#2}",
    msub: "{#1}_{#2}",
    msubsup: "{#1}_{#2}^{#3}",
    munderover: "{#1}_{#2}^{#3}",
    mover: "\\overset{#2}{#1}",
    munder: "\\underset{#2}{#1}",
    mspace: " ",
  }),
);
const MAX_DEPTH = 30;

/** A `<math>` element or a MathJax script as TeX in dollar signs. MathML with rarer elements is better left as it is. */
export function formulaOf(formula: Element, markdown: string): string | undefined {
  const inner = ({ innerStart, innerEnd }: Element): string => markdown.slice(innerStart, innerEnd).trim();

  function fromMathml(element: Element): string | undefined {
    const { name, children, depth } = element;
    const written = children.find(({ attributes }) => /tex/i.test(attributes.get("encoding") ?? ""));
    if (written) return decodeHTML(inner(written));
    if (name === "mtext") return `\\text{${decodeHTML(inner(element))}}`;
    if (/^m[ino]$/.test(name)) return decodeHTML(inner(element)).replace(/[{}$%#&_]/g, "\\$&");
    const pattern = depth - formula.depth < MAX_DEPTH ? TEX.get(name) : undefined;
    if (!pattern) return undefined;
    const parts = (name === "semantics" ? children.slice(0, 1) : children).map(fromMathml);
    if (parts.includes(undefined)) return undefined;
    return pattern.replace(/#(\d)/g, (_, place) => (place === "0" ? parts.join("") : (parts[place - 1] ?? "")));
  }

  const { name, attributes } = formula;
  const alternative = decodeHTML(attributes.get("alttext") ?? "");
  const tex = name === "script" ? inner(formula) : /[\\^_]/.test(alternative) ? alternative : fromMathml(formula);
  const marks = attributes.get("display") === "block" || attributes.get("type")?.includes("display") ? "$$" : "$";
  return tex ? marks + tex + marks : undefined;
}
