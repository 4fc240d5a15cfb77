import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { expect, it, onTestFinished, vi } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { html, look, output, page, readProject, SITE, source } from "../test/sites.js";
import { describeProject, project } from "./index.js";

const POSTS = { "content/oak.md": source("oak"), "content/ash.md": source("ash") };
const BUILDS = { "package.json": '{ "scripts": { "build": "node make.js" } }' };
const OAK = { oak: page("oak") };

it.each([
  [{ "astro.config.mjs": "" }, "dist/client"],
  [{ "eleventy.config.js": "" }, "public"],
  [{ "gatsby-config.js": "" }, "public"],
  [{ "nuxt.config.ts": "" }, ".output/public"],
  [{ "svelte.config.js": "" }, ".svelte-kit/output/prerendered/pages"],
  [{ "package.json": '{ "dependencies": { "vitepress": "1" } }' }, "docs/.vitepress/dist"],
  [{ "pelicanconf.py": "" }, "output"],
  [{ "conf.py": "" }, "_build/html"],
  [BUILDS, "build"],
])("finds the build of %j in %s", async (files, built) => {
  const root = temporaryFolder({ ...files, ...POSTS, ...output(OAK, built) });
  expect((await look(project(root))).paths).toEqual(["oak"]);
  expect(describeProject(root)).toMatchObject({ rules: "code", output: built, isBuilt: true });
});

it("refuses a project with no build, with the command to run", async () => {
  const files = { ...BUILDS, ...POSTS, "public/index.html": "<div id=root></div>" };
  await expect(readProject(files)).rejects.toThrow(/astro project .* Run "npm run build" there first.*--built/);
});

it("describes a project whose rules are data", () => {
  const root = temporaryFolder({ "hugo.toml": "", ...POSTS });
  const expected = { rules: "data", generator: "hugo", root, output: "public", isBuilt: false, command: "hugo" };
  expect(describeProject(`${root}/content`)).toEqual(expected);
});

it("serves of a content folder only its own pages", async () => {
  const pages = output({ ...OAK, fir: page("fir"), cms: page("elm") });
  const root = temporaryFolder({ "astro.config.mjs": "", ...POSTS, "pages/fir.md": source("fir"), ...pages });
  expect((await look(project(`${root}/content`))).paths).toEqual(["oak"]);
});

it("follows a profile without `built`, and both the profile and the build with it", async () => {
  const root = temporaryFolder({
    "hugo.toml": "",
    ...POSTS,
    "content/old/_index.md": "---\ncascade: { draft: true }\n---",
    "content/old/fir.md": source("fir"),
    ...output({ ...OAK, fir: page("fir") }, "public"),
  });
  expect(Object.values((await look(project(root))).entries)).toHaveLength(2);
  expect((await look(project(root, { built: `${root}/public` }))).paths).toEqual(["oak"]);
});

it("leaves out a page that nothing leads to, unless nothing leads to any post", async () => {
  const files = { ...POSTS, ...output(OAK), "dist/ash/index.html": page("ash"), "dist/demo.html": page("elm") };
  expect((await readProject(files)).paths).toEqual(["oak"]);
  expect((await readProject({ ...files, "dist/index.html": html("Shop", "") })).paths).toEqual(["ash", "oak"]);
});

const NEXT = {
  "next.config.js": "",
  ...POSTS,
  ".next/BUILD_ID": "1",
  ".next/server/app/oak.html": page("oak"),
  ".next/server/pages/old/ash.html": page("ash"),
  ".next/server/app/sitemap.xml.body": `<urlset><url><loc>${SITE}/oak</loc></url><url><loc>${SITE}/old/ash</loc></url></urlset>`,
};

it("reads the prerendered pages of both of Next's routers, but not those of its dev server", async () => {
  const root = temporaryFolder(NEXT);
  expect((await look(project(root))).paths).toEqual(["oak", "old/ash"]);
  fs.rmSync(`${root}/.next/BUILD_ID`);
  await expect(look(project(root))).rejects.toThrow("npx next build");
});

it("reads the pages that Next prerenders for a host's adapter", async () => {
  const { ".next/server/app/oak.html": oak, ...rest } = NEXT;
  const root = temporaryFolder({ ...rest, ".next/server/route-cache/APP_PAGE/1a/$/oak.html": oak });
  expect((await look(project(root))).paths).toEqual(["oak", "old/ash"]);
});

it.each([
  ["middleware", { middleware: { "/": { matchers: [{ regexp: "^/old(/.*)?$" }] } } }],
  ["functions-config", { functions: { "/_middleware": { matchers: [{ regexp: "^/old(/.*)?$" }] } } }],
])("hides a page that Next's %s manifest may guard", async (name, manifest) => {
  const root = temporaryFolder({ ...NEXT, [`.next/server/${name}-manifest.json`]: JSON.stringify(manifest) });
  const { paths, hidden } = await look(project(root));
  expect([paths, hidden["old/ash"]]).toEqual([["oak"], expect.stringContaining("middleware")]);
});

