// The same kinds of content, as older plugins and hand-written themes mark them up.
import { expect, test } from "vitest";
import { toMarkdown } from "./to-markdown.js";

const TABS = "**Mac**\n\nbrew\n\n**Linux**\n\napt";
const CODE = "```\na\n  b\n```";
const row = (cells) => `<table><tr><th>A</th><th>B</th></tr><tr>${cells}</tr></table>`;
const table = (a, b) => `| A | B |\n| --- | --- |\n| ${a} | ${b} |`;
const numbered = (name) =>
  `<div class="${name}"><table><tr><td><div>1</div><div>2</div></td><td><div><code>a</code></div><div>&nbsp; b</div></td></tr></table></div>`;

test.each([
  [
    '<div class="tabs"><button>Mac</button><button>Linux</button><div class="tab-content">brew</div><div class="tab-content" hidden>apt</div></div>',
    TABS,
  ],
  [
    '<a role="tab" aria-controls="a">Mac</a><a role="tab" aria-controls="b">Linux</a><div id="a">brew</div><div id="b" hidden>apt</div><div id="c" hidden>no</div>',
    TABS,
  ],
  [
    '<ul class="tab"><li><a>Mac</a></li><li><a>Linux</a></li></ul><ul class="tab-content"><li>brew</li><li>apt</li></ul>',
    TABS,
  ],
  ["<sl-tab>Mac</sl-tab><sl-tab>Linux</sl-tab><sl-tab-panel>brew</sl-tab-panel><sl-tab-panel>apt</sl-tab-panel>", TABS],
  ['<button class="accordion">Safe?</button><div>No.</div>', "Safe?\n\nNo."],
  ['<pre><span class="gatsby-highlight-code-line">a</span>  b</pre>', CODE],
  ["<pre><details><summary>1 collapsed line</summary><div>a</div></details><div>  b</div></pre>", CODE],
  ['<pre>a\n  b</pre><div class="line-numbers-wrapper">1<br>2</div>', CODE],
  [numbered("syntaxhighlighter"), CODE],
  [numbered("crayon-syntax"), CODE],
  ['<pre><div class="line-add"><span class="diff-indicator">+</span>a</div></pre>', "```diff\n+a\n```"],
  ['10<span style="vertical-align:super">3</span> H<span style="vertical-align: sub">2</span>O', "10³ H₂O"],
  ['<span style="text-decoration: line-through">50</span> 5 mg', "~~50~~ 5 mg"],
  ["5<d-footnote>In euros</d-footnote> <d-math>x_1</d-math>", "5 (In euros) $x_1$"],
  ['5<span class="footnote-ref"><a href="#n">1</a></span><p id="n">In euros</p>', "5[^1]\n\n[^1]: In euros"],
  [row('<td><svg aria-label="No"></svg></td><td><i class="fa fa-check"></i></td>'), table("No", "✓")],
  [row('<td><span class="sr-only">No</span></td><td><i class="fa fa-check"></i> 2</td>'), table("No", "2")],
  [row('<td aria-hidden="true">x</td><td>2</td>'), table("", "2")],
  [
    row("<td>1</td><td>2</td>").replace(/<(\/?)(\w+)>/g, (_, end, name) =>
      end ? "</div>" : `<div role="${{ table: "table", tr: "row", th: "columnheader", td: "cell" }[name]}">`,
    ),
    table("1", "2"),
  ],
  ['a<p class="uk-hidden">b</p><p style="position:absolute;left:-9999px">c</p>', "a"],
])("%s", (html, markdown) => expect(toMarkdown(html)).toBe(markdown));
