import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { prepare } from "./prepare.js";

const PAGE = { title: "Sowing", url: "https://garden.example/posts/sowing/" };
const textOf = (body) => prepare(body, PAGE).text;
const idsOf = (body, page = PAGE) => prepare(body, page).sections.map(({ id }) => id);

describe("links", () => {
  it.each([
    ["[a](../beans/)", "[a](https://garden.example/posts/beans/)"],
    ['![a](pot.png "A pot")', '![a](https://garden.example/posts/sowing/pot.png "A pot")'],
    ["[![a](/i.png)](#top)", "[![a](https://garden.example/i.png)](https://garden.example/posts/sowing/#top)"],
    ["[a](<my pot.png>)", "[a](https://garden.example/posts/sowing/my%20pot.png)"],
    ["[a](https://example.org/Leek_(plant))", "[a](https://example.org/Leek_(plant))"],
    [
      "[a][R] [r][] [r]\n\n[r]: /x",
      "[a](https://garden.example/x) [r](https://garden.example/x) [r](https://garden.example/x)",
    ],
    ['<a href="/x">a</a>', '<a href="https://garden.example/x">a</a>'],
    ["![A pot](data:image/png;base64,AAAA)", "A pot"],
    ['<img alt="A pot" src="data:image/png;base64,AAAA">', "A pot"],
    ["Note[^1] and a[0]\n\n[^1]: Ibid", "Note[^1] and a[0]\n\n[^1]: Ibid"],
  ])("%j stands alone as %j", (body, expected) => expect(textOf(body)).toBe(expected));
});

describe("what a browser would not show", () => {
  it.each([
    "a <!-- secret --> b",
    "a\n\n<!--\n\n## secret\n\n```\nsecret\n```\n\n-->\n\nb",
    "a\n\n<!-- secret, never closed\n\nsecret",
    "a <!-- ` --> b <!-- secret ` -->",
    "a\n\n[//]: # (secret)\n\nb",
    "a\n\n[unused]: https://example.org/secret",
    "a\r\n\r\n<script>\r\nsecret()\r\n</script>",
  ])("goes from %j", (body) => {
    expect(textOf(body)).not.toContain("secret");
    expect(textOf(body)).toMatch(/^a/);
  });

  it.each([
    "`<!-- kept -->` and `[a](b)`",
    "```html\n<!-- kept -->\n# not a heading\n[a](b)\n```",
    "- item\n\n  ~~~mermaid\n  A[x](y) --> B\n  ~~~",
    "Text\n\n    <!-- kept -->",
    "Write <!-- to open a comment.",
  ])("is kept where it is code or a mention: %j", (body) => expect(textOf(body)).toBe(body));

  it("never outlives any markdown around it", async () => {
    const piece = fc.constantFrom("text", "## Head", "- item", "> quote", "`code`", "[a](b)", "```\nx\n```", "<div>");
    const comment = fc.constantFrom("<!-- secret -->", "<!--\nsecret\n\nsecret\n-->", "a <!-- `secret` --> b");
    const blocks = fc.array(fc.oneof(piece, comment), { maxLength: 10 });
    await fc.assert(
      fc.property(blocks, fc.constantFrom("\n", "\n\n", "\r\n"), (list, gap) => {
        expect(JSON.stringify(prepare(list.join(gap), PAGE))).not.toContain("secret");
      }),
      { seed: 5, numRuns: 1000 },
    );
  });
});

describe("sections", () => {
  it("get the ids that sites give them", () => {
    const body = "Hi\n\n## Use `a_b` & [c](d)\n\nUsage\n---\n\n## Usage\n\n## Own {#mine}\n\n## 日本語\n\n## ?";
    expect(idsOf(body)).toEqual(["intro", "use-a_b--c", "usage", "usage-1", "mine", "日本語", "section"]);
  });

  it("take the source's rule for anchors", () => {
    expect(idsOf("## Two Words", { ...PAGE, anchor: (title) => title.replace(" ", "_") })).toEqual(["Two_Words"]);
  });

  it("leave the id `intro` to a heading that has it on the site", () => {
    expect(prepare("Hi\n\n## Intro\n\nx", PAGE).sections.find(({ title }) => title === "Intro").id).toBe("intro");
  });

  it("do not repeat the title", () => expect(textOf("# Sowing\n\nText")).toBe("Text"));

  it("cover any text, each with its own id", async () => {
    const unit = fc.constantFrom(..."# ## a [ ] ( ) : ` ``` <!-- --> \\ ! = - > {#a}".split(" "), " ", "\n", "\n\n");
    await fc.assert(
      fc.property(fc.string({ unit, maxLength: 60 }), (body) => {
        const { text, sections } = prepare(body, PAGE);
        expect(sections.map(({ start, end }) => text.slice(start, end)).join("\n\n")).toBe(text);
        expect(new Set(sections.map(({ id }) => id)).size).toBe(sections.length);
      }),
      { seed: 6, numRuns: 2000 },
    );
  });
});
