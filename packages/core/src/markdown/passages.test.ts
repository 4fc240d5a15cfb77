import * as fc from "fast-check";
import { expect, it } from "vitest";
import { openingSentence, passageAt, splitPassages } from "./passages.js";
import { prepare } from "./prepare.js";
import { readable } from "./readable.js";

const prepared = (body) => prepare(body, { title: "T", url: "https://garden.example/t/" });
function passagesOf(body) {
  const document = prepared(body);
  const bounds = splitPassages(document);
  return Array.from(bounds.starts, (_, i) => readable(passageAt(document.text, bounds, i)));
}

it.each([
  ["A [`link`](https://a.example/b_(c)) and ![a cat](https://a.example/c.png).", "A `link` and a cat."],
  ['<p class="x">Fish &amp; <b>chi</b>ps</p><td>a</td><td>b</td>', "Fish & chips a b"],
  ["Use Vec<T> or `<div>&amp;</div>`.", "Use Vec<T> or `<div>&amp;</div>`."],
  ["| a | b |\n| :-- | - |\n| 1 | 2 |", "| a | b |\n| 1 | 2 |"],
  ["import X from './x'\n\n> One wrapped\n> line.\n\n- a\n- b", "One wrapped line.\n- a\n- b"],
  ["So:\n\n    if a:\n        b\n\nDone.", "So:\n    if a:\n        b\nDone."],
  ["```py\nif a:\n\n  **b**", "```py\nif a:\n\n  **b**\n```"],
  ["So $y[i,j](t)$ and \\(a<b\\), for $5.", "So $y[i,j](t)$ and \\(a<b\\), for $5."],
  ["**Note:** 2**8, src/**/*.ts and ***bold***[^1], or **kwargs.", "Note: 2**8, src/**/*.ts and bold, or **kwargs."],
  ["It is $\\{x\\}_1$, 5 \\* 3.", "It is $\\{x\\}_1$, 5 * 3."],
])("reads %j as %j", (markdown, text) => expect(readable(markdown)).toBe(text));

it("cuts only between sentences, items or lines of code, and loses no word", async () => {
  const sentence = fc.constantFrom(
    "Sow thinly, e.g. One of Dr. Pea's to a cell.",
    "See [Mr. Green's list](/a.b) for\nmore!",
    "Use `a. B` here.",
  );
  const block = fc.oneof(
    fc.array(sentence, { minLength: 1, maxLength: 60 }).map((all) => all.join(" ")),
    fc.nat(90).map((count) => "- An item.\n".repeat(count + 1)),
    fc.nat(90).map((count) => `\`\`\`js\n${"sow(1); // Now. Go\n".repeat(count + 1)}\`\`\``),
  );
  await fc.assert(
    fc.property(fc.array(block, { minLength: 1, maxLength: 6 }), (blocks) => {
      const passages = passagesOf(blocks.join("\n\n"));
      for (const passage of passages) {
        expect(passage).toMatch(/^(Sow|See|Use|- An|```js\n)[\s\S]*(cell\.|more!|here\.|item\.|Go\n```)$/);
        expect(passage.length).toBeLessThan(1000);
      }
      const words = (text) => text.replace(/```js|\(\/a\.b\)/g, "").match(/\w+/g);
      expect(words(passages.join(" "))).toEqual(words(blocks.join(" ")));
    }),
    { seed: 9, numRuns: 100 },
  );
});

it.each(["x", "[", "`a ", "<a ", "](x", "$\\", "    a\n", "😀"])("keeps passages short in a long run of %j", (unit) => {
  expect(Math.max(...passagesOf(`A ${unit.repeat(20_000)}`).map(({ length }) => length))).toBeLessThan(4000);
});

it("opens with the first sentence of prose", () => {
  const body =
    "![photo](/a.png)\n\n## Start\n\n```\ncode\n```\n\nHello! We dug a [pond](/p) last week, by hand and spade. It leaks.";
  expect(openingSentence(prepared(body))).toBe("Hello! We dug a pond last week, by hand and spade.");
});
