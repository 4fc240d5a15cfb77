// Each kind of content, in the markup that generators and services give it.
import { describe, expect, test } from "vitest";
import { toMarkdown } from "./to-markdown.js";

const fence = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``;
const kind = (name: string, cases: [string, string, string][]) =>
  describe(name, () => test.each(cases)("%s", (_, html, markdown) => expect(toMarkdown(html)).toBe(markdown)));

const HALF = "<mfrac><mn>1</mn><mn>2</mn></mfrac>";
const drawn = (name: string, inner: string, y = 0) =>
  `<g data-mml-node="${name}" transform="translate(9,${y})">${inner}</g>`;
const glyph = (name: string, code: string, y = 0) => drawn(name, `<use data-c="${code}"></use>`, y);
const typeset = (name: string, code: string) => `<mjx-${name}><mjx-c class="mjx-c${code}"></mjx-c></mjx-${name}>`;
const stack = (...rows: string[]) =>
  `<span class="vlist-t"><span class="vlist">${rows.map((row) => `<span>${row}</span>`).join("")}</span></span>`;

kind("formulas", [
  ["MathML", `a <math>${HALF}</math> b`, "a $\\frac{1}{2}$ b"],
  ["MathML that lacks a part", "<math><mfrac><mn>1</mn><mn>2</mn><mn>3</mn></mfrac></math>", "$1 2 3$"],
  [
    "KaTeX",
    `<span class="katex-display"><span class="katex"><span class="katex-mathml"><math><semantics>${HALF}<annotation encoding="application/x-tex">\\tfrac12</annotation></semantics></math></span><span class="katex-html" aria-hidden="true">21</span></span></span>`,
    "$$\n\\tfrac12\n$$",
  ],
  [
    "KaTeX's layout alone",
    `<span class="katex"><span class="katex-html" aria-hidden="true">10<span class="msupsub">${stack("3")}</span>+<span class="mfrac">${stack("2", "", "1")}</span></span></span>`,
    "$10^{3}+\\frac{1}{2}$",
  ],
  [
    "MathJax with MathML",
    `<mjx-container><svg></svg><mjx-assistive-mml aria-hidden="true"><math>${HALF}</math></mjx-assistive-mml></mjx-container>`,
    "$\\frac{1}{2}$",
  ],
  [
    "MathJax's drawing alone",
    `<mjx-container><svg>${drawn("math", drawn("msubsup", glyph("mi", "1D465") + glyph("mn", "32", 400) + glyph("mi", "1D456", -200)))}</svg></mjx-container>`,
    "$x_{i}^{2}$",
  ],
  [
    "MathJax's HTML alone",
    `<mjx-container><mjx-math aria-hidden="true"><mjx-mfrac><mjx-num>${typeset("mn", "31")}</mjx-num><mjx-den>${typeset("mn", "32")}</mjx-den></mjx-mfrac></mjx-math></mjx-container>`,
    "$\\frac{1}{2}$",
  ],
  [
    "MathJax 2",
    '<span class="MathJax_Preview">a</span><span class="MathJax">ab</span><script type="math/tex">a<b</script>',
    "$a<b$",
  ],
  ["kramdown", '<script type="math/tex; mode=display">% <![CDATA[\na &= b %]]></script>', "$$\na &= b\n$$"],
  ["Pandoc", '<span class="math inline">\\(a_1\\)</span> <span class="math inline">b_2</span>', "$a_1$ $b_2$"],
  ["WordPress", '<img class="latex" src="/latex.php?x" alt="x^2">', "$x^2$"],
  ["Substack", `<div class="latex-rendered" data-attrs='{"persistentExpression":"x^2"}'></div>`, "$$\nx^2\n$$"],
  ["over line breaks", "<p>$$<br>a_1 \\\\<br>b_*<br>$$</p>", "$$\na_1 \\\\\nb_*\n$$"],
  ["that markdown took for emphasis", "<p>so $a<em>{i} + b</em>{j}$ is</p>", "so $a_{i} + b_{j}$ is"],
  [
    "an environment",
    "<p>\\begin{align}a &amp;= [b](c)\\end{align}</p>",
    "$$\n\\begin{align}a &= [b](c)\\end{align}\n$$",
  ],
  ["prices", "<p>$5 or *$10*, <em>not</em> $20</p>", "$5 or \\*$10\\*, *not* $20"],
  ["powers", "10<sup>3</sup> H<sub>2</sub>O 1<sup>st</sup> 2<sup>n</sup>", "10³ H₂O 1st 2<sup>n</sup>"],
  ["a hidden one", '<span class="math" hidden>x</span><span class="katex" data-blogmcp-ignore>y</span>', ""],
]);

