import { expect, it } from "vitest";
import { page, post, readSite } from "../../test/sites.js";

const eleventy = (files) => readSite({ "src/_data/site.json": "{}", ...files }, { generator: "eleventy" });
const json = (permalink) => ({ "src/posts/posts.json": JSON.stringify({ permalink }) });

// The URLs here are those that Eleventy 3 gives.
it.each([
  [{}, "posts/2020-01-02-My Post.md", "/posts/2020-01-02-My Post/"],
  [{}, "posts/a/a.md", "/posts/a/"],
  [json("/{{ title | slugify }}/"), "posts/a.md", "/whats-c-and-ueber/"],
  [json("/{{ page.date | date: '%Y/%m' }}/{{ page.fileSlug }}/index.html"), "posts/2020-01-02-a.md", "/2024/03/a/"],
  [json("/{{ page.date | dateFormat('yyyy/LL') }}/{{ page.fileSlug }}/"), "posts/b/index.md", "/2024/03/b/"],
  [json("{{ page.filePathStem }}.html"), "posts/a.md", "/posts/a.html"],
])("with %j, publishes %s at %s", async (data, file, url) => {
  const { urls, warnings } = await eleventy({ ...data, [`src/${file}`]: post("title: What's C++ & Über?\nslug: no") });
  expect([Object.values(urls), warnings]).toEqual([[url], []]);
});

it("says which option to set when a permalink needs the site's own filter", async () => {
  const { warnings } = await eleventy({ ...json("/{{ title | mine }}/"), "src/posts/a.md": post() });
  expect(warnings).toEqual([expect.stringMatching(/url option/)]);
});

it("hides what data files, layouts and ignore lists withhold", async () => {
  const { urls, hidden } = await eleventy({
    ".eleventyignore": "src/ignored",
    "src/a.md": post(),
    "src/ignored/a.md": post(),
    "src/_includes/part.md": post(),
    "src/_includes/quiet.njk": "---\neleventyExcludeFromCollections: true\n---",
    "src/laid-out.md": post("layout: quiet"),
    "src/notes/notes.json": '{ "permalink": false }',
    "src/notes/deep/a.md": post(),
    "src/sidecar.11tydata.json": '{ "draft": true }',
    "src/sidecar.md": post(),
    "src/posts/posts.11tydata.js": "",
    "src/posts/a.md": post(),
    "src/coded.md": '---js\nconst title = "Never run";\n---\nText.',
    "src/other.markdown": post(),
    "outside.md": post(),
  });
  expect(Object.keys(urls)).toEqual(["src/a.md"]);
  expect(hidden["src/coded.md"]).toMatch(/never run/);
  expect(hidden["src/posts/a.md"]).toMatch(/code in src.posts.posts.11tydata.js.*--built/);
});

it("adds a folder's tags, apart from those that only name a collection", async () => {
  const { entries } = await eleventy({
    "src/log/log.json": '{ "tags": ["posts", "diary"] }',
    "src/log/a.md": page("tags: two words"),
  });
  expect(entries["src/log/a.md"]).toMatchObject({ kind: "post", tags: ["diary", "two words"] });
});
