import { structuredPatch } from "diff";
import { printable } from "../terminal.js";
import type { Change } from "./plan.js";

/** A longer new file, as in an example, is only named. */
const MAX_LINES = 30;

/** Each change as a diff with one line of context. */
export function describeChanges(changes: Change[]): string {
  return changes.map(describeChange).join("\n");
}

function describeChange({ name, before, after }: Change): string {
  if (after === undefined) return `Delete ${printable(name)}`;
  const { hunks } = structuredPatch(name, name, before ?? "", after, "", "", { context: 1 });
  const lines = hunks
    .flatMap((hunk, index) => [...(index > 0 ? [" …"] : []), ...hunk.lines])
    .filter((line) => line[0] !== "\\");
  const shown = before === undefined && lines.length > MAX_LINES ? [] : lines;
  const indented = shown.map((line) => `  ${printable(line.replaceAll("\t", "  "))}`.trimEnd());
  return [`${before === undefined ? "Create" : "Edit"} ${printable(name)}`, ...indented].join("\n");
}

export function describeSteps(steps: string[]): string {
  return steps.map((text, index) => `${index + 1}. ${text.replace(/\n(?=.)/g, "\n   ")}`).join("\n");
}
