import * as fc from "fast-check";
import { expect, test } from "vitest";
import { idOf, linkTo } from "../../test/rows.ts";
import { toPlainMarkdown } from "./index.js";

const id = (n) => idOf(n).replaceAll("-", "");
const pages = new Map([
  [id(1), { title: "Kites [1]", url: "/kites" }],
  [id(2), { title: "Secret plan" }],
]);
const plain = (markdown) => toPlainMarkdown(markdown, pages);
const UPLOAD = "https://prod-files-secure.s3.us-west-2.amazonaws.com/a/secret.png?X-Amz-Signature=1";

test.each([
  [
    "blocks",
    '# A {toggle="true" color="red"}\n\tOne\nTwo\n---\n<empty-block/>\nThree',
    "# A\n\nOne\n\nTwo\n\n---\n\nThree",
  ],
  ["lists", "1. A\n\t- B\n\t\tUnder B\n2. C\nAfter", "1. A\n   - B\n\n     Under B\n\n2. C\n\nAfter"],
  ["code in a list", "- A\n\t```js\n\tif (a)\n\n\t\tb;\n\t```", "- A\n\n  ```js\n  if (a)\n  \n  \tb;\n  ```"],
  ["code that is not indented", "A\n\t```go\nif a {\n\tb\n}\n\t```", "A\n\n```go\nif a {\n\tb\n}\n```"],
  [
    "a callout",
    '<callout icon="💡">\n\tA<br>B\n\t- C\n\t```\n\t<b>\n\t```\n</callout>\nD',
    "> 💡 A  \n> B\n>\n> - C\n>\n> ```\n> <b>\n> ```\n\nD",
  ],
  ["a callout in a list", "- A\n\t<callout>\n\t\tB\n\t</callout>\n- C", "- A\n\n  > B\n\n- C"],
  ["a toggle", "<details>\n<summary>**Why**?</summary>\n\tBecause.\n</details>", "**Why?**\n\nBecause."],
  ["columns", "<columns>\n\t<column>\n\t\tA\n\t</column>\n\t<column>\n\t\tB\n\t</column>\n</columns>", "A\n\nB"],
  [
    "a table",
    '<table header-row="true">\n<colgroup>\n<col>\n</colgroup>\n<tr>\n<td>A</td>\n<td>B</td>\n</tr>\n<tr>\n<td>`a|b`<br>c\\|d</td>\n</tr>\n</table>',
    "| A | B |\n| --- | --- |\n| `a\\|b` c\\|d |  |",
  ],
  [
    "mentions",
    '<mention-user url="user://1">Editor</mention-user>, <mention-date start="2024-05-06"/>',
    "Editor, 2024-05-06",
  ],
  ["an equation", "$$\na <b> c\n\\\\ d\n$$\n$`x<y>z`$", "$$\na <b> c\n\\\\ d\n$$\n\n$x<y>z$"],
])("v1: %s", (_name, markdown, wanted) => expect(plain(markdown)).toBe(wanted));

test.each([
  ["emphasis", '<b>A </b><i>B</i> <s>C</s> <span color="red"><u>D</u></span>', "**A** *B* ~~C~~ D"],
  ["inline code", "<code>Vec\\<T> &amp; \\d</code> <code>a`b</code>", "`Vec<T> & \\d` `` a`b ``"],
  [
    "headings",
    '<h2 color="red">\nA<br />B\n</h2>\n\n<toggle heading="h3">\nC\n\nD\n</toggle>',
    "## A   B\n\n### C\n\nD",
  ],
  [
    "lists",
    '<ol>\n<li color="red">\nA\n\n- B\n</li>\n<li>C</li>\n</ol>\n\n<todo checked="true">D</todo>',
    "1. A\n   - B\n2. C\n- [x] D",
  ],
  [
    "plain markdown",
    "> A\n>\n> B\n\n| a |\n| - |\n| b |\n\n- c\n  - d",
    "> A\n>\n> B\n\n| a |\n| - |\n| b |\n\n- c\n  - d",
  ],
  ["a quote", '<quote color="red">\nA\n\nB\n</quote>\n\n<p />\n\n<table-of-contents />', "> A\n>\n> B"],
  ["a table", "<table><tr><th>A</th></tr><tr><td>\nb\n</td></tr></table>", "| A |\n| --- |\n| b |"],
  ["a bookmark", '<bookmark source="https://example.org/?a&amp;b">Docs</bookmark>', "[Docs](https://example.org/?a&b)"],
  ["an image", '<image source="https://example.org/a.png" />', "![](https://example.org/a.png)"],
  [
    "escaped text",
    '\\<page url="a">B\\</page> \\$5 \\{color="red"\\}',
    '\\<page url="a">B\\</page> \\$5 \\{color="red"\\}',
  ],
  ["an equation", "<equation>\n\ta <b> c[i](t)\n</equation>", "$$\na <b> c[i](t)\n$$"],
  ["tabs", '<tabs>\n<tab>\nA\n\nOne\n</tab>\n<tab title="B">\nTwo\n</tab>\n</tabs>', "**A**\n\nOne\n\n**B**\n\nTwo"],
  ["an opt-out that never closes", "A `<llm-exclude>`\n\n\\<llm-exclude\\>\n\nB", "A `<llm-exclude>`"],
  ["a tag that never closes", "A<future>\n\nB", "A\n\nB"],
])("v2: %s", (_name, markdown, wanted) => expect(plain(markdown)).toBe(wanted));

