import * as fc from "fast-check";
import { expect, it } from "vitest";
import { lowered } from "../../test/sites.js";
import { GENERATORS } from "../index.js";

const PIECES = [
  ...[
    "{{",
    "}}",
    "{%",
    "%}",
    "{{<",
    ">}}",
    "{{</*",
    "{{< a >}}",
    "{{< /b >}}",
    "{{< code >}}",
    "{{ a(",
    "{% a() %}",
    "{% end %}",
  ],
  ...["{% if a %}", "{% if false %}", "{% else %}", "{% endif %}", "{% raw %}", "{% comment %}", "{% capture a %}"],
  ...[
    "{% endcapture %}",
    "{% highlight %}",
    "{#",
    "#}",
    "{/*",
    "*/}",
    "%%",
    "<!--",
    "-->",
    "{::comment}",
    "{:",
    "[//]: # (",
  ],
  ...[
    "<A",
    "<A>",
    "</A>",
    "<a b={",
    "{",
    "}",
    "\nimport {",
    "\nexport const ",
    "\n:::a",
    "\n:::\n",
    "[[",
    "]]",
    "[",
    "](",
    "](a.md)",
  ],
  ...[
    "`",
    "``",
    "\n```\n",
    "\n~~~",
    '"',
    "'",
    "\\",
    " ",
    "\t",
    "\n",
    "\n\n",
    "> ",
    "- ",
    "> [!",
    "# ",
    "a",
    "字",
    "/*",
    "<script ",
  ],
];
const syntax = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength, size: "max" }).map((pieces) => pieces.join(""));

it.each(GENERATORS)("%s: lowers any mix of syntax without throwing", async (generator) => {
  const property = fc.asyncProperty(syntax(60), async (body) => {
    expect(await lowered(generator, `Text.\n\n${body}`)).toMatch(/^Text\./);
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

// No clock is read: at this size a linear pass takes milliseconds, and a quadratic one outlasts the test's limit.
it.each(GENERATORS)("%s: gets through long runs of unfinished syntax", async (generator) => {
  for (const unit of await fc.sample(syntax(3), { seed: GENERATORS.indexOf(generator), numRuns: 6 })) {
    const body = `Text.\n\n${unit.repeat(400_000 / unit.length)}`;
    expect((await lowered(generator, body)).length).toBeLessThan(body.length * 20);
  }
});
