import { maskCode } from "@blogmcp/core/markdown";
import type { Expression, Pattern, SpreadElement } from "acorn";
import type { Fields } from "./fields.js";

let acorn: typeof import("acorn") | undefined;

export async function loadExports(): Promise<void> {
  acorn ??= await import("acorn");
}

/** Stands for a value that only running the code would give. */
export const COMPUTED = "(computed in code)";

const EXPORT = /^export\s+(?:const|let|var)\s+([\w$]+)\s*(?::[^=\n]{1,200})?=/gm;

function literalOf(node: Expression | Pattern | SpreadElement | null): unknown {
  switch (node?.type) {
    case "Literal":
      return node.value;
    case "TemplateLiteral":
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : COMPUTED;
    case "NewExpression":
      return node.callee.type === "Identifier" && node.callee.name === "Date"
        ? literalOf(node.arguments[0] ?? null)
        : COMPUTED;
    // A helper, as in `defineMeta({ draft: true })`, is taken to pass on what it is given.
    case "CallExpression":
      return node.arguments[0]?.type === "ObjectExpression" ? literalOf(node.arguments[0]) : COMPUTED;
    case "ArrayExpression":
      return node.elements.map(literalOf);
    case "ObjectExpression":
      return Object.fromEntries(
        node.properties.flatMap((property) => {
          if (property.type !== "Property") return [];
          return [
            [
              property.key.type === "Identifier" ? property.key.name : literalOf(property.key),
              literalOf(property.value),
            ],
          ];
        }),
      );
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return undefined;
    default:
      return COMPUTED;
  }
}

/** The switches in code that is not parsed, such as an object with JSX in it. */
export const switchesIn = (code: string): Fields =>
  Object.fromEntries(
    [...code.matchAll(/\b(\w{1,40})["']?(?::| ?=) *(true|false|["'][\w -]{1,40}["'])/g)].map(([, key, value = ""]) => [
      key,
      value.replace(/["']/g, ""),
    ]),
  );

/** What an MDX body exports as constants, by name. Nothing is run. Call `loadExports` first. */
export function exportsOf(body: string): Fields {
  if (!acorn) throw new Error("loadExports() was not called");
  if (body.search(EXPORT) < 0) return {};
  const found = [...maskCode(body).matchAll(EXPORT)];
  const fields: Fields = {};
  for (const [i, { 0: opening, 1: name = "", index }] of found.entries()) {
    const code = body.slice(index + opening.length, found[i + 1]?.index);
    // The statement ends at a blank line, unless one lies inside its value.
    const statement = code.split(/\n\s*\n(?=[^\s}\]])/, 1)[0] ?? "";
    try {
      fields[name] = literalOf(acorn.parseExpressionAt(statement, 0, { ecmaVersion: "latest", sourceType: "module" }));
    } catch {
      fields[name] = switchesIn(statement);
    }
  }
  // A piece of a string keeps the whole of it in memory, and a copy does not.
  return structuredClone(fields);
}
