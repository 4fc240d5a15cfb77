import fs from "node:fs";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { page, post, readFolder, readSite } from "../test/sites.js";

it.each([
  ["a flow list that never closes", page("tags: [a"), /not valid YAML/],
  ["a repeated key", page("draft: true\ndraft: false"), /not valid YAML/],
  ["no closing fence", "---\ntitle: A\n\nText.", /never ends/],
  ["no opening fence", "title: A\ndraft: true\n---\nText.", /outside front matter/],
  ["a doubled opening fence", `---\n${page("draft: true")}`, /outside front matter/],
  ["a doubled fence and a future date", `---\n${page("date: 2099-01-01 10:30:00")}`, /scheduled/],
  ["a second front matter", page("", page("draft: true")), /outside front matter/],
  ["a comment above the front matter", `<!-- a -->\n${page("published: false")}`, /outside front matter/],
  ["a no-break space", page("draft:\u00a0true # note: later"), /marked draft/],
  ["an unclear date", page("date: 01/02/2024"), /day or the month first/],
  ["a date that is none", page("date: soon"), /cannot be read/],
  ["UTF-16", Buffer.from(`\uFEFF${page("draft: true")}`, "utf16le"), /save it as UTF-8/],
  ["UTF-16 and no BOM", Buffer.from(page("draft: true"), "utf16le"), /save it as UTF-8/],
  ["Latin-1", Buffer.from(page("title: Café"), "latin1"), /save it as UTF-8/],
  ["31 February", page("date: 2024-02-31"), /does not exist/],
  ["a header in a comment", "<!--\n.. title: A\n.. status: draft\n-->\nText.", /marked status: draft/],
  ["Logseq's properties", "public:: false\n\n- Text.", /marked public: false/],
  ["a status of two words in a header", "Title: A\nStatus: in progress\n\nText.", /marked Status: in progress/],
  ["a robots tag", page("", '<meta name="robots" content="noindex">\n\nText.'), /marked robots: noindex/],
  ["a later day under another key", page("scheduledFor: 2099-01-01"), /scheduled/],
  ["over 5 MiB", page("", "a".repeat(5 * 2 ** 20)), /5 MiB/],
])("hides a file with %s, and says why", async (_name, text, reason) => {
  expect((await readSite({ "a.md": text })).hidden).toEqual({ "a.md": expect.stringMatching(reason) });
});

it.each([
  post("draft: false\npublished: true\nstatus: publish\npassword: ''\nhide: [footer]"),
  post("draft:\npublished: 2024-01-01"),
  post("expires: never\nexpiry: 30\nscheduled: weekly"),
  post("", '`<meta name="robots" content="noindex">`'),
  post("", "draft: true"),
  "# Front matter\n\n```\ndraft: true\n```",
])("serves %j", async (text) => {
  expect(Object.keys((await readSite({ "a.md": text })).urls)).toEqual(["a.md"]);
});

it("follows no link out of the folder, into a drafts folder or round in a circle", async () => {
  const top = temporaryFolder({ "outside/a.md": post(), "blog/_drafts/a.md": post(), "blog/real/a.md": post() });
  const links = {
    "out.md": "../outside/a.md",
    out: "../outside",
    "draft.md": "_drafts/a.md",
    "real/up": "..",
    "in.md": "real/a.md",
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, `${top}/blog/${name}`);
  const { urls, hidden } = await readFolder(`${top}/blog`);
  expect(Object.keys(urls)).toEqual(["in.md", "real/a.md"]);
  expect(hidden["out.md"]).toMatch(/leads out of the folder/);
});

it.each([
  "export const draft = true",
  "export const metadata = {\n  title: 'A',\n\n  draft: true,\n}",
  "export const meta: Meta = { status: `wip` };",
  "export const metadata = { robots: { index: false } }",
  "export const metadata = { draft: process.env.CI !== undefined }",
  "export const metadata = { icon: <Star />, published: false }",
  "import A from './a'\nexport const title = 'A'\nexport const frontmatter = { 'isPrivate': true }",
  "export const metadata = { date: new Date('2099-01-01') }",
])("hides an MDX page with %j", async (code) => {
  const { urls, unreadable } = await readSite({ "a.mdx": `${code}\n\n# A\n\nText.` });
  expect([urls, unreadable]).toEqual([{}, []]);
});

