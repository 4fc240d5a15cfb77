// What is the post on a page, and what is the theme's or a reader's.
import { expect, test } from "vitest";
import { DATED, page } from "../../test/blogs.js";
import { toMarkdown } from "../html/to-markdown.js";
import { readPage } from "./page.js";

const BASE = new URL("https://garden.example/");
const TEXT = "Radishes like a cool spring, and are best pulled before the first warm week of the year.";
const PROSE = `<p>${TEXT}</p>`;
const STAMP = '<time datetime="2024-05-06">Monday</time>';
const jsonLd = (value: unknown) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;

function read(html: string, path = "a/") {
  const { outcome } = readPage(html, new URL(path, BASE), BASE, "Garden");
  return typeof outcome === "string" ? outcome : { ...outcome, text: toMarkdown(outcome.html, outcome.base) };
}

const REPLY = '<time datetime="2025-01-01">Later</time><p>canary</p>';
test.each([
  `<section id="comments"><h2>Comments</h2><article>${REPLY}</article></section>`,
  '<section id="comments"><h2>2 replies</h2><p>canary</p></section>',
  `<ol class="commentlist"><li>${REPLY.repeat(50)}</li></ol>`,
  `<div class="comment"><div class="e-content">${REPLY}</div></div>`,
  `<div itemscope itemtype="https://schema.org/Comment">${REPLY}</div>`,
  `<div class="post-comments"><h1>Comments</h1>${REPLY}</div>`,
  `<div class="Comments_wrapper__x1">${REPLY}</div>`,
  `<div><h2>3 Comments</h2><div>${REPLY}</div></div>`,
  `<ul><li class="p-comment h-cite">${REPLY}</li></ul>`,
])("readers' comments are neither text nor date (%#)", (comments) => {
  expect(read(page("A", PROSE + comments))).toMatchObject({ text: TEXT, date: undefined });
});

test.each([
  '<section id="comments" class="level2"><h2>Comments</h2><p>kept</p></section>',
  '<div class="comment">kept</div>',
  '<pre><div class="comments">kept</div></pre>',
  "<blockquote><p>A</p><footer>kept</footer></blockquote>",
  '<ul><li><a href="/b/">kept</a></li></ul>',
  '<div><a href="/b.pdf">kept</a></div>',
  '<aside class="starlight-aside">kept</aside>',
  "<p>The kept show opens on 5 March 2024</p>",
])("the author's own is kept: %s", (part) => {
  for (const body of [part + PROSE, PROSE + part]) {
    expect(read(`<title>A</title><div><h1>A</h1>${body}</div>`)).toMatchObject({
      text: expect.stringContaining("kept"),
    });
  }
});

test("an old theme's title, date and footer are not the text", () => {
  const post = `<div><h2>A</h2><span class="date">5 Mar 2024</span>${PROSE}</div>`;
  const html = `<title>A - Garden</title><div><h1><a href="/">Garden</a></h1></div>${post}<div id="footer"><p>Built by hand.</p></div>`;
  expect(read(html)).toMatchObject({ text: TEXT, date: "2024-03-05" });
});

test("a theme's parts are told by their place when no class names them", () => {
  const head = `<div><a href="/posts/">Blog</a><h1>A</h1><div>By Editor · ${STAMP} · 3 min read</div></div>`;
  const html = `<title>A</title><main>${head}<div><div>${PROSE}</div><div>Next: <a href="/b/">Beans</a></div></div></main>`;
  expect(read(html)).toMatchObject({ text: TEXT, date: "2024-05-06" });
});

test.each([
  ["2018-08-27", page("A", `<p class="byline">By Editor, August 27th, 2018</p>${PROSE}`)],
  ["2018-08-27", page("A", `<div>27. August 2018</div>${PROSE}`)],
  ["2018-08-27", page("A", PROSE, '<meta name="DC.date.issued" content="2018-08-27">')],
  [
    "2018-08-27",
    page("A", `<time>27/08/2018</time>${PROSE}`, '<meta property="article:published_time" content="Invalid Date">'),
  ],
  ["2018-02-01", page("A", `<time>01/02/2018</time>${PROSE}`).replace('"en"', '"fr"')],
  ["2018-08-27", `<main><h1>A</h1><div><p>August 27, 2018</p></div><article>${PROSE}</article></main>`],
  ["2024-05-06", `<main><h1>A</h1><div>${STAMP}</div><article>${PROSE}</article></main>`],
  [undefined, `<main><h1>A</h1><article>${PROSE}</article><div>${PROSE}${STAMP}</div></main>`],
  [undefined, page("A", `<time>01/02/2018</time>${PROSE}`)],
  [undefined, page("A", `${PROSE}<footer><p>Last updated: ${STAMP}</p></footer>`)],
  [undefined, page("A", `${PROSE}<table><tr><td>${STAMP}<td>Sown</table>`)],
])("the date is %s (%#)", (date, html) => expect(read(html)).toMatchObject({ date }));

