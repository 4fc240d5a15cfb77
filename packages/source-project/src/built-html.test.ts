import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { isBuiltHtml } from "./built-html.js";

const filesOf = (names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, name === "config.toml" ? 'base_url = "/"' : "<p>"]));

test.each([
  [true, "index.html"],
  [true, "sitemap.xml a/index.html"],
  [true, "index.html a.html README.md package.json _config.yml"],
  [true, "index.html index.md a/index.html a.md b.html b.html.md package.json"],
  [true, "index.html a.html a.md b.html b.md draft.md other-draft.md"],
  [true, "index.html sitemap.xml a.html files/1.md files/2.md files/3.md"],
  [false, "a.md public/index.html public/sitemap.xml public/a.html"],
  [false, "index.html 404.html sitemap.xml a.md"],
  [false, "index.html demo.html a.md b.md"],
  [false, "index.html package.json src/a.md dist/index.html dist/a.html dist/tags.html"],
  [false, "index.html _posts/2024-05-06-a.html _site/index.html"],
  [false, "index.html config.toml content/a.md public/index.html public/a/index.html"],
  [false, "sitemap.xml"],
])("built HTML is %s of %s", (expected, names) => {
  expect(isBuiltHtml(temporaryFolder(filesOf(names)))).toBe(expected);
});

test("a template is not built HTML", () => {
  expect(isBuiltHtml(temporaryFolder({ "index.html": "\ufeff---\nlayout: home\n---", "a.html": "" }))).toBe(false);
});
