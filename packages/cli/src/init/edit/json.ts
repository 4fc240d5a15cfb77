import { isDeepStrictEqual } from "node:util";
import {
  applyEdits,
  findNodeAtLocation,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser/lib/esm/main.js";
import type { Plan } from "../plan.js";
import { indentAt, splice } from "./code.js";

// The library's own insertions lay out the lines around them anew, so values are spliced in at its parser's positions.

/** A JSON file as it will be, comments allowed. A missing one is empty. */
export function readJson<T extends object>(plan: Plan, name: string): Partial<T> {
  const errors: ParseError[] = [];
  const value = parse(plan.read(name) ?? "{}", errors, { allowTrailingComma: true });
  if (errors[0])
    throw new Error(
      `${name} is not valid JSON (${printParseErrorCode(errors[0].error)}). Correct it, then run this again.`,
    );
  return { ...value };
}

/** Sets one value, or removes it if it is `undefined`. The rest of the text stays as it is. */
export function setJson(plan: Plan, name: string, at: string[], value: unknown): void {
  const present = at.reduce<unknown>((parent, key) => Object(parent)[key], readJson(plan, name));
  if (isDeepStrictEqual(present, value)) return;
  const text = plan.read(name) ?? "{}\n";
  if (value === undefined) {
    plan.write(name, remove(text, at));
    return;
  }
  const node = nodeAt(text, at);
  if (node) plan.write(name, splice(text, node.offset, node.offset + node.length, oneLine(value)));
  else addItem(plan, name, at.slice(0, -1), `${JSON.stringify(at.at(-1))}: ${oneLine(value)}`, {});
}

/** Puts a value first in an array. */
export function prependJson(plan: Plan, name: string, at: string[], value: unknown): void {
  addItem(plan, name, at, oneLine(value), []);
}

function nodeAt(text: string, at: string[]): Node | undefined {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  return tree && findNodeAtLocation(tree, at);
}

function oneLine(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}

/** Adds the last key of an object or the first item of an array, on a line of its own if the others have theirs. */
function addItem(plan: Plan, name: string, at: string[], item: string, empty: object): void {
  if (!nodeAt(plan.read(name) ?? "{}", at)) setJson(plan, name, at, empty);
  const text = plan.read(name) ?? "{}\n";
  const list = nodeAt(text, at);
  if (list?.type !== (Array.isArray(empty) ? "array" : "object"))
    throw new Error(`${name} has a value of the wrong kind at "${at.join(".")}". Correct it, then run this again.`);
  const neighbour = list.children?.at(list.type === "array" ? 0 : -1);
  if (!neighbour) {
    const close = list.offset + list.length - 1;
    const indent = indentAt(text, list.offset);
    const unit = /^[ \t]+/m.exec(text)?.[0] ?? "  ";
    plan.write(
      name,
      splice(text, text.slice(0, close).trimEnd().length, close, `\n${indent}${unit}${item}\n${indent}`),
    );
    return;
  }
  const comma = text.slice(list.offset, neighbour.offset).includes("\n")
    ? `,\n${indentAt(text, neighbour.offset)}`
    : ", ";
  const place = neighbour.offset + (list.type === "array" ? 0 : neighbour.length);
  plan.write(name, splice(text, place, place, list.type === "array" ? item + comma : comma + item));
}

function remove(text: string, at: string[]): string {
  const key = nodeAt(text, at)?.parent;
  const [first, second] = key?.parent?.children ?? [];
  return key && key === first && second
    ? splice(text, key.offset, second.offset, "")
    : applyEdits(text, modify(text, at, undefined, {}));
}