kind("tables", [
  [
    "merged cells",
    "<table><tr><th>A<th>B<th>C<tr><td rowspan=2>1<td colspan=2>2<tr><td>3<td>4</table>",
    "| A | B | C |\n| --- | --- | --- |\n| 1 | 2 | 2 |\n| 1 | 3 | 4 |",
  ],
  [
    "two rows of headings",
    "<table><thead><tr><th rowspan=2>A<th colspan=2>B<tr><th>x<th>y<tbody><tr><td>1<td>2<td>3</table>",
    "| A | B / x | B / y |\n| --- | --- | --- |\n| 1 | 2 | 3 |",
  ],
  [
    "no headings",
    "<table><caption>Cap</caption><tr><td>1<td><p>a|</p><p>b</p></table>",
    "Cap\n\n|  |  |\n| --- | --- |\n| 1 | a\\|<br>b |",
  ],
  [
    "a hidden cell keeps its place",
    "<table><tr><th>A<th>B<tr><td data-blogmcp-ignore>x<td>2</table>",
    "| A | B |\n| --- | --- |\n|  | 2 |",
  ],
  [
    "code in cells",
    "<table><tr><th>Old<th>New<tr><td><pre>a\n b</pre><td><pre>c</pre></table>",
    `**Old**\n\n${fence("", "a\n b")}\n\n**New**\n\n${fence("", "c")}`,
  ],
]);

const TABS = "**A**\n\none\n\n**B**\n\ntwo";
kind("tabs", [
  [
    "by order",
    '<ul role="tablist"><li role="tab">A<li role="tab">B</ul><div role="tabpanel">one</div><div role="tabpanel" hidden>two</div>',
    TABS,
  ],
  [
    "by id",
    '<nav><button role="tab" aria-controls="b">B</button><button role="tab" id="t">A</button></nav><div role="tabpanel" aria-labelledby="t">one</div><div role="tabpanel" id="b" aria-hidden="true" class="hidden">two</div>',
    TABS,
  ],
  [
    "MkDocs",
    '<div class="tabbed-labels"><label>A</label><label>B</label></div><div class="tabbed-block">one</div><div class="tabbed-block">two</div>',
    TABS,
  ],
  [
    "Hexo",
    '<ul class="nav-tabs"><li class="tab"><a href="#a">A</a><li class="tab"><a href="#b">B</a></ul><div class="tab-pane" id="a">one</div><div class="tab-pane" id="b" style="display:none">two</div>',
    TABS,
  ],
  [
    "each label before its panel",
    '<input type="radio"><label for="a">A</label><div class="book-tabs-content">one</div><label for="b">B</label><div class="book-tabs-content">two</div>',
    TABS,
  ],
  [
    "labelled by an attribute",
    '<div class="tab-pane" title="A">one</div><div class="tab-pane" data-title="B" hidden>two</div>',
    TABS,
  ],
  [
    "within tabs",
    '<a role="tab">A</a><a role="tab">B</a><div role="tabpanel"><a role="tab">x</a><div role="tabpanel">one</div></div><div role="tabpanel" hidden>two</div>',
    TABS.replace("one", "**x**\n\none"),
  ],
  [
    "what is hidden stays so",
    `<a role="tab">A</a><a role="tab" hidden>x</a><a role="tab">y</a><a role="tab">B</a><div role="tabpanel">one<p hidden>x</p></div>
    <div role="tabpanel" hidden>x</div><div role="tabpanel" data-blogmcp-ignore>x</div><div role="tabpanel" hidden>two</div><div role="tabpanel" hidden>x</div>`,
    TABS,
  ],
]);

