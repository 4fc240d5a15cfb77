// Drafts that a preview or an older build left in the output.
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { about, look, output, page, source } from "../test/sites.js";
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
