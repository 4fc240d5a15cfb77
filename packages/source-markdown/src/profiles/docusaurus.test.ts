import { expect, it } from "vitest";
import { page, post, readSite } from "../../test/sites.js";

const docusaurus = (config, files) => readSite({ "docusaurus.config.ts": `export default { ${config} };`, ...files });

it.each([
  ["", "blog/2020-01-02-Hello.md", "", "/blog/2020/01/02/Hello"],
  ["", "blog/2020/01-02-hello/index.mdx", "", "/blog/2020/01/02/hello"],
  ["", "blog/2020/01/02/index.md", "", "/blog/2020/01/02/index"],
  ["plugins: [[require.resolve('@docusaurus/plugin-content-blog'), { routeBasePath: '/' }]]", "blog/a.md", "", "/a"],
  [
    "presets: [['classic', { blog: false }]], plugins: [['./own/plugin-content-blog', { routeBasePath: 'b' }]]",
    "blog/a.md",
    "",
    "/b/a",
  ],
  ["presets: [['classic', { blog: { routeBasePath: process.env.AT ?? 'log' } }]]", "blog/a.md", "", "/log/a"],
  ["", "blog/sub/plain.md", "", "/blog/sub/plain"],
  ["", "blog/2020-01-02-a.md", "slug: /own", "/blog/own"],
  [
    "trailingSlash: true, presets: [['classic', { blog: { path: 'news', routeBasePath: '/' } }]]",
    "news/a.md",
    "",
    "/a/",
  ],
  ["plugins: [['content-blog', { id: 'log', path: './log', routeBasePath: 'changes' }]]", "log/a.md", "", "/changes/a"],
])("with %j, publishes %s and %j at %s", async (config, file, fields, url) => {
  const { urls } = await docusaurus(config, { [file]: post(fields) });
  expect(Object.values(urls)).toEqual([url]);
});

it("hides drafts, unlisted posts, partials and what the config excludes", async () => {
  const { urls } = await docusaurus("presets: [['classic', { blog: { exclude: ['old/**'] } }]]", {
    "blog/a.md": post(),
    "blog/b.md": post('draft: "true"'),
    "blog/c.md": post("unlisted: true"),
    "blog/_part.mdx": post(),
    "blog/old/a.md": post(),
    "src/pages/a.md": page(),
  });
  expect(Object.keys(urls)).toEqual(["blog/a.md"]);
});

it("names authors, takes the name's date for an impossible day, and takes a title from the first heading", async () => {
  const { entries } = await docusaurus("", {
    "blog/authors.yml": "ed: { name: The Editor }",
    "blog/2017-03-01-a.md":
      "---\ndate: 2017-02-29 9:00:00\nauthors: [ed]\n---\n# Leap\n\nThe lead.\n\n<!-- truncate -->\nMore.",
  });
  expect(entries["blog/2017-03-01-a.md"]).toMatchObject({
    title: "Leap",
    date: "2017-03-01",
    authors: ["The Editor"],
    description: "The lead.",
  });
});
