import fs from "node:fs";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { about, html, look, output, page, readProject, source } from "../test/sites.js";
import { project } from "./index.js";

const DATED = '<meta property="article:published_time" content="2020-01-02">';

it("takes the address and the text from the page, and the rest from its file", async () => {
  const fields = "date: 2024-03-05\ntags: [timber]\ncourse: Boards\npart: 2\nauthor: The Joiner\ndifficulty: easy";
  const { entries, hidden } = await readProject(
    {
      "a.mdx": source("oak", fields, `${about("oak")}\n\n<Chart />`),
      "b.md": source("ash"),
      ...output({
        "x/1": page("oak", `<p>${about("oak")}</p><p>From a component.</p>`),
        cms: page("fir", undefined, DATED),
      }),
    },
    { series: "course" },
  );
  expect(entries["x/1"]).toMatchObject({
    kind: "post",
    date: "2024-03-05",
    tags: ["timber"],
    series: { title: "Boards", position: 2 },
    authors: ["The Joiner"],
    difficulty: "easy",
    text: expect.stringContaining("From a component."),
  });
  expect(entries.cms).toMatchObject({ kind: "post", date: "2020-01-02" });
  expect(hidden["b.md"]).toMatch(/the build has no page for it/);
});

it("lets either the page or the file hide a post", async () => {
  const { paths, hidden } = await readProject({
    "a.md": source("oak"),
    "b.md": source("ash", "ai: false"),
    "c.md": source("fir"),
    ...output({ a: page("oak", undefined, '<meta name="robots" content="noindex">'), b: page("ash"), c: page("fir") }),
  });
  expect(paths).toEqual(["c"]);
  expect(hidden).toMatchObject({ a: "marked noindex", b: "has the text of b.md: marked ai: false" });
});

it("takes a dated file's page for a post though it looks like a list, but not a list that shows the post", async () => {
  const links = ["a", "b", "c"]
    .map((to) => `<h2><a href="/${to}/">The ${to} of joinery and of all that</a></h2>`)
    .join("");
  const { entries, paths } = await readProject({
    "a.md": source("oak", undefined, links),
    "b.md": source("ash"),
    ...output({
      "tags/oak": page("oak", links),
      "tags/hard": html("Hard woods", `<p>${about("ash")}</p>`),
      ash: page("ash"),
    }),
  });
  expect([paths, entries["tags/oak"].kind]).toEqual([["ash", "tags/oak"], "post"]);
});

it("hides the old page of a file that was withdrawn and rewritten", async () => {
  const { paths } = await readProject({
    "a.md": source("oak", "draft: true", "Nothing is left of what it said."),
    "ash.md": "---\ntitle: New\ndraft: true\n---\nNor is anything of this.",
    "fir.md": source("fir"),
    ...output({ "p/1": page("oak"), "p/ash": page("ash"), fir: page("fir") }),
  });
  expect(paths).toEqual(["fir"]);
});

it("leaves out an excerpt of such a page, and keeps what the site's template puts on every page", async () => {
  const note = "<p>Write to the shop if you have a better way of doing any of this.</p>";
  const { entries, everything } = await readProject({
    "a.md": source("zqoak", "draft: true", "Nothing is left of what it said."),
    "fir.md": source("fir"),
    ...output({
      oak: page("zqoak", `<p>${about("zqoak")}</p>${note}`),
      fir: page("fir", `<p>${about("fir")}</p>${note}`),
      now: html(
        "Now",
        `<p>${about("zqoak")}</p>${note}<p>${about("elm")}</p><p>${"1 2 3 4 5 6 7 8 9".replace(/\d/g, about)}</p>`,
      ),
    }),
  });
  expect(everything).not.toContain("zqoak");
  for (const { text } of [entries.fir, entries.now]) expect(text).toContain("Write to the shop");
});

it("serves a post beside a draft of its next version, and not the draft's page", async () => {
  const [first, second] = [about("oak"), `${about("oak")} Then zqnext came.`];
  const { paths, everything } = await readProject({
    "oak.md": source("oak", undefined, first),
    "next.md": source("oak", "draft: true", second),
    ...output({ "p/1": page("oak"), "p/2": page("oak", `<p>${second}</p>`) }),
  });
  expect([paths, everything.includes("zqnext")]).toEqual([["p/1"], false]);
});

it("serves a page that is mostly a partial, and one that has a copy which git ignores", async () => {
  const { entries } = await readProject({
    ".gitignore": "copies/",
    "oak.mdx": source("oak", undefined, "<Part />"),
    "_part.mdx": about("oak"),
    "ash.md": source("ash"),
    "copies/ash.md": source("ash"),
    ...output({ oak: page("oak"), ash: page("ash") }),
  });
  expect([entries.oak.text, entries.ash.text].map((text) => text.trim())).toEqual([about("oak"), about("ash")]);
});