test.each(["books/1984/", "series/why-i-stopped/", "posts/search/", "archive/", "2024/"])(
  "%s is judged by what it holds",
  (path) => {
    const teaser = `<article><h2><a href="/b/">Beans</a></h2>${STAMP}${PROSE}</article>`;
    expect(read(page("A", STAMP + PROSE, ""), path)).toMatchObject({ kind: "post" });
    expect(read(page("A", `${STAMP}${PROSE.repeat(3)}<h3><a href="/b/">Next</a></h3>`), path)).toMatchObject({
      kind: "post",
    });
    expect(read(page("A", PROSE), path)).toMatchObject({ kind: "page" });
    expect(read(`<main><h1>A</h1>${PROSE.repeat(3)}${teaser}</main>`, path)).toContain("a list");
    expect(read(`<main>${teaser.replaceAll("h2", "h1")}</main>`, path)).toContain("a list");
  },
);

test.each([
  ['<meta name="robots" content="noai, noimageai">', "marked noai"],
  ['<meta name="ClaudeBot" content="noindex">', "marked noindex"],
  ['<meta name="ai" content="false">', "marked ai: false"],
])("%s hides a page", (mark, reason) => expect(read(page("A", PROSE, mark))).toContain(reason));

test("marks that are about something else hide nothing", () => {
  expect(read(page("A", PROSE, '<meta name="robots" content="noimageai, max-image-preview:none">'))).toMatchObject({
    text: TEXT,
  });
});

test("an ignored header hides only itself", () => {
  expect(read(`<title>A</title><header data-blogmcp-ignore><h1>Garden</h1></header>${PROSE}`)).toMatchObject({
    text: TEXT,
  });
});

test.each(["html", "body", "main", "article"])("an ignored <%s> hides the page, title and all", (name) => {
  expect(read(page("A", PROSE, DATED).replace(`<${name}`, "$& data-blogmcp-ignore"))).toBe(
    "marked data-blogmcp-ignore",
  );
});

test.each([
  "<p data-blogmcp-ignore>The canary sings.</p>",
  "<p hidden>The canary sings.</p>",
  "<llm-exclude>The canary sings.</llm-exclude>",
])("a summary that quotes %s is dropped", (passage) => {
  const described = (text: string) => read(page("A", passage + PROSE, `<meta name="description" content="${text}">`));
  expect(described("The canary sings. Radishes")).toMatchObject({ description: undefined, text: TEXT });
  expect(described("Radishes. The cana…")).toMatchObject({ description: undefined });
  expect(described("On radishes")).toMatchObject({ description: "On radishes" });
});

const PAID = { "@type": "Article", isAccessibleForFree: false };
test.each([
  ['<aside class="gh-post-upgrade-cta">canary</aside>', ""],
  ['<div><div data-testid="paywall">canary</div></div><p>canary</p>', jsonLd(PAID)],
  [
    '<div class="paid">canary</div>',
    jsonLd({ ...PAID, hasPart: { isAccessibleForFree: false, cssSelector: ".paid" } }),
  ],
])("a paid post is served as far as its preview (%#)", (wall, head) => {
  expect(read(page("A", PROSE + wall, head))).toMatchObject({ text: TEXT, partial: true });
});

test("titles and descriptions are plain text, in which a tag may still be named", () => {
  const head = '<meta name="description" content="&lt;p&gt;Salt &amp;amp; &lt;b&gt;soil&lt;/b&gt;&lt;/p&gt;">';
  expect(read(`<title>Q &amp;amp; &lt;em&gt;A&lt;/em&gt;</title>${head}${PROSE}`)).toMatchObject({
    title: "Q & A",
    description: "Salt & soil",
  });
  expect(read(page("On &lt;b&gt;x&lt;/b&gt;", PROSE))).toMatchObject({ title: "On <b>x</b>" });
  expect(read(`<title>A - Shed</title><h1>A<a href="#a">¶</a></h1>${PROSE}`)).toMatchObject({ title: "A", text: TEXT });
});

test("links start from <base>", () => {
  expect(read(page("A", '<img src="b.png">', '<base href="/blog/">'))).toMatchObject({ text: "![](/blog/b.png)" });
});

test("translations share a key, whether or not a page lists itself", () => {
  const other = (language: string, path: string) => `<link rel="alternate" hreflang="${language}" href="/${path}">`;
  const key = (path: string, language: string, head: string) =>
    read(page("A", PROSE, head).replace('"en"', `"${language}"`), path).translationKey;
  const english = key("beans/", "en", other("de", "de/bohnen/") + other("x-default", ""));
  expect(english).toBeTruthy();
  expect(key("de/bohnen/", "de", other("de", "de/bohnen/") + other("en", "beans/"))).toBe(english);
  expect(key("a/", "en", other("de", "de/"))).not.toBe(key("b/", "en", other("de", "de/")));
  expect(key("a/", "en", other("en", "a/"))).toBeUndefined();
});
