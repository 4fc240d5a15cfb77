import { parse } from "@babel/parser";
import type { ArrayExpression, Node, ObjectExpression, Program } from "@babel/types";

// Each edit splices the text at positions that the parser gives. Printing the tree again would restyle the owner's code.

export interface Code {
  text: string;
  program: Program;
}

/** Thrown where code has a shape that we cannot edit safely. */
export class UnknownShape extends Error {}

export function parseCode(text: string): Code {
  try {
    return { text, program: parse(text, { sourceType: "unambiguous", plugins: ["typescript"] }).program };
  } catch (error) {
    throw new UnknownShape((error as Error).message);
  }
}

export const startOf = (node: Node): number => node.start ?? 0;
export const endOf = (node: Node): number => node.end ?? 0;
export const textOf = ({ text }: Code, node: Node): string => text.slice(startOf(node), endOf(node));

export function splice(text: string, start: number, end: number, added: string): string {
  return text.slice(0, start) + added + text.slice(end);
}

/** What follows `export default` or `module.exports =`. */
export function exported(code: Code): Node {
  for (const statement of code.program.body) {
    if (statement.type === "ExportDefaultDeclaration") return statement.declaration;
    const expression = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    if (expression?.type === "AssignmentExpression" && textOf(code, expression.left) === "module.exports")
      return expression.right;
  }
  throw new UnknownShape("it has no default export");
}

/** Follows names, type assertions and wrappers such as `defineConfig()` to the value itself. */
export function resolve(code: Code, node: Node | null | undefined, stepsLeft = 20): Node | undefined {
  const follow = (next: Node | null | undefined): Node | undefined =>
    stepsLeft > 0 ? resolve(code, next, stepsLeft - 1) : undefined;
  if (node?.type === "TSAsExpression" || node?.type === "TSSatisfiesExpression") return follow(node.expression);
  if (node?.type === "CallExpression") return node.arguments.length === 1 ? follow(node.arguments[0]) : undefined;
  if (node?.type !== "Identifier") return node ?? undefined;
  for (const top of code.program.body) {
    const statement = top.type === "ExportNamedDeclaration" ? top.declaration : top;
    if (statement?.type === "FunctionDeclaration" && statement.id?.name === node.name) return statement;
    const declarations = statement?.type === "VariableDeclaration" ? statement.declarations : [];
    const declared = declarations.find(({ id }) => id.type === "Identifier" && id.name === node.name);
    if (declared) return follow(declared.init);
  }
  return undefined;
}

/** The object that a config file exports, or that its exported function returns. */
export function configObject(code: Code): ObjectExpression {
  let node = resolve(code, exported(code));
  if (node && "params" in node && "body" in node) {
    const statements = node.body.type === "BlockStatement" ? node.body.body : undefined;
    node = resolve(code, statements ? statements.find((each) => each.type === "ReturnStatement")?.argument : node.body);
  }
  if (node?.type !== "ObjectExpression") throw new UnknownShape("its settings are not written out as an object");
  return node;
}

export function property(object: Node | undefined, name: string): Node | undefined {
  for (const each of object?.type === "ObjectExpression" ? object.properties : []) {
    const key = each.type === "SpreadElement" ? undefined : each.key;
    if (key?.type === "Identifier" ? key.name === name : key?.type === "StringLiteral" && key.value === name)
      return each.type === "ObjectProperty" ? each.value : each;
  }
  return undefined;
}

/** The string at a path of keys in a config, if it is written out. */
export function stringAt(code: Code, keys: string[]): string | undefined {
  const step = (object: Node | undefined, key: string): Node | undefined => {
    const value = property(object, key);
    return value?.type === "CallExpression" ? undefined : resolve(code, value);
  };
  const node = keys.reduce(step, configObject(code));
  return node?.type === "StringLiteral" ? node.value : undefined;
}

/** Gives our code the file's own quotes and semicolons. */
export function inStyleOf({ text, program }: Code, snippet: string): string {
  const code = program.body.map((node) => text.slice(startOf(node), endOf(node)));
  const isSingle = /["']/.exec(code.join(""))?.[0] === "'" && !/['\\]/.test(snippet);
  const quoted = isSingle ? snippet.replaceAll('"', "'") : snippet;
  return code.some((each) => /;$/m.test(each)) ? quoted : quoted.replace(/;$/gm, "");
}

