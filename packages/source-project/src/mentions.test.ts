// What a theme shows of a hidden post on the other pages of a stale build.
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { about, html, look, output, page, readProject, source } from "../test/sites.js";
import { project } from "./index.js";

const TITLE = "Leaving Zqcorp for good";
const TEXT = "I have decided to resign from Zqcorp in the spring, and nobody on the team knows it yet.";
const FILES = {
  "oak.md": source("oak"),
  "zqnews.md": `---\ntitle: ${TITLE}\ndate: 2024-03-06\ndraft: true\n---\n\n${TEXT}\n`,
};
const PAGES = { oak: page("oak"), zqnews: html(TITLE, `<p>${TEXT}</p>`) };
const oakWith = (more: string, head = ""): string => page("oak", `<p>${about("oak")}</p><p>${more}</p>`, head);

it.each([
  ["a link's address", '<a href="/zqnews/">Next</a>'],
  ["a relative link", '<a class="b" download href="../zqnews/index.html#top">zqnews</a>'],
  ["an absolute link", '<a href="https://shop.example/zqnews?from=a&amp;b">Older Zqcorp</a>'],
  ["a shortened title", '<a href="/zqnews">Leaving Zqcorp fo…</a>'],
  ["a card's picture", `<a href="/zqnews/"><img src="/zq.png" alt="${TITLE}"></a>`],
  ["a title in a line", `2024-03-06 – ${TITLE} (new)`],
  ["a short excerpt", "6 March 2024, 3 min read, by the joiner. I have decided to resign from Zqc…"],
])("leaves out %s", async (_name, mention) => {
  const { entries, everything } = await readProject({ ...FILES, ...output({ ...PAGES, oak: oakWith(mention) }) });
  expect(entries.oak.text).toContain(about("oak"));
  expect(everything).not.toMatch(/zq/i);
});

it("leaves out a description that names it", async () => {
  const oak = oakWith("", `<meta name="description" content="Latest: ${TITLE}">`);
  const { entries } = await readProject({ ...FILES, ...output({ ...PAGES, oak }) });
  expect(entries.oak.description).toBeUndefined();
});

it("keeps the author's own label, and a link to the same path on another site", async () => {
  const body = `${about("oak")}\n\nSee [my news](/zqnews/) and [theirs](https://else.example/zqnews/).`;
  const oak = oakWith('See <a href="/zqnews/">my news</a> and <a href="https://else.example/zqnews/">theirs</a>.');
  const { entries } = await readProject({
    ...FILES,
    "oak.md": source("oak", undefined, body),
    ...output({ ...PAGES, oak }),
  });
  expect(entries.oak.text).toBe(`${about("oak")}\n\nSee my news and [theirs](https://else.example/zqnews/).`);
});

it.each([
  ["topics/zqcareer", html("zqcareer", `<p>1 post</p><h2>${TITLE}</h2><p>${TEXT.slice(0, 30)}…</p>`)],
  ["zqnews/replies", html("Replies", "<p>Nobody has said anything about this one so far.</p>")],
  ["share/1", html(`Share: ${TITLE}`, "<p>Tell your friends about this post by mail.</p>")],
])("hides the page at %s, which is only about it", async (path, text) => {
  const { paths } = await readProject({ ...FILES, ...output({ ...PAGES, [path]: text }) });
  expect(paths).toEqual(["oak"]);
});

it("serves a page with no source file whose title a draft cites", async () => {
  const title = "How I built my own workbench";
  const files = { ...FILES, "zqnews.md": `${FILES["zqnews.md"]}\nSee ${title} too.` };
  const { paths } = await readProject({
    ...files,
    ...output({ ...PAGES, bench: html(title, `<p>${about("top")}</p>`) }),
  });
  expect(paths).toEqual(["bench", "oak"]);
});

it("serves a post that was published as a copy of its draft", async () => {
  const { paths } = await readProject({ ...FILES, "drafts/oak.md": source("oak"), ...output(PAGES) });
  expect(paths).toEqual(["oak"]);
});

it("serves a post whose translation is a draft with the same text so far", async () => {
  const root = temporaryFolder({
    "hugo.toml": "[languages.en]\n[languages.de]",
    "content/oak/index.md": source("oak"),
    "content/oak/index.de.md": source("oak", "draft: true"),
    ...output({ "de/oak": page("oak"), oak: page("oak") }, "public"),
  });
  expect((await look(project(`${root}/public`))).paths).toEqual(["oak"]);
});