const NUMBER = '<span style="user-select:none">1</span>';
kind("code", [
  [
    "Chroma",
    `<pre><code data-lang="go"><span style="display:flex">${NUMBER}<span><span style="user-select:none">$ </span>42\n</span></span></code></pre>`,
    fence("go", "$ 42"),
  ],
  [
    "Chroma's table",
    `<table><tr><td><pre><code>${NUMBER}</code></pre><td><pre><code class="language-go">a</code></pre></table>`,
    fence("go", "a"),
  ],
  [
    "Rouge's table",
    '<pre><code class="language-c"><table><tr><td class="gutter"><pre>1</pre><td><pre>a\n</pre></table></code></pre>',
    fence("c", "a"),
  ],
  [
    "Zola's table",
    '<pre data-lang="c"><code><table><tr><td>1</td><td>a\n</td></tr><tr><td>2</td><td>7\n</td></tr></table></code></pre>',
    fence("c", "a\n7"),
  ],
  [
    "a gist's table",
    '<table class="highlight" data-tagsearch-lang="C"><tr><td class="blob-num" data-line-number="1"><td class="blob-code">a<tr><td class="blob-num"><td class="blob-code">  b</table>',
    fence("c", "a\n  b"),
  ],
  [
    "Sphinx",
    '<div class="highlight-python"><div class="highlight"><pre><span class="linenos">1</span>a</pre></div></div>',
    fence("python", "a"),
  ],
  [
    "Pandoc",
    '<pre class="sourceCode numberSource r"><code class="sourceCode r"><a class="code-annotation-anchor">1</a>a</code></pre>',
    fence("r", "a"),
  ],
  [
    "Prism",
    '<pre class="language-js"><code><span class="code-line line-number">1\n</span><span class="code-line line-number">b</span></code></pre>',
    fence("js", "1\nb"),
  ],
  [
    "Docusaurus",
    '<pre><code><span class="token-line">a<br></span><span class="token-line"><span>\n</span><br></span><span class="token-line">b<br></span></code></pre>',
    fence("", "a\n\nb"),
  ],
  ["WordPress", '<pre class="brush: php; title: ;">a&nbsp;b</pre>', fence("php", "a b")],
  ["Asciidoctor", '<pre>a <i class="conum" data-value="1"></i><b>(1)</b></pre>', fence("", "a")],
  [
    "a diff in colours",
    '<pre data-language="js"><div class="ec-line">a</div><div class="ec-line del">-1</div><div class="ec-line ins">c</div></pre>',
    fence("diff-js", " a\n--1\n+c"),
  ],
  [
    "a diff with its marks",
    '<pre class="language-diff"><span class="code-line deleted">-a\n</span><span class="code-line"> b</span></pre>',
    fence("diff", "-a\n b"),
  ],
  ["a diff in <ins> and <del>", "<pre><del>a</del>\n<ins>b</ins></pre>", fence("diff", "-a\n+b")],
  [
    "numbers in a box",
    '<div class="line-numbers"><pre>1</pre></div><pre><code lang="c"><span data-line>a</span><span data-line>b</span></code></pre>',
    fence("c", "a\nb"),
  ],
  ["mermaid", '<div class="mermaid">\ngraph TD\n  A --&gt; B\n</div>', fence("mermaid", "graph TD\n  A --> B")],
  ["a fence within", "<pre>```\n\n\n\ta  \n```</pre>", "````\n```\n\n\n\ta  \n```\n````"],
  ["not the prose's language", '<div class="lang-en"><p>a</p><pre>b</pre></div>', `a\n\n${fence("", "b")}`],
  ["spans", '<code>a`b</code> <code><a href="/c">c</a></code> <code>$d_</code>', "`` a`b `` [`c`](/c) `$d_`"],
]);

const NOTED = "a[^1]\n\n[^1]: note";
kind("notes", [
  [
    "Goldmark",
    '<p>a<sup id="r"><a href="#fn:1">1</a></sup></p><hr><ol><li id="fn:1"><p>note <a href="#r">↩︎</a></p></li></ol>',
    NOTED,
  ],
  ["Zola", '<p>a<sup><a href="#x">1</a></sup></p><div id="x"><sup>1</sup><p>note</p></div>', NOTED],
  [
    "Word",
    '<p>a<a href="#_ftn1" name="_ftnref1">[1]</a></p><p><a href="#_ftnref1" name="_ftn1">[1]</a> note</p>',
    NOTED,
  ],
  [
    "Substack",
    '<p>a<a class="footnote-anchor" id="r" href="https://a.example/p#f">1</a></p><div class="footnote"><a id="f" href="#r">1</a><div><p>note</p></div></div>',
    NOTED,
  ],
  ["whose note is elsewhere", '<p>in 2019<a class="footnote-ref" href="/notes#n">1</a></p>', "in 2019[¹](/notes#n)"],
  [
    "in the margin",
    '<p>a<label class="margin-toggle">⊕</label><input type="checkbox" class="margin-toggle"><span class="sidenote">note</span>.</p>',
    "a (note).",
  ],
  ["in the margin, as an aside", "<div>a<aside>note</aside>b</div>", "a\n\nnote\n\nb"],
  ["ruby", "<ruby>野<rp>(</rp><rt>や</rt><rp>)</rp></ruby><ruby>菜<rt>さい</rt></ruby>を", "野菜(やさい)を"],
]);

