import { sourceContract } from "@blogmcp/core/testing";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { PROJECTS, post, readSite } from "../test/sites.js";
import { GENERATORS, markdown } from "./index.js";

const SECRET = "zqsecret";

const marks = fc.constantFrom(
  ...[true, "true", "yes", 1].map((value) => ["draft", value]),
  ...[false, "false", "no"].map((value) => ["published", value]),
  ...["unlisted", "hidden", "private", "encrypted", "headless"].map((key) => [key, true]),
  ...["date", "publishDate"].map((key) => [key, "2099-01-01"]),
  ["expiryDate", "2020-01-01"],
  ["password", "x"],
  ["status", "draft"],
  ["visibility", "members"],
  ["permalink", false],
);
const lines = (fields, sign) =>
  Object.entries(fields)
    .map(([key, value]) => `${key}${sign}${JSON.stringify(value)}\n`)
    .join("");
const formats = fc.constantFrom(
  (fields) => `---\n${lines(fields, ": ")}---\n`,
  (fields) => `+++\n${lines(fields, " = ")}+++\n`,
  (fields) => `${JSON.stringify(fields, null, 1)}\n`,
  (fields) => `---js\n${JSON.stringify(fields)}\n---\n`,
  (fields) => `---\n${lines(fields, ": ")}`,
);
const savings = fc.subarray([
  (text) => text.replace(/$/gm, " "),
  (text) => `\n\n${text}`,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\uFEFF${text}`,
]);
const hiddenFile = fc.tuple(marks, fc.boolean(), formats, savings).map(([[key, value], upper, format, changes]) => {
  const fields = { title: SECRET, slug: SECRET, tags: [SECRET], ...(key !== "date" && { date: "2024-03-10" }) };
  const text = `${format({ ...fields, [upper ? key.toUpperCase() : key]: value })}${SECRET}\n`;
  return changes.reduce((saved, change) => change(saved), text);
});

const HTML = [["<!--", "-->"]];
const LIQUID = [
  ["{% comment %}", "{% endcomment %}"],
  ["{%- if false -%}", "{% endif %}"],
];
const COMMENTS = {
  hugo: [["{{< comment >}}", "{{< /comment >}}"]],
  jekyll: [...LIQUID, ["{::comment}", "{:/comment}"]],
  hexo: [["{#", "#}"]],
  zola: [["{#", "#}"]],
  eleventy: [...LIQUID, ["{#", "#}"]],
  docusaurus: [["{/*", "*/}"]],
  quartz: [["%%", "%%"]],
  plain: [...LIQUID, ["{/*", "*/}"], ["%%", "%%"], ["{#", "#}"]],
};
const LINKS = {
  hugo: `[a]({{< ref "${SECRET}" >}})`,
  jekyll: `[a]({% post_url 2024-03-10-${SECRET} %})`,
  hexo: `{% post_link ${SECRET} %}`,
  zola: `[a](@/${SECRET}.md)`,
  quartz: `![[${SECRET}]]`,
};
const words = (...choices) => fc.array(fc.constantFrom(...choices), { maxLength: 4 }).map((all) => all.join(""));

function bodies(generator) {
  const inside = words("a ", "\n", "\n\n", "`", "\n```\n", "# ", "> ", "'", "[a](b)");
  const comment = fc
    .tuple(fc.constantFrom(...HTML, ...(COMMENTS[generator] ?? [])), inside, inside)
    .map(([[open, close], before, after]) => `${open} ${before}${SECRET}${after} ${close}`)
    // In the middle of a paragraph, a fence or a blank line would end the comment for the generator too.
    .map((text) => (/^<!--.*(```|\n\n)/s.test(text) ? `\n\n${text}\n\n` : text));
  const prose = words(
    "Text. ",
    "\n",
    "\n\n",
    "`code` ",
    "\n\n```\ncode\n```\n",
    "\n\n# Heading\n",
    "\n\n- item ",
    "\n\n> ",
    "\n\n<!--more-->\n\n",
  );
  const others = fc.constantFrom(
    `\n\n[//]: # (${SECRET})\n\n`,
    `[a](${SECRET}.md)`.replace("(", `(${PROJECTS[generator].posts.replace(/.*\//, "")}`),
    LINKS[generator] ?? "",
  );
  return fc
    .array(fc.tuple(prose, fc.oneof(comment, comment, others)), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.flat().join(""));
}

describe.each(GENERATORS)("%s", (generator) => {
  const { files, posts } = PROJECTS[generator];

  it("lets no hidden file or comment reach an entry or a body", async () => {
    const property = fc.asyncProperty(hiddenFile, bodies(generator), async (secret, body) => {
      const { entries, bodies, site, warnings } = await readSite(
        {
          ...files,
          [`${posts}${SECRET}.md`]: secret,
          [`${posts}a.md`]: post(`slug: a\nnote: ${SECRET} # ${SECRET}`, `Text.\n\n${body}`),
        },
        { generator },
      );
      expect(Object.keys(entries)).toEqual([`${posts}a.md`]);
      expect(JSON.stringify([entries, bodies, site, warnings])).not.toContain(SECRET);
    });
    await fc.assert(property, { seed: 7, numRuns: 50 });
  });

  const open = () =>
    markdown(
      temporaryFolder({
        ...files,
        [`${posts}a.md`]: post("title: Shown\nslug: a", `Compost. <!-- ${SECRET} -->`),
        [`${posts}b.md`]: post(`title: ${SECRET}\nslug: b\ndraft: true`, SECRET),
      }),
      { generator },
    );
  for (const { name, run } of sourceContract({ open, published: { Shown: "Compost" }, secrets: [SECRET] }))
    it(name, run);
});