it("reads a running site, and serves nothing old once it is down", async () => {
  const pages = output({ ...OAK, ash: page("ash") }, "");
  const server = createServer(({ url }, response) => {
    const text = pages[`${url}index.html`];
    response.writeHead(text ? 200 : 404, { "content-type": "text/html", connection: "close" }).end(text);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const root = temporaryFolder({ "nuxt.config.ts": "", ...POSTS, "content/ash.md": source("ash", "draft: true") });
  const opened = project(root, { built: `http://127.0.0.1:${server.address().port}` });
  expect(Object.values((await look(opened)).entries)).toMatchObject([{ url: `${SITE}/oak/`, date: "2024-03-05" }]);
  await once(server.close(), "close");
  await expect(opened.list()).rejects.toMatchObject({ status: 422 });
});

it("says when a source file is newer than the build", async () => {
  const root = temporaryFolder({ "astro.config.mjs": "", ...POSTS, ...output(OAK) });
  expect((await look(project(root))).warnings).not.toContain("newer");
  fs.utimesSync(`${root}/dist/index.html`, 1e9, 1e9);
  expect((await look(project(root))).warnings).toMatch(/ash.md and 1 more are newer .* run "npx astro build"/);
});

it.each([
  ["p/2024/ash.md", "p/2024/ash.md", "p/2024"],
  ["p/2024/ash/index.md", "p/2024/ash", "p/2024"],
  ["p/2023/ash.md", "p/2023", "p"],
])("says when %s was deleted after the build", async (file, deleted, changed) => {
  const posts = { "p/2024/oak.md": source("oak"), [file]: source("ash") };
  const root = temporaryFolder({ "astro.config.mjs": "", ...posts, ...output({ a: page("oak"), b: page("ash") }) });
  for (const name of fs.readdirSync(root, { recursive: true })) fs.utimesSync(`${root}/${name}`, 1e9, 1e9);
  const opened = project(root);
  expect((await look(opened)).warnings).not.toContain("newer");
  fs.rmSync(`${root}/${deleted}`, { recursive: true });
  expect((await look(opened)).warnings).toContain(`${changed} is newer than the build`);
});

it("follows a new mark, a new build and a lost config", async () => {
  const root = temporaryFolder({ "astro.config.mjs": "", ...POSTS, "notes.md": "# Notes\n\nMine.", ...output(OAK) });
  const opened = project(root);
  let paths: string[] | undefined;
  const refresh = async () => (paths = (await look(opened).catch(() => undefined))?.paths);
  onTestFinished(opened.watch(refresh));
  const comesTo = (expected) => vi.waitFor(() => expect(paths).toEqual(expected), 20_000);
  expect(await refresh()).toEqual(["oak"]);

  fs.rmSync(`${root}/astro.config.mjs`);
  fs.rmSync(`${root}/dist`, { recursive: true });
  await comesTo(undefined);
  fs.cpSync(temporaryFolder(output({ ...OAK, ash: page("ash") })), root, { recursive: true });
  await comesTo(["ash", "oak"]);
  fs.writeFileSync(`${root}/content/oak.md`, source("oak", "draft: true"));
  await comesTo(["ash"]);
});

it.each([
  ["astro.config.mjs", "", "src/content", "dist"],
  ["astro.config.mjs", "", "src/content", "build/web/client"],
  ["hugo.toml", 'title = "Shop"', "content", "public"],
  ["_config.yml", "title: Shop", "notes", "_site"],
  ["mkdocs.yml", "site_name: Shop", "docs", "site"],
])("holds the marks of the project with %s when only its output is named", async (config, text, content, built) => {
  const root = temporaryFolder({
    [config]: text,
    [`${content}/oak.md`]: source("oak"),
    [`${content}/zqelm.md`]: source("zqelm", "ai: false"),
    ...output({ oak: page("oak"), elm: page("zqelm") }, built),
  });
  const { paths, entries, everything } = await look(project(`${root}/${built}`));
  expect(paths).toEqual(["oak"]);
  expect(entries.oak.date).toBe("2024-03-05");
  expect(everything).not.toContain("zqelm");
});

it("reads built HTML outside any project by itself", async () => {
  expect(await look(project(`${temporaryFolder(output(OAK))}/dist`))).toMatchObject({
    paths: ["oak"],
    warnings: expect.stringContaining("as built HTML"),
  });
});

it("refuses options that cannot apply", async () => {
  const root = temporaryFolder({ "astro.config.mjs": "", ...POSTS, ...output(OAK) });
  expect(() => project(`${root}/dist`, { series: "course" })).toThrow("--series does not apply to built HTML");
  expect(() => project(root, { generator: "next" })).toThrow("leave it out");
  await expect(look(project(root, { built: `${root}/typo` }))).rejects.toThrow(/no folder .*typo/);
});
