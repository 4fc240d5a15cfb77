import { asList, field } from "./fields.js";

/** A file's text, or for a Jupyter notebook that of its cells, the first of which may be front matter. YAML is all front matter. */
export function asDocument(path: string, text: string): string {
  if (/\.ya?ml$/i.test(path)) return `---\n${text.replace(/^---\n/, "")}\n---\n`;
  if (!/\.ipynb$/i.test(path)) return text;
  const cells = asList(field(JSON.parse(text), "cells"));
  return cells.map((cell) => asList(field(cell, "source")).join("")).join("\n\n");
}
