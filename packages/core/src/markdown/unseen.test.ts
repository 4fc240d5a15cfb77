import * as fc from "fast-check";
import { expect, it } from "vitest";
import { prepare } from "./prepare.js";

const PAGE = { title: "Sowing", url: "https://garden.example/" };
const textOf = (body) => prepare(body, PAGE).text;

const HIDING = [
  ...["hidden", 'HIDDEN=""', "hidden=hidden", 'title="a > b" hidden', 'id="a"hidden', '\n  id="a"\n  hidden\n'],
  ...['style="color:red; DISPLAY : none !important"', "style='visibility:hidden'", "style={{ display: 'none' }}"],
  ...['class="box d-none"', 'aria-hidden="true"', "data-blogmcp-ignore", 'role="tabpanel" data-blogmcp-ignore="true"'],
];
const hiding = (...names) =>
  fc.oneof(
    fc.tuple(fc.constantFrom(...names), fc.constantFrom(...HIDING)).map(([name, mark]) => [`<${name} ${mark}>`, name]),
    fc.constantFrom(["<template>", "template"], ["<llm-exclude>", "llm-exclude"], ["<LLM-Exclude>", "llm-exclude"]),
  );
const joined = (item) => fc.array(item, { maxLength: 4 }).map((parts) => parts.join("\n\n"));
const { secrets } = fc.letrec((tie) => ({
  secrets: joined(fc.oneof({ maxDepth: 3 }, tie("plain"), tie("plain"), tie("wrapped"))),
  plain: fc.constantFrom(
    ...["secret", "## secret", "- secret", "> secret", "[secret](/secret)", "`</div>` secret", "<p>secret", "<br>"],
    ...["```\n</div></template></llm-exclude>\nsecret\n```", "<!-- </div> --> secret", "$5 secret 6$"],
  ),
  wrapped: fc
    .tuple(fc.oneof(hiding("div", "section"), fc.constant(["<div>", "div"])), tie("secrets"))
    .map(([[tag, name], inside]) => `${tag}\n\n${inside}\n\n</${name}>\n\nsecret`),
}));

it("removes a hidden element with all that nests in it, and nothing else", async () => {
  const margins = fc.constantFrom(["", ""], ["- ", "  "], ["1. ", "   "]);
  const property = fc.property(
    hiding("div", "section"),
    secrets,
    margins,
    fc.boolean(),
    ([tag, name], inside, [mark, margin], isCrlf) => {
      const passage = `before\n\n${tag}\n\n${inside}\n\n</${name}>`.replaceAll("\n", `\n${margin}`);
      const body = `${mark}${passage}\n\nafter`;
      const document = prepare(isCrlf ? body.replaceAll("\n", "\r\n") : body, PAGE);
      expect(JSON.stringify(document)).not.toMatch(/secret|</);
      expect(document.text).toMatch(/before\s+after$/);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 500 });
});

it("removes the rest of the page after a hidden block that is never closed", async () => {
  const property = fc.property(hiding("div", "section"), secrets, ([tag], inside) => {
    expect(textOf(`before\n\n${tag}\n\n${inside}\n\nsecret`)).toBe("before");
  });
  await fc.assert(property, { seed: 12, numRuns: 300 });
});

it("leaves the same elements alone in code", async () => {
  const forms = fc.constantFrom(
    (html) => `Write \`${html}\` here.`,
    (html) => `\`\`\`html\n${html}\n\`\`\``,
    (html) => `> - a\n>\n>   ~~~\n>   ${html}\n>   ~~~`,
    (html) => `Text\n\n    ${html}`,
    (html) => `Write ${html.replaceAll("<", "\\<")} here.`,
  );
  const property = fc.property(hiding("div", "span"), forms, fc.boolean(), ([tag, name], form, isClosed) => {
    const body = `${form(`${tag.replaceAll("\n", " ")}kept${isClosed ? `</${name}>` : ""}`)}\n\nafter`;
    expect(textOf(body)).toBe(body);
  });
  await fc.assert(property, { seed: 13, numRuns: 300 });
});

it.each([
  "a <span hidden>secret <span>secret</span> secret</span> b",
  "a <span hidden>secret\n\nb",
  "a[^2] <llm-exclude>[^1]</llm-exclude>\n\n[^1]: secret\nsecret\n\n    secret\n[^2]: b",
  "a\n\n<p hidden>secret\n\nb",
  "a <ul><li hidden>secret<ul><li>secret</ul><li>b</ul>",
  "a <section><div hidden>secret</section> b",
  "a <div><llm-exclude>secret</div>secret</llm-exclude> b",
  "a <b><div hidden></b>secret</div> b",
  'a <img hidden alt="secret" src="x.png"> <input type="hidden" value="secret"> b',
  "a $5 <span hidden>secret</span> 6$ b",
  '## a <span title="`" hidden>secret</span> `b`',
  "| a | ` |\n|-|-|\n| <i hidden>secret</i> | ` b |",
  "a[^1]\n\n[^1]: One.\n\n    <span hidden>secret</span> b",
  "a\n\n<div>\n    <p>One.</p>\n\n    <p hidden>secret</p>\n</div>\n\nb",
  "a\n\n<table><tr hidden><td>secret<tr><td>b</table>",
])("removes only the hidden part of %j", (body) => {
  expect(JSON.stringify(prepare(body, PAGE))).not.toContain("secret");
  expect(textOf(body)).toMatch(/\ba\b.*\bb\b/s);
});

it.each(["a <llm-exclude> secret\n\nsecret", "a <span data-blogmcp-ignore>secret\n\nsecret", "a <template>secret"])(
  "takes the rest of the page with %j",
  (body) => expect(textOf(body)).toBe("a"),
);

it.each([
  '<div role="tabpanel" hidden>kept</div>',
  '<div hidden="until-found">kept</div>',
  '<div class="hidden md:block overflow-hidden" title="hidden">kept</div>',
  '<s style="opacity:0.5; text-decoration:line-through">kept</s>',
  "Vue has a <template> tag.\n\nkept",
])("keeps %j", (body) => expect(textOf(body)).toBe(body));