it("takes an MDX page's exports for front matter, but not those in a code sample", async () => {
  const code =
    "export const metadata = { title: 'Kale', date: '2024-03-10', description: make(), draft: false }\nexport const series = ['zq']";
  const { entries } = await readSite({ "a.mdx": `${code}\n\n\`\`\`js\nexport const draft = true\n\`\`\`` });
  expect(entries["a.mdx"]).toMatchObject({
    title: "Kale",
    date: "2024-03-10",
    kind: "post",
    description: undefined,
    series: undefined,
  });
});

it.each([
  [{}, "", "_index.md"],
  [{}, "", "index.md"],
  [{ "hugo.toml": "" }, "content/", "_index.md"],
  [{ "zola.toml": "" }, "content/", "_index.md"],
  [{ "_config.yml": "" }, "", "index.md"],
])("keeps a whole section from assistants in %j by %s%s", async (config, top, index) => {
  const { urls } = await readSite({
    ...config,
    [`${top}diary/${index}`]: page("ai: false"),
    [`${top}diary/2024/a.md`]: post(),
    [`${top}diary/b/index.md`]: post(),
    [`${top}notes/${index}`]: page("noindex: true"),
    [`${top}notes/c.md`]: post(),
  });
  expect(Object.keys(urls)).toEqual([`${top}notes/c.md`]);
});

it("follows .gitignore files as git does, from the top of the repository", async () => {
  const names = "a.md b.tmp.md keep.tmp.md own.md scratch/c.md sub/d.tmp.md sub/e.md sub/top.md top.md".split(" ");
  const top = temporaryFolder({
    ".git/info/exclude": "own.md",
    ".gitignore": "*.tmp.md\r\n!keep.tmp.md\r\n/blog/top.md\r\n",
    "blog/.gitignore": "scratch/\n!scratch/c.md",
    "blog/sub/.gitignore": "!d.tmp.md\ne.md",
    ...Object.fromEntries(names.map((name) => [`blog/${name}`, post()])),
  });
  const { urls, hidden } = await readFolder(`${top}/blog`);
  expect(Object.keys(urls)).toEqual(["a.md", "keep.tmp.md", "sub/d.tmp.md", "sub/top.md"]);
  expect(hidden["top.md"]).toBe("listed in ../.gitignore");
});

it.each(["content", "/content/*"])("serves content that git ignores as a whole, by %s", async (line) => {
  const { urls } = await readSite({ "hugo.toml": "", ".gitignore": line, "content/posts/a.md": post() });
  expect(Object.keys(urls)).toEqual(["content/posts/a.md"]);
});

it("reports files in other formats, and counts as unreadable only the posts that are lost", async () => {
  const { hidden, unreadable } = await readSite({
    "a.rst": "Title\n=====",
    "b.qmd": post("draft: true"),
    "broken.md": page("tags: [a"),
    "c/index.md": post(),
    "c/data.ipynb": "{}",
    "demo.html": "<p>Demo</p>",
    "posts/d.html": "<p>Text</p>",
  });
  expect(unreadable).toEqual(["a.rst", "broken.md", "posts/d.html"]);
  expect(hidden).toMatchObject({ "b.qmd": "marked draft: true", "demo.html": expect.stringContaining("--built") });
});

it("hides what a name, or a helper in MDX, says is a draft", async () => {
  const names = ["a.draft.md", "00 Drafts/a.md", "unpublished/a.md", "a (conflicted copy 2024-01-01).md"];
  const { urls } = await readSite({
    ...Object.fromEntries([...names, "first-draft.md"].map((name) => [name, post()])),
    "b.mdx": 'export const metadata = define({ title: "B", draft: true });\n\nText.',
  });
  expect(Object.keys(urls)).toEqual(["first-draft.md"]);
});