test.each([
  [`<mention-page url="${linkTo(1)}"/>`, "[Kites \\[1\\]](/kites)"],
  [`<page url="${linkTo(1)}">\nOld title\n</page>`, "[Kites \\[1\\]](/kites)"],
  [`[here](/${id(1)}?pvs=25) ${linkTo(1)}.`, "[here](/kites) /kites."],
  [`[my notes](${linkTo(2)})`, "my notes"],
  [`![A kite](${UPLOAD})\n<pdf src="${UPLOAD}">Plans</pdf>`, "(image: A kite)\n\n(pdf: Plans)"],
  [
    "[help](https://www.notion.com/help) https://example.org/a_b",
    "[help](https://www.notion.com/help) https://example.org/a_b",
  ],
  ["Open http://localhost:PORT/admin.", "Open http://localhost:PORT/admin."],
  [`[commit](https://example.org/${id(7)})`, `[commit](https://example.org/${id(7)})`],
])("links: %s", (markdown, wanted) => expect(plain(markdown)).toBe(wanted));

const PRIVATE = [
  "\\<llm-exclude\\>secret\n- \\<llm-exclude>secret\\</llm-exclude>\nsecret\\</llm-exclude\\>",
  "<p hidden>secret</p>",
  '<span data-blogmcp-ignore="">secret</span>',
  `<page url="${linkTo(2)}">Secret plan</page>`,
  `<mention-page url="${linkTo(9)}">Secret <b>notes</b></mention-page>`,
  `<mention url="${linkTo(9)}">Secret</mention>`,
  `<database url="${linkTo(9)}" inline="true">Secret</database>`,
  `<unknown url="${linkTo(9)}#${id(8)}" alt="secret"/>`,
  "<meeting-notes>\nSecret\n<transcript>\nsecret\n</transcript>\n</meeting-notes>",
  '<future-block title="secret">secret</future-block>',
  `[Secret plan](/${id(2)})`,
  `[**Secret notes**](${linkTo(9, "Secret-notes-")})`,
  `[notion.so/Secret-${id(9)}](${linkTo(9)})`,
  `[a](https://example.com/secret-${id(2)})`,
  `[a](https://example.notion.site/${id(9)}?v=1&p=${id(2)})`,
  `${linkTo(9, "Secret-")}`,
  `[^${linkTo(9, "Secret-")}]`,
  `![](${UPLOAD})`,
  `[![](${UPLOAD})](${UPLOAD})`,
  `<image source="notion-file-block://${id(9)}/secret" />`,
  '<file src="file://%7B%22source%22%3A%22attachment%3Asecret%22%7D"></file>',
  `<callout icon="${UPLOAD}">a</callout>`,
];
const PLAIN = [
  "word",
  "$5",
  "\\`",
  "`code`",
  "<code>a`b</code>",
  "<br>",
  "\n```\ncode\n```\n",
  "\n- item",
  "\n\t",
  "\n\n",
];
const WRAPPERS = ["callout", "toggle", "b", "p", "li", "summary", "h2", "synced_block"];

test("nothing private survives, whatever surrounds it", async () => {
  const piece = fc.oneof(fc.constantFrom(...PRIVATE), fc.constantFrom(...PLAIN));
  const run = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(" "));
  const wrapped = fc.tuple(fc.constantFrom(...WRAPPERS), run).map(([tag, text]) => `<${tag}>\n${text}\n</${tag}>`);
  const page = fc.array(fc.oneof(run, wrapped), { maxLength: 5 }).map((blocks) => `${blocks.join("\n")}\n\nThe end.`);
  const holds = (markdown) => {
    expect(plain(markdown)).not.toMatch(/secret|notion|amazonaws|aaaaaaaa|\0|<[a-z/]/i);
    expect(plain(markdown)).toMatch(/The end\.$/);
  };
  await fc.assert(fc.property(page, holds), { seed: 1, numRuns: 500 });
});
