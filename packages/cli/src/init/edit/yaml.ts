import { isNode, type YAMLMap } from "yaml";
import { splice } from "./code.js";

// As with code, the text is spliced at the parser's positions, so that the rest of the file keeps its form.

export const offsetOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

export const lineStart = (text: string, position: number): number => text.lastIndexOf("\n", position - 1) + 1;

/** Adds an item to a block list, above the item `before` and the comments that introduce it. */
export function addYamlItem(text: string, before: unknown, [first, ...rest]: string[]): string {
  const dash = text.lastIndexOf("-", offsetOf(before) - 1);
  const indent = " ".repeat(dash - lineStart(text, dash));
  let at = lineStart(text, dash);
  while (at > 0 && text.startsWith(`${indent}#`, lineStart(text, at - 1))) at = lineStart(text, at - 1);
  const lines = [`- ${first}`, ...rest.map((line) => `  ${line}`)].map((line) => `${indent}${line}\n`);
  const gap = text.slice(0, at).endsWith("\n\n") ? "\n" : "";
  return splice(text, at, at, lines.join("") + gap);
}

/** Adds `key: value` to a mapping, after the line on which its last value ends. */
export function addYamlPair(text: string, map: YAMLMap, pair: string): string {
  const start = offsetOf(map);
  if (map.flow) return splice(text, start + 1, start + 1, ` ${pair}${map.items.length > 0 ? "," : " "}`);
  const last = text.slice(0, map.range?.[1]).replace(/(\n\s*#.*)*\s*$/, "").length;
  const end = `${text}\n`.indexOf("\n", last);
  return splice(text, end, end, `\n${" ".repeat(start - lineStart(text, start))}${pair}`);
}
