import { expect, it } from "vitest";
import { page, post, readSite } from "../../test/sites.js";

const docusaurus = (files) => readSite(files, { generator: "docusaurus" });

it.each([
  ["blog/2020-01-02-Hello.md", "", "/blog/2020/01/02/Hello"],
  ["blog/2020/01-02-hello/index.mdx", "", "/blog/2020/01/02/hello"],
  ["blog/2020/01/02/index.md", "", "/blog/2020/01/02/index"],
  ["blog/sub/plain.md", "", "/blog/sub/plain"],
  ["blog/2020-01-02-a.md", "slug: /own", "/blog/own"],
])("publishes %s and %j at %s", async (file, fields, url) => {
  const { urls } = await docusaurus({ [file]: post(fields) });
  expect(Object.values(urls)).toEqual([url]);
});

it("hides drafts, unlisted posts and partials", async () => {
  const { urls } = await docusaurus({
    "blog/a.md": post(),
    "blog/b.md": post('draft: "true"'),
    "blog/c.md": post("unlisted: true"),
    "blog/_part.mdx": post(),
    "src/pages/a.md": page(),
  });
  expect(Object.keys(urls)).toEqual(["blog/a.md"]);
});

it("names authors, takes the name's date for an impossible day, and takes a title from the first heading", async () => {
  const { entries } = await docusaurus({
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
