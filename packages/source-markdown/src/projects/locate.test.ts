import { expect, it } from "vitest";
import { temporaryFolder } from "../../../../test/folders.js";
import { PROJECTS, post, readFolder, readSite } from "../../test/sites.js";
import { detectGenerator, locateProject } from "../index.js";

it.each(["hugo", "jekyll", "hexo", "zola", "markdown-site", "plain"])("detects %s", (name) => {
  expect(detectGenerator(temporaryFolder(PROJECTS[name].files)) ?? "plain").toBe(name);
});

it.each([
  [{ "config.toml": 'baseURL = "https://e.example"' }, "hugo"],
  [{ "config.toml": 'name = "some tool"' }, undefined],
  [{ "_config.yml": "title: A", "package.json": '{ "hexo": {} }' }, "hexo"],
  [{ "_posts/a.md": "", Gemfile: "" }, "jekyll"],
  [{ "_posts/a.md": "", "package.json": "{}" }, undefined],
])("tells from %j that the generator is %s", (files, name) => {
  expect(detectGenerator(temporaryFolder(files))).toBe(name);
});

const HUGO = {
  "site/hugo.toml": 'ignoreFiles = ["secret"]',
  "site/content/posts/a.md": post(),
  "site/content/posts/secret.md": post(),
  "site/content/about.md": post(),
};

it.each([undefined, "/blog"])("applies a project's config to its content folder, with prefix %s", async (prefix) => {
  const { urls, hidden } = await readFolder(`${temporaryFolder(HUGO)}/site/content/posts`, { prefix });
  expect([Object.values(urls), Object.keys(hidden)]).toEqual([[`${prefix ?? "/posts"}/a/`], ["secret.md"]]);
});

it.each([
  ["_drafts", { "_config.yml": "title: A" }],
  ["notes", { "_config.yml": "exclude: [notes]" }],
  ["notes", { ".eleventyignore": "notes" }],
  ["pages/old", { "hugo.toml": 'contentDir = "pages"\nignoreFiles = ["old"]' }],
  ["content/a/b/c/d/e", { "hugo.toml": "", "content/a/_index.md": post("cascade: { draft: true }") }],
])("hides what the project around %s hides, unless told that it is plain", async (name, config) => {
  const folder = `${temporaryFolder({ ...config, [`${name}/a.md`]: post() })}/${name}`;
  const { urls, hidden } = await readFolder(folder);
  expect([urls, Object.keys(hidden)]).toEqual([{}, ["a.md"]]);
  expect(Object.keys((await readFolder(folder, { generator: "plain" })).urls)).toEqual(["a.md"]);
});

it("refuses to read a project in a subfolder without its config", async () => {
  await expect(readSite(HUGO)).rejects.toThrow(/site is a site's project \(hugo\). Give that folder's path/);
  await expect(readSite({ "apps/web/next.config.js": "", "a.md": post() })).rejects.toThrow(
    /web is a site.s project \(next\)/,
  );
});

it("serves nothing when the config cannot be read", async () => {
  await expect(readSite({ "hugo.toml": "a = 1\nb = ", "content/a.md": post() })).rejects.toThrow(/hugo.toml.*line 2/);
});

const needs = (name) => ({ "package.json": JSON.stringify({ devDependencies: { [name]: "1" } }) });
const BUILDS = { "package.json": '{ "scripts": { "build": "node make.js" } }' };

it.each([
  [{ "astro.config.mjs": "", ...BUILDS, "pnpm-lock.yaml": "" }, "astro", "pnpm run build"],
  [{ "quartz.config.yaml": "" }, "quartz", "npx quartz build"],
  [{ "mkdocs.yml": "", ...BUILDS }, "mkdocs", "mkdocs build"],
  [{ "_quarto.yml": "", "_config.yml": "" }, "quarto", "quarto render"],
  [needs("next"), "next", "npx next build"],
  [{ ...needs("@11ty/eleventy"), ".eleventyignore": "" }, "eleventy", "npx @11ty/eleventy"],
  [{ ...needs("vitepress"), "docs/.vitepress/config.js": "" }, "vitepress", "npx vitepress build docs"],
  [{ ...BUILDS, "vite.config.ts": "", "app/routes/a.tsx": "" }, undefined, "npm run build"],
  [{ Makefile: "", "_site/index.html": "", "_site/a/index.html": "" }, undefined, undefined],
])("knows that the rules of %j are code, and refuses it and its content", async (files, generator, command) => {
  const root = temporaryFolder({ ...files, "content/posts/a.md": post() });
  expect(locateProject(root)).toMatchObject({ rules: "code", generator, command });
  for (const folder of [root, `${root}/content/posts`]) {
    for (const options of [{}, { generator: "astro" }])
      await expect(readFolder(folder, options)).rejects.toThrow(/use project\(\) from "blogmcp\/project"/);
  }
  expect(Object.keys((await readFolder(`${root}/content`, { generator: "plain" })).urls)).toEqual(["posts/a.md"]);
});

it.each([
  { ...BUILDS, "dist/index.html": "" },
  { "package.json": "{" },
  { "Cargo.toml": "" },
  { "pyproject.toml": "" },
])("refuses the top of the project with %j, and serves its content folder", async (files) => {
  const root = temporaryFolder({ ...files, "posts/a.md": post(), "notes.md": post() });
  await expect(readFolder(root)).rejects.toThrow(/Name the folder of its posts/);
  expect(Object.keys((await readFolder(`${root}/posts`)).urls)).toEqual(["a.md"]);
});

it("takes a folder for plain markdown when its package.json only runs blogmcp", async () => {
  const manifest = { scripts: { start: "blogmcp serve ." }, dependencies: { blogmcp: "1" } };
  const { urls } = await readSite({ "package.json": JSON.stringify(manifest), "a.md": post() });
  expect(Object.keys(urls)).toEqual(["a.md"]);
});

it.each([
  ["content", "archetypes/a.md"],
  ["content", "templates/a.html"],
  ["content", "hugo.toml.bak"],
  ["source", "scaffolds/a.md"],
])("refuses a project with %s and %s that has lost its config", async (content, other) => {
  const root = temporaryFolder({ [`${content}/a.md`]: post(), [other]: "" });
  for (const folder of [root, `${root}/${content}`])
    await expect(readFolder(folder)).rejects.toThrow(/lost its config/);
});
