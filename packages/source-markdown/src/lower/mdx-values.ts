import type { AnyNode, Parser } from "acorn";
import type { Fields } from "../files/fields.js";

let parser: typeof Parser | undefined;

/** Loads acorn with its JSX grammar, the parser that MDX itself uses. Most sites never need it. */
export async function loadMdx(): Promise<void> {
  if (parser) return;
  const [{ Parser }, { default: jsx }] = await Promise.all([import("acorn"), import("acorn-jsx")]);
  parser = Parser.extend(jsx());
}

const OPTIONS = { ecmaVersion: "latest", sourceType: "module", preserveParens: true } as const;
const CLOSING_BRACE = /(?:\s|\/\*(?:(?!\*\/).)*\*\/|\/\/[^\n]*\n)*\}/sy;

/** Parses the JavaScript in one text. Code that fails costs as much as was read of it, and the total is capped. */
export function createCodeReader(text: string) {
  if (!parser) throw new Error("loadMdx() was not called");
  const acorn = parser;
  let allowance = text.length * 4 + 100_000;

  function attempt<T>(source: string, parse: (source: string) => T): T | undefined {
    try {
      return allowance > 0 ? parse(source) : undefined;
    } catch (error) {
      allowance -= ((error as { raisedAt?: number }).raisedAt ?? source.length) + 200;
      return undefined;
    }
  }

  return {
    /** The expression in the braces that open at `start`, with offsets in `source`, and where the braces end. */
    braces(start: number): { node?: AnyNode; source: string; end: number } | undefined {
      const source = text.slice(start + 1);
      const endAfter = (offset: number): number | undefined => {
        CLOSING_BRACE.lastIndex = offset;
        return CLOSING_BRACE.test(source) ? start + 1 + CLOSING_BRACE.lastIndex : undefined;
      };
      const empty = /^\s{0,99}[/}]/.test(source) ? endAfter(0) : undefined;
      if (empty) return { source, end: empty };
      const node = attempt(source, (code) => acorn.parseExpressionAt(code, 0, OPTIONS));
      const end = node && endAfter(node.end);
      if (node && !end) allowance -= node.end;
      return end ? { node, source, end } : undefined;
    },
    statements: (source: string): AnyNode[] | undefined =>
      attempt(source, (code) => acorn.parse(code, { ...OPTIONS, allowImportExportEverywhere: true }).body),
  };
}

/** JSX within an expression. It is lowered only if it is shown. */
export class Markup {
  constructor(readonly source: string) {}
}

/** The value of an expression made of literals and known names, or else `undefined`. Nothing is run. */
export function staticValue(node: AnyNode | null | undefined, source: string, names: Map<string, unknown>): unknown {
  const of = (part: AnyNode | null | undefined): unknown => staticValue(part, source, names);
  const joined = (parts: unknown[]): string | undefined =>
    parts.every((part) => typeof part === "string" || typeof part === "number") && parts.join("").length <= 100_000
      ? parts.join("")
      : undefined;
  if (node?.type.startsWith("JSX")) return new Markup(source.slice(node.start, node.end));
  switch (node?.type) {
    case "Literal":
      return node.value;
    case "Identifier":
      return names.get(node.name);
    case "ParenthesizedExpression":
    case "ChainExpression":
      return of(node.expression);
    case "TemplateLiteral":
      return joined(
        node.quasis.flatMap(({ value, tail }, i) => (tail ? [value.cooked] : [value.cooked, of(node.expressions[i])])),
      );
    case "TaggedTemplateExpression":
      return source.startsWith("String.raw`", node.start) && node.quasi.quasis.length === 1
        ? node.quasi.quasis[0]?.value.raw
        : undefined;
    case "BinaryExpression": {
      const parts = node.operator === "+" ? [of(node.left), of(node.right)] : [];
      return parts.some((part) => typeof part === "string") ? joined(parts) : undefined;
    }
    case "UnaryExpression": {
      const value = of(node.argument);
      if (value === undefined) return undefined;
      return node.operator === "!" ? !value : node.operator === "-" ? -Number(value) : undefined;
    }
    case "LogicalExpression": {
      const left = of(node.left);
      const isSettled = node.operator === "&&" ? !left : node.operator === "||" ? left : left !== null;
      return left === undefined || isSettled ? left : of(node.right);
    }
    case "ConditionalExpression": {
      const test = of(node.test);
      return test === undefined ? undefined : of(test ? node.consequent : node.alternate);
    }
    case "ArrayExpression":
      return node.elements.map(of);
    case "ObjectExpression":
      return Object.fromEntries(
        node.properties.flatMap((property) => {
          if (property.type !== "Property") return [];
          const { key, computed, value } = property;
          return [[key.type === "Identifier" && !computed ? key.name : `${of(key)}`, of(value)]];
        }),
      );
    case "MemberExpression": {
      const owner = of(node.object);
      const key = node.property.type === "Identifier" && !node.computed ? node.property.name : `${of(node.property)}`;
      return owner && typeof owner === "object" && Object.hasOwn(owner, key) ? (owner as Fields)[key] : undefined;
    }
    case "CallExpression":
      return node.callee.type === "Identifier" && node.callee.name === "useBaseUrl" ? of(node.arguments[0]) : undefined;
    default:
      return undefined;
  }
}
