import { expect, test } from "vitest";
import { DATED, page } from "../../test/blogs.js";
import { toMarkdown } from "../html/to-markdown.js";
import { readPage } from "./page.js";

const BASE = new URL("https://garden.example/blog/");
const PROSE = `<p>${"Radishes like a cool spring. ".repeat(8)}</p>`;
const read = (html: string, path = "a/") => readPage(html, new URL(path, BASE), BASE, "Garden").outcome;
const jsonLd = (value: unknown) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const times = (count: number, make: (n: number) => string) => Array.from({ length: count }, (_, n) => make(n)).join("");

test("takes metadata from a JSON-LD graph", () => {
  const article = {
    "@type": ["BlogPosting"],
    headline: "Q &amp; A",
    datePublished: "2024-05-06",
    keywords: "soil, seeds",
  };
  const graph = [
    { ...article, author: { "@id": "#me" } },
    { "@id": "#me", name: "Editor" },
  ];
  expect(
    read(page("Other", PROSE, `<script type="application/ld+json">{broken</script>${jsonLd({ "@graph": graph })}`)),
  ).toMatchObject({
    ...{ kind: "post", title: "Q & A", date: "2024-05-06", language: "en" },
    ...{ tags: ["soil", "seeds"], authors: ["Editor"] },
  });
});

test.each([
  ["<title>Beans - and peas | Garden</title>", "Beans - and peas"],
  ["<title>Garden: Beans</title><h1>Beans</h1>", "Beans"],
  ["<title>Beans · My other name</title><h1>Beans</h1>", "Beans"],
  ["<title>Beans - Other</title><h2>Beans</h2>", "Beans"],
  ["<title>Beans: a guide</title><h1>Beans: a guide</h1>", "Beans: a guide"],
  ["<title>Garden</title>", expect.stringMatching(/^Radishes like.*…$/)],
  ["<title>Garden</title><h1>Garden</h1><h1>Beans</h1>", "Beans"],
])("the title of %s", (html, title) => expect(read(html + PROSE)).toMatchObject({ title }));

test.each([
  ["post", page("A", `<p><time datetime="2024-05-06">Monday</time></p>${PROSE}`)],
  ["post", page("A", `${PROSE}<footer>Posted <time>May 6, 2024</time></footer>`)],
  ["page", page("A", `<p>We opened on <time datetime="2024-05-06">a Monday</time>.</p>`)],
  ["page", page("A", PROSE, DATED).replace("<body>", '<body class="page-template">')],
  ["page", page("A", `${PROSE}<h2><a href="/blog/b/">Before</a></h2><h2><a href="/blog/c/">After</a></h2>`)],
  ["page", `<article><h4><a href="/blog/roots/">Roots</a></h4><h1>A</h1>${PROSE}</article>`],
  ["page", page("Links", `<ul>${times(9, (n) => `<li><a href="https://other.example/${n}">A friend</a></li>`)}</ul>`)],
  ["page", page("About", PROSE, DATED), "about/"],
  ["page", page("Set-up", PROSE, DATED), "pt-br/docs/set-up/"],
  ["page", page("A", PROSE, `${DATED}<meta name=generator content="Hexo 7"><meta property=og:type content=website>`)],
  ["post", `<section><h2>A</h2><footer><time class="published">2024-05-06</time></footer>${PROSE}</section>`],
  ["post", page("Best of", `<time>2024-05-06</time>${times(5, (n) => `<h2><a href="../${n}/">A post</a></h2>`)}`)],
  ["post", page("Moved", '<p><a href="../b/">It is here now</a></p>'), "2024/05/06/moved/"],
  ["post", page("Roundup", `<ul>${times(9, (n) => `<li><a href="/blog/${n}/">A post</a></li>`)}</ul>`, DATED)],
])("is a %s (%#)", (kind, html, path?: string) => expect(read(html, path)).toMatchObject({ kind }));

test.each([
  ["list", `<h1>All</h1><ul>${times(3, (n) => `<li><time>May 6, 2024</time> <a href="../${n}/">Go</a></li>`)}</ul>`],
  ["list", `<h1>All</h1>${times(2, (n) => `<h2><a href="../${n}/">Post</a></h2>${PROSE}`)}`],
  ["list", `<h1>All</h1><article><h2>Post</h2>${PROSE}<a href="../b/"></a></article>`],
  [
    "list",
    `<h1>All</h1>${times(4, (n) => `<h2><a href="../${n}/">Post</a></h2>${`<h2>Part</h2>${PROSE}`.repeat(2)}`)}`,
  ],
  ["list", times(3, (n) => `<div class="item"><a href="../${n}/">Post</a><time>May 6, 2024</time>${PROSE}</div>`)],
  [
    "list",
    times(3, (n) => `<article><time datetime="2024-05-06">05-06</time><div><a href="../${n}/">Go</a></div></article>`),
  ],
  ["list", page("All", PROSE, jsonLd({ "@type": "CollectionPage" }))],
  ["list", page("Soil", "<p>No posts yet.</p>"), "tags/soil/"],
  ["error page", page("Lost", PROSE), "404.html"],
  ["noindex", page("A", PROSE, '<meta name="ROBOTS" content="follow, NOINDEX">')],
  ["noindex", page("A", PROSE, '<meta name="robots" content="none">')],
  ["redirect", `<meta http-equiv="Refresh" content="0; URL='/blog/b/'">${PROSE}`],
  ["members", page("A", `<aside class="gh-post-upgrade-cta">Join</aside>`, DATED)],
  ["members", page("A", PROSE, jsonLd({ "@type": "Article", isAccessibleForFree: "False" }))],
  ["password", page("A", `<input type="password">${PROSE}`, DATED)],
  ["no text", '<title>App</title><div id="root"></div>'],
])("is left out: %s (%#)", (reason, html, path?: string) => expect(read(html, path)).toContain(reason));

test("takes tags from the article's own links, and leaves its title and byline out of the body", () => {
  const entry = read(
    page(
      "A",
      `<time>2024-05-06</time><ul class="post-meta"><li><a href="/blog/tags/soil/">#soil</a></ul>
    <p>See <a href="/blog/tags/beans/">the rest</a>.</p><a href="https://other.example/tags/v1/">v1</a>`,
    ),
  );
  expect([entry.tags, toMarkdown(entry.html)]).toEqual([["soil"], expect.stringMatching(/^See /)]);
});

test("keeps callouts, footnotes and a heading about comments, but no chrome", () => {
  const entry = read(`<header>canary</header><aside>canary</aside><article><header><h1>A</h1>canary byline</header>
    <div class="toc">canary</div><aside>Callout</aside><h2 id="comments">Comments in C</h2>${PROSE}
    <footer class="footnotes">Note</footer><footer>canary</footer><div id="comments">canary</div></article>`);
  const markdown = toMarkdown(entry.html);
  expect(markdown).toMatch(/^Callout\n\n## Comments in C \{#comments\}\n\nRadishes.*\n\nNote$/);
});
