import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";

// From the bottom up. "." is the files beside this one.
const LAYERS = [
  ["base"],
  ["source", "markdown", "words", "dates", "marks", "fetching"],
  ["languages", "catalogue"],
  ["indexing"],
  ["snapshot", "search"],
  ["library", "render"],
  ["tools", "limits"],
  ["http"],
  ["mcp"],
  ["."],
  ["pages"],
  ["usage"],
  ["redis", "testing"],
];

const folderOf = (file) => (file.includes(path.sep) ? file.split(path.sep)[0] : ".");
const levelOf = (folder) => LAYERS.findIndex((folders) => folders.includes(folder));

it("has no folder that imports from one above it or beside it", () => {
  const files = fs
    .readdirSync(import.meta.dirname, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file));
  expect(files.map(folderOf).filter((folder) => levelOf(folder) < 0)).toEqual([]);
  const upward = files.flatMap((file) => {
    const text = fs.readFileSync(path.join(import.meta.dirname, file), "utf8");
    const imported = [...text.matchAll(/(?:from |import\()"(\.[^"]+\.js)"/g)].map(([, name]) =>
      path.join(path.dirname(file), name),
    );
    const isAllowed = (other) =>
      folderOf(other) === folderOf(file) || levelOf(folderOf(other)) < levelOf(folderOf(file));
    return imported.filter((other) => !isAllowed(other)).map((other) => `${file} → ${other}`);
  });
  expect(upward).toEqual([]);
});
