import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { escapeHtml, parse, textOf } from "./dom.js";
import { toMarkdown } from "./to-markdown.js";

const fence = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``;

test.each([
  ['<h2 id="a_b">Part <a href="#a_b">#</a></h2>', "## Part {#a_b}"],
  ['<h2 id="x"><a href="#x">Linked</a></h2>', "## Linked {#x}"],
  ['<h3><a name="old"></a>Old</h3>', "### Old {#old}"],
  ['<section id="s">\n<h2>First</h2><h2>Second</h2></section>', "## First {#s}\n\n## Second"],
  ["<p>a<b> b </b>c<my-mark>d</my-mark>e</p>", "a **b** cde"],
  ["<p>&lt;!-- kept --&gt; &amp;amp;</p>", "\\<!-- kept --> \\&amp;"],
  ["<hr><p>a</p><hr><p>b</p>", "a\n\n---\n\nb"],
  ['<div class="language-js"><span class="lang">js</span><pre>a</pre></div>', fence("js", "a")],
  ['<a id="before"></a>\n<h2>After</h2>', "## After {#before}"],
  ["<p>snake_case, a * b &lt; c, _x_ and [y]</p><p>1. z</p>", "snake_case, a * b < c, \\_x\\_ and [y]\n\n1\\. z"],
  ['<p><b>Tools<br></b>A <i>h</i><i>oe</i>!<a href="/a">a</a></p>', "**Tools**  \nA *hoe*\\![a](/a)"],
  ['<ol start="9"><li><div>a</div><div>b</div><li>c</li><ul><li>d</ul></ol>', "9. a\n\n   b\n10. c\n    - d"],
  ["<ul><li><p>a<li><p>b<li><p>c</ul>", "- a\n- b\n- c"],
  ["<dl><dt>Term</dt><dd>Meaning</dd></dl>", "Term\n\nMeaning"],
  ['<ul><li><input type="checkbox" checked> done</li></ul>', "- [x] done"],
  ['<img src="data:," data-src="a.png" alt="A"><img src="t.gif" width="1">', "![A](a.png)"],
  [
    '<a href="/a"><img src="a.png" alt="A"></a> <a href="#top"><img src="b.png" alt="B"></a>',
    "[![A](a.png)](/a) [![B](b.png)](#top)",
  ],
  ['<iframe src="/talk" title="Talk"></iframe>', "[Talk](/talk)"],
  ['<p>so <math><mi>x</mi><annotation encoding="application/x-tex">x_1</annotation></math> is</p>', "so $x_1$ is"],
  [
    '<div class="language-js"><div class="highlight"><pre><code>a &lt; b\n</code></pre></div></div>',
    fence("js", "a < b"),
  ],
  ['<pre data-language="sh"><code><div>a</div><div>  b</div></code></pre>', fence("sh", "a\n  b")],
  [
    '<pre><code><span class="line"><span class="ln">1</span>a\n</span><span class="line">b</span></code></pre>',
    fence("", "a\nb"),
  ],
  [
    '<figure class="highlight py"><table><tr><td class="gutter"><pre>1</pre></td><td><pre>a<br>b</pre></td></tr></table></figure>',
    fence("py", "a\nb"),
  ],
  ['<p class="hidden md:block">wide</p><p class="overflow-hidden">shown</p>', "wide\n\nshown"],
])("%s", (html, markdown) => expect(toMarkdown(html)).toBe(markdown));

test("nothing unseen survives, wherever it is nested", async () => {
  const unseen = fc.constantFrom(
    "<!-- canary -->",
    "<span HIDDEN>canary</span>",
    '<span style="color:red; DISPLAY : none">canary</span>',
    '<span aria-hidden="true"><b>canary</b></span>',
    '<span class="a sr-only">canary</span>',
    "<template><span>canary</span></template>",
    '<script>"</span>canary"</script>',
    "<noscript>canary</noscript>",
    "<span data-blogmcp-ignore>canary</span>",
    "<llm-exclude>canary</llm-exclude>",
  );
  const wrappers = fc.array(
    fc.constantFrom(
      "div",
      "p",
      "li",
      "pre",
      "code",
      "h2",
      "a",
      "b",
      "td",
      "math",
      "x-y",
      "sup",
      "ruby",
      "ul",
      "table",
      "blockquote",
    ),
  );
  const property = fc.property(unseen, wrappers, (secret, names) => {
    // A browser ends a formula at an HTML tag, except inside <mtext>.
    const wrap = (inner, name) =>
      name === "math" ? `<math><mtext>${inner}</mtext></math>` : `<${name}>${inner}</${name}>`;
    const markdown = toMarkdown(names.reduce(wrap, `seen${secret}`));
    expect([markdown.includes("seen"), markdown.includes("canary")]).toEqual([true, false]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("nesting past the limit is cut off with a note", () => {
  expect(toMarkdown(`<p>start</p>${"<div><b>".repeat(50_000)}end`)).toMatch(/^start\s+\**\(The rest is left out/);
});

test("text stays text, whatever marks of markdown it holds", async () => {
  const pieces = fc.constantFrom(..."a1 *_`[]()<>&#!-+=~|\\.:", "amp;", "<b>", "1. ", "---", "    ");
  const text = fc.array(pieces, { maxLength: 12 }).map((list) => list.join(""));
  const place = fc.constantFrom(
    "<p>%</p>",
    "<ul><li>%</ul>",
    "<blockquote>%</blockquote>",
    "<h2>%</h2>",
    '<p><a href="/a">%</a></p>',
    "<p>[a]<span>%</span></p>",
    "<table><tr><th>%<th></table>",
  );
  const property = fc.property(text, place, (written, around) => {
    // These open a formula.
    fc.pre(!/\\[([]/.test(written));
    const html = around.replace("%", () => escapeHtml(written));
    expect(textOf(parse(new MarkdownIt({ html: true }).render(toMarkdown(html))))).toBe(textOf(parse(html)));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("links start from the base, which may be only a path", () => {
  const html = '<a href="a">a</a> <a href="#b">b</a> <img src="../c.png">';
  expect(toMarkdown(html, "/blog/x/")).toBe("[a](/blog/x/a) [b](#b) ![](/blog/c.png)");
  expect(toMarkdown(html, "https://cdn.example/x/")).toContain("![](https://cdn.example/c.png)");
});