it.each(["public/oak.md", "dist/oak.md", "public/_blogmcp/oak.md"])(
  "lets no copy in %s speak for a withdrawn post",
  async (copy) => {
    const { paths } = await readProject({
      "a.md": source("oak", "date: 2024-03-05\nai: false", `${about("oak")} And a line more.`),
      "fir.md": source("fir"),
      [copy]: source("oak"),
      ...output({ oak: page("oak"), fir: page("fir") }),
    });
    expect(paths).toEqual(["fir"]);
  },
);

it("leaves out a withheld passage whose tags the build dropped, but not a sample of the tag", async () => {
  const { entries } = await readProject({
    "a.md": source(
      "oak",
      undefined,
      `Write \`<llm-exclude>\` first.\n\n${about("oak")}\n\n<llm-exclude>\n\nCall zqphone.\n\n</llm-exclude>`,
    ),
    ...output({ oak: page("oak", `<p>${about("oak")}</p><p>Call zqphone.</p>`) }),
  });
  expect(entries.oak.text.trim()).toBe(about("oak"));
});

it("keeps an author's own heading and link, though a draft has the same title", async () => {
  const { entries } = await readProject({
    "a.md": source("oak", undefined, `## Glue\n\n${about("oak")} See [glue](/glue/).`),
    "b.md": "---\ntitle: Glue\ndraft: true\n---\nLater.",
    ...output({ oak: page("oak", `<h2>Glue</h2><p>${about("oak")} See <a href="/glue/">glue</a>.</p>`) }),
  });
  expect(entries.oak.text).toMatch(/## Glue[\s\S]*See \[glue\]/);
});

it("matches text that has no spaces", async () => {
  const [open, secret] = ["鉋の刃は毎朝研いでから使うと木肌が光ります。", "秘密の日記には家族のことを書いています。"];
  const { entries } = await readProject({
    "a.md": source("a", undefined, open),
    "b.md": source("b", "ai: false", secret),
    ...output({ 1: html("一", `<p>${open}</p>`), 2: html("二", `<p>${secret}</p>`) }),
  });
  expect(Object.values(entries)).toMatchObject([{ date: "2024-03-05" }]);
});

it("gives the file's title where every page has the site's", async () => {
  const pages = { 1: html("Shop", `<p>${about("oak")}</p>`) };
  const { entries } = await readProject({ "a.md": source("oak"), ...output(pages) });
  expect(entries[1].title).toBe("On oak");
});

it("passes on when a built post is due", async () => {
  const files = { "a.md": source("oak", "date: 2999-01-01"), ...output({ oak: page("oak") }) };
  expect(await readProject(files)).toMatchObject({ paths: [], changesAt: Date.UTC(2999, 0) });
});

it.each([
  ["eleventy.config.js", "log/log.json", '{ "eleventyExcludeFromCollections": true }', "_site"],
  ["mkdocs.yml", "log/.meta.yml", "draft: true", "site"],
  ["_quarto.yml", "log/_metadata.yml", "ai: false", "_site"],
])("with %s, follows the marks in %s", async (config, data, text, built) => {
  const pages = output({ oak: page("oak"), ash: page("ash"), fir: page("fir") }, built);
  const posts = { "log/a.md": source("oak"), "log/b.qmd": source("ash"), "c.md": source("fir") };
  const { paths } = await look(project(temporaryFolder({ [config]: "", [data]: text, ...posts, ...pages })));
  expect(paths).toEqual(["fir"]);
});

it.each([
  ["a.njk", source("oak", "ai: false")],
  ["a.md", `Title: On oak\nStatus: hidden\n\n${about("oak")}`],
  ["a.rst", `On oak\n######\n\n:status: hidden\n\n${about("oak")}`],
  [
    "a.ipynb",
    JSON.stringify(
      {
        cells: [`---\ntitle: On oak\nai: false\n---`, about("oak")].map((text) => ({ source: text.split(/(?<=\n)/) })),
      },
      null,
      1,
    ),
  ],
  ["page.mdx", `export const metadata = { draft: true }\n\n${about("oak")}`],
])("follows a mark in %s", async (name, text) => {
  const { paths } = await readProject({
    [name]: text,
    "fir.md": source("fir"),
    ...output({ 1: page("oak"), fir: page("fir") }),
  });
  expect(paths).toEqual(["fir"]);
});

it("follows the marks of content that is linked in from outside", async () => {
  const vault = temporaryFolder({ "a.md": source("oak"), "b.md": source("ash", "ai: false") });
  const root = temporaryFolder({ "quartz.config.ts": "", ...output({ a: page("oak"), b: page("ash") }, "public") });
  fs.symlinkSync(vault, `${root}/content`);
  const { entries } = await look(project(root));
  expect(Object.values(entries)).toMatchObject([{ title: "On oak", date: "2024-03-05" }]);
});

it("serves content that git ignores as a whole, as fetched content is", async () => {
  const files = { ".gitignore": "src/content/blog/", "src/content/blog/a.md": source("oak") };
  expect((await readProject({ ...files, ...output({ oak: page("oak") }) })).paths).toEqual(["oak"]);
});
