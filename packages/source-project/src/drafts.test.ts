// Drafts that a preview or an older build left in the output.
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { about, html, look, output, page, source } from "../test/sites.js";
import { project } from "./index.js";

const read = (files, draft = page("yew"), oak = page("oak")) =>
  look(project(temporaryFolder({ "docs/a.md": source("oak"), ...files, ...output({ a: oak, b: draft }) })));
const quarto = (files) => ({ "_quarto.yml": "", ...files });

it.each([
  ["MkDocs's list", { "mkdocs.yml": "draft_docs: |\n  y*.md\nf: !!python/name:a.b", "docs/yew.md": source("yew") }],
  ["Quarto's list", { "_quarto.yml": "website:\n  drafts: [p/y.qmd]", "p/y.qmd": source("yew") }],
  ["Quarto's meta tag", quarto({}), page("yew", undefined, '<meta name="quarto:status" content="draft">')],
  ["a later day in another format", quarto({ "y.qmd": source("yew", "publishDate: 2099-01-01") })],
  ["an expiry in another format", quarto({ "y.qmd": source("yew", "expiryDate: 2001-01-01") })],
  ["broken front matter in another format", quarto({ "y.qmd": source("yew", "tags: [a\ndraft: true") })],
  ["a template's front matter", { "_config.ts": "", "y.vto": source("yew", "draft: true") }],
  ["a page's folder", { ".eleventy.js": "", "drafts/y.html": page("yew") }],
  ["a template that git ignores", { ".eleventy.js": "", ".gitignore": "y.njk", "y.njk": source("yew") }],
  ["front matter in code", { ".eleventy.js": "", "y.njk": `---js\nconst draft = true;\n---\n${about("yew")}` }],
  ["an entry in YAML", { "nuxt.config.ts": "", "content/y.yml": "title: On yew\ndate: 2024-01-01\ndraft: true" }],
  ["an entry in JSON", quarto({ "src/content/y.json": '{"title":"On yew","date":"2024-01-01","draft":true}' })],
  ["Nuxt's name", { "nuxt.config.ts": "", "content/1.y.draft.md": source("yew") }],
  ["Keystatic's data", { "astro.config.mjs": "", "y/index.yaml": "draft: true", "y/content.mdoc": about("yew") }],
  [
    "Pelican's meta tag",
    { "pelicanconf.py": "", "content/y.html": page("yew", undefined, '<meta name="status" content="draft">') },
  ],
])("hides a draft by %s", async (_name, files, draft = undefined) => {
  const { paths, everything } = await read(files, draft);
  expect(paths).toEqual(["a"]);
  expect(everything).not.toContain("yew");
});

const THEME = "<p>Thanks for reading, and do subscribe to the feed if you want more of these.</p>";

it.each([
  ["one word", source("yew", "draft: true", "Soon."), html("[Draft] On yew", `<p>Soon.</p>${THEME}`)],
  ["a picture", source("yew", "draft: true", "![](y.png)"), html("Draft: On yew", '<img src="/y.png">')],
  [
    "a few words and no title",
    "---\ndraft: true\n---\nSell the yew",
    html("Note: Sell the yew", `<p>Sell the yew</p>${THEME}`),
  ],
  [
    "seven words",
    "---\ndraft: true\n---\nSell the yew before the winter comes",
    html("Note 17", `<p>Sell the yew before the winter comes</p>${THEME}`),
  ],
])("hides a draft of %s, whose page has a title of the theme's making", async (_name, text, built) => {
  expect((await read(quarto({ "y.md": text }), built)).paths).toEqual(["a"]);
});

it("serves a post whose title only begins with that of an empty draft", async () => {
  const files = quarto({
    "y.md": source("yew", "draft: true", ""),
    "z.md": source("yew - part two", undefined, about("elm")),
  });
  expect((await read(files, html("On yew - part two", `<p>${about("elm")}</p>`))).paths).toEqual(["a", "b"]);
});

it("cuts a pointer to a draft", async () => {
  const oak = page("oak", `<p>${about("oak")}</p><p><a href="/b/">Next: On yew →</a></p>`);
  const { paths, everything } = await read(quarto({ "y.md": source("yew", "draft: true") }), page("yew"), oak);
  expect(paths).toEqual(["a"]);
  expect(everything).not.toContain("yew");
});

it("takes no file of settings for a draft", async () => {
  const { paths, hidden } = await read(quarto({ "content/site.yml": "title: On yew\nsearch: false" }));
  expect(paths).toEqual(["a", "b"]);
  expect(hidden).not.toHaveProperty(["content/site.yml"]);
});
