import { expect, it } from "vitest";
import { prepare } from "./prepare.js";

const PAGE = { title: "Sowing", url: "https://g.example/" };
const textOf = (body) => prepare(body, PAGE).text;

it.each([
  [
    '<table><tr><th>Bed<th>Crop<tr><td rowspan="2">North<td>Kale|Chard<tr><td><p>Leek</p><p>Pea</p></table>',
    "| Bed | Crop |\n| --- | --- |\n| North | Kale\\|Chard |\n| North | Leek<br>Pea |",
  ],
  [
    "<table><caption>Yield</caption><thead><tr><th rowspan=2>Bed<th colspan=2>2024<tr><th>May<th>June</thead><tr><td>N<td>1<td>2</table>\nAfter",
    "Yield\n\n| Bed | 2024 May | 2024 June |\n| --- | --- | --- |\n| N | 1 | 2 |\n\nAfter",
  ],
  [
    '- Run:\n  <pre><code class="language-c"><span class="ln">1</span>a[0](b) &lt; <b>c</b>\n    Vec<T></code></pre>\n- Next',
    "- Run:\n  \n\n  ```c\n  a[0](b) < c\n    Vec<T>\n  ```\n\n- Next",
  ],
  ['<div class="mermaid">\nA[x](y) --> B<br>C\n</div>', "```mermaid\nA[x](y) --> B<br>C\n```"],
  ["<ruby>野<rp>(</rp><rt>や</rt><rp>)</rp>菜<rt>さい</ruby>", "野(や)菜(さい)"],
  ['Kale<label class="margin-toggle"></label><span class="sidenote">Hardy.</span> grows', "Kale (Hardy.) grows"],
  ['<video controls><source src="/v.mp4">No video here.</video>', "[Video](https://g.example/v.mp4)"],
  ['<iframe title="Map" data-src="//m.example/?a&amp;b"></iframe>', "[Map](https://m.example/?a&b)"],
  ['<img alt="Bed" src="wait.gif" data-src="bed.jpg">', "![Bed](https://g.example/bed.jpg)"],
  ['<script src="https://gist.github.com/a/1.js"></script>', "[Gist](https://gist.github.com/a/1)"],
  ['So <script type="math/tex">a<b</script>.', "So $a<b$."],
  [
    'So <span class="katex"><math><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></math><span aria-hidden="true">x2</span></span>.',
    "So $x^2$.",
  ],
  [
    "<math><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>&lt;</mo><msup><mn>10</mn><mrow><mi>n</mi></mrow></msup></math>",
    "$\\frac{1}{2}<{10}^{n}$",
  ],
  ["10<sup>-3</sup> H<sub>2</sub>O 2<sup>n</sup>", "10⁻³ H₂O 2<sup>n</sup>"],
  ["Caf&eacute; &#8217; a&shy;b &amp; &lt; &#42; &ast; &nope;", "Café ’ ab &amp; &lt; &#42; &#42; &nope;"],
  ["$5 for [a](b) or $6, \\[[c](d/)\\]", "$5 for [a](https://g.example/b) or $6, \\[[c](https://g.example/d/)\\]"],
])("%j becomes %j, and stays so", (body, expected) => {
  expect(textOf(body)).toBe(expected);
  expect(textOf(expected)).toBe(expected);
});

it.each([
  "$y[i,j](t)$ and \\(f[x](y)\\) and $$g[a](b)$$ and \\[h_1[a](b)\\]",
  "$$\na[i](t)\n=\nb\n- c\n$$",
  '`&eacute;` <code>a[0](b) &eacute;</code> <a title="&eacute;">a</a> https://a.example/?a&copy;',
  "<table><tr><td>\n\n```\na\n```\n\n</td></tr></table>",
  '<table><tr><td colspan="999999999">a</td></tr></table>',
])("leaves %j as it is", (body) => expect(textOf(body)).toBe(body));

it("does not read an index in TeX as a reference link", () => {
  expect(textOf("$x[1]$ [1]\n\n[1]: /a")).toBe("$x[1]$ [1](https://g.example/a)");
});

// No clock is read: at this size a linear pass takes milliseconds, and a quadratic one outlasts the test's limit.
it.each([
  ...["<div>", "<p hidden>", "a <i hidden>", "<table><td>", '<a b="', "<a b ", "<!--", "a <script> ", "<pre>a</pre>"],
  ...["$", "$$a", "\\(", "\\[a_", "[", "[a](", "[a]: <", "`a``", "> ", "- ", "&a", "<code>", "# *a", " ", "\n", "$$\n"],
])("gets through a long run of %j", (unit) => {
  const body = `&eacute; [a] <i hidden></i>\n\n${unit.repeat(400_000 / unit.length)}x`;
  expect(textOf(body).length).toBeLessThan(body.length * 3);
});