export function indentAt(text: string, position: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", position - 1) + 1))?.[0] ?? "";
}

/** Adds a last item to an array or an object: on a line of its own if the others have theirs. */
export function append({ text }: Code, list: ArrayExpression | ObjectExpression, item: string): string {
  const last = (list.type === "ArrayExpression" ? list.elements : list.properties).at(-1);
  const close = endOf(list) - 1;
  if (!last) {
    const inside = text.slice(startOf(list) + 1, close).trimEnd();
    const indent = indentAt(text, startOf(list));
    const isInline = list.type === "ArrayExpression" && !inside;
    return splice(
      text,
      startOf(list) + 1,
      close,
      isInline ? item : `${inside}\n${indent}${/^\t/m.test(text) ? "\t" : "  "}${item},\n${indent}`,
    );
  }
  const comma = list.extra?.trailingComma as number | undefined;
  // The parser leaves brackets around an item out of its range.
  const end = endOf(last) + (/^(\s*\))*/.exec(text.slice(endOf(last), close))?.[0].length ?? 0);
  const lineEnd = text.indexOf(
    "\n",
    Math.max(comma ?? end, ...(last.trailingComments ?? []).map((each) => each.end ?? 0)),
  );
  if (lineEnd < 0 || lineEnd > close) return splice(text, end, end, `, ${item}`);
  const added = splice(text, lineEnd, lineEnd, `\n${indentAt(text, startOf(last))}${item}${comma ? "," : ""}`);
  return comma ? added : splice(added, end, end, ",");
}

/** Adds `item` to the array at a path of keys in a config, and creates what is missing of that path. */
export function addToList(code: Code, keys: string[], item: string, object = configObject(code)): string {
  const [key = "", ...rest] = keys;
  const value = property(object, key);
  if (!value) {
    // A new key would override one that the spread brings.
    if (object.properties.some(({ type }) => type === "SpreadElement"))
      throw new UnknownShape(`${key} may come from elsewhere`);
    return append(code, object, `${key}: ${rest.reduceRight((inner, name) => `{ ${name}: ${inner} }`, `[${item}]`)}`);
  }
  const target = value.type === "CallExpression" ? undefined : resolve(code, value);
  if (rest.length > 0 && target?.type === "ObjectExpression") return addToList(code, rest, item, target);
  if (rest.length === 0 && target?.type === "ArrayExpression") return append(code, target, item);
  throw new UnknownShape(`its ${key} is not written out`);
}

/** Sets a key of a config to a piece of code. */
export function setProperty(code: Code, key: string, source: string): string {
  const object = configObject(code);
  const value = property(object, key);
  if (!value) return append(code, object, `${key}: ${source}`);
  if (value.type === "Identifier" || value.type === "ObjectMethod")
    throw new UnknownShape(`its ${key} is set elsewhere`);
  return splice(code.text, startOf(value), endOf(value), source);
}

/** Adds `import binding from "module"`, or its `require`, in its alphabetical place among the packages. */
export function addImport(code: Code, binding: string, module: string): string {
  const { text, program } = code;
  const isModule = program.sourceType === "module";
  const line = inStyleOf(
    code,
    isModule ? `import ${binding} from "${module}";` : `const ${binding} = require("${module}");`,
  );
  const imports = program.body.flatMap((node) => {
    const pattern = isModule ? /^import\b.*?["']([^"']+)["']/s : /^(?:const|let|var)\b[^=]*= *require\(["']([^"']+)/;
    const from = pattern.exec(textOf(code, node))?.[1];
    return from ? [{ node, from }] : [];
  });
  const previous = imports.findLast(
    ({ from }) => from.startsWith("node:") || (/^(@\w|\w)/.test(from) && from < module),
  )?.node;
  if (previous) {
    const at = endOf(previous) + (/^[ \t]*(\/\/.*)?(?=\n)/.exec(text.slice(endOf(previous)))?.[0].length ?? 0);
    return splice(text, at, at, `\n${line}`);
  }
  // A comment right above the first statement is its own, but for `// @ts-check`, which must stay on top.
  const first = imports[0]?.node ?? program.body[0];
  const own = imports.length > 0 ? undefined : first?.leadingComments?.find(({ value }) => !value.includes("@ts-"));
  const at = own?.start ?? first?.start ?? 0;
  return splice(text, at, at, `${line}\n${imports.length > 0 ? "" : "\n"}`);
}