kind("callouts", [
  [
    "with a title",
    '<div class="admonition warning"><p class="admonition-title">Frost</p><p>a</p></div>',
    "> **Warning: Frost**\n>\n> a",
  ],
  ["not a whole post", '<div class="note"><h2>A</h2>a</div>', "## A\n\na"],
  ["with only a colour", '<div class="note danger"><p>a</p></div>', "> **Danger**\n>\n> a"],
  ["that says what it is", '<p class="notice--warning"><b>Warning:</b> a</p>', "> **Warning:** a"],
  [
    "Starlight",
    '<aside aria-label="Tip" class="starlight-aside starlight-aside--tip"><p aria-hidden="true">Tip</p><p>a</p></aside>',
    "> **Tip**\n>\n> a",
  ],
  [
    "Ghost",
    '<div class="kg-callout-card"><div class="kg-callout-emoji">💡</div><div class="kg-callout-text">a</div></div>',
    "> **💡**\n>\n> a",
  ],
  [
    "Asciidoctor",
    '<div class="admonitionblock tip"><table><tr><td class="icon"><div class="title">Tip</div><td class="content">a</table></div>',
    "> **Tip**\n>\n> a",
  ],
  [
    "with a link in its title",
    '<div class="callout"><p class="title">See <a href="/b">b</a></p>a</div>',
    "> **See [b](/b)**\n>\n> a",
  ],
]);

kind("media", [
  [
    "a lazy image",
    '<img src="wait.gif" data-lazy-src="a.png" alt="A"><img data-srcset="s.png 1x, b,c.png 2x">',
    "![A](a.png)![](b,c.png)",
  ],
  ["one for no scripts", '<img src="wait.gif" alt="A"><noscript><img src="a.png" alt="A"></noscript>', "![A](a.png)"],
  ["a picture", '<picture><source srcset="a.webp 640w"><img alt="A"></picture>', "![A](a.webp)"],
  ["Next", '<img src="/_next/image?url=%2Fa.png&amp;w=64">', "![](/a.png)"],
  ["an emoji", 'a <img class="wp-smiley" src="s.png" alt="🙂">', "a 🙂"],
  [
    "Ghost's player",
    '<figure><video src="a.mp4"></video><div class="kg-video-player-container"><span>0:00</span></div><figcaption><h4>Cap</h4></figcaption></figure>',
    "[Video](a.mp4)\n\nCap",
  ],
  ["a video", '<video><source src="a.mp4">Not supported</video>', "[Video](a.mp4)"],
  [
    "embeds",
    '<iframe src="about:blank" data-src="/a"></iframe><lite-youtube videoid="b"></lite-youtube><script src="https://gist.github.com/u/c.js"></script>',
    "[Embedded media](/a) [Embedded media](https://www.youtube.com/watch?v=b) [Embedded media](https://gist.github.com/u/c)",
  ],
  ["a card", '<a href="/a (1"><h3>Title</h3><p>About</p></a>', "[Title](/a%20%281)\n\nAbout"],
]);

kind("passages kept from assistants", [
  ["by attribute", "a <span data-blogmcp-ignore>x</span> b", "a b"],
  ["across paragraphs", '<p>a <llm-exclude>x</p><p>x <img src="x"></p><p>x</llm-exclude> b</p>', "a\n\nb"],
  ["never closed", "<p>a</p><p><llm-exclude></p><p>x</p>", "a"],
  [
    "only named",
    '<!-- <llm-exclude> x --><p title="<llm-exclude>"><code>&lt;llm-exclude&gt;</code> a</p>',
    "`<llm-exclude>` a",
  ],
]);
