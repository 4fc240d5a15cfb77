import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { followCursors, openReader, post, SITE } from "../../test/reader.js";

const GUIDE = `Start with good seed.

## Sowing

Sow thinly, as [the chart][chart] says.

### Depth

One centimetre.

## Watering

From below.

[chart]: ../chart/`;

describe("get_post", () => {
  it("opens with the title, URL, date, authors and place in the series", async () => {
    const series = (position) => ({ series: { title: "Tomatoes", position }, authors: ["The editor"] });
    const { call } = await openReader([
      post("c", "C", series(9)),
      post("a", "A", series(1)),
      post("b", "B", series(4)),
    ]);
    expect(await call("get_post", { slug: "b" })).toBe(
      `# b\nURL: ${SITE}/posts/b/\nDate: 2026-01-01\nAuthors: The editor\n` +
        "Series: Tomatoes, part 2 of 3\nPrevious: a (a)\nNext: c (c)\n\nB",
    );
  });

  it("reads one section with its subsections, its links standing alone, and the outline", async () => {
    const { call } = await openReader([post("guide", GUIDE)]);
    const text = await call("get_post", { slug: "guide", section: "sowing" });
    expect(text).toContain(`URL: ${SITE}/posts/guide/#sowing`);
    expect(text).toContain("Sections: intro, sowing, depth, watering");
    expect(text).toContain(`[the chart](${SITE}/posts/chart/)`);
    expect(text).toContain("One centimetre.");
    expect(text).not.toMatch(/good seed|From below/);
  });

  it.each([
    [{ slug: "guide", section: "intro" }, "good seed"],
    [{ slug: "guide", section: "Watering" }, "From below"],
    [{ slug: `${SITE}/posts/guide/#watering` }, "From below"],
  ])("finds the section of %j", async (args, words) => {
    const { call } = await openReader([post("guide", GUIDE)]);
    const text = await call("get_post", args);
    expect(text).toContain(words);
    expect(text).not.toContain("Sow thinly");
  });

  it("names the sections when the one asked for is missing", async () => {
    const { call } = await openReader([post("guide", GUIDE)]);
    await expect(call("get_post", { slug: "guide", section: "pests" })).rejects.toThrow("sowing, depth, watering");
  });

  it.each([
    "2026/café",
    "/2026/café/",
    `${SITE}/2026/caf%C3%A9/`,
    `${SITE}/2026/café/?utm_source=x`,
    "2026/café.md",
    "2026/café/index.html",
    "CAFÉ",
    "cafe\u0301",
  ])("takes %s for the slug", async (slug) => {
    const { call } = await openReader([post("x", "Found.", { url: "/2026/café/", slug: undefined })]);
    expect(await call("get_post", { slug })).toContain("Found.");
  });

  it("does not guess between posts with one last segment", async () => {
    const at = (url) => post("x", "", { url, slug: undefined });
    const { call } = await openReader([at("/2025/review/"), at("/2026/review/")]);
    await expect(call("get_post", { slug: "review" })).rejects.toThrow("2026/review, 2025/review");
  });

  it("suggests near slugs, and never reads what was not listed", async () => {
    const { call, source } = await openReader([post("sowing-tomatoes")]);
    await expect(call("get_post", { slug: "sowing-tomatos" })).rejects.toThrow("Did you mean: sowing-tomatoes?");
    await expect(call("get_page", { slug: "../drafts/melons" })).rejects.toThrow("No single post or page");
    expect(source.reads).toBe(0);
  });

  it("treats a post that the source withdrew after listing as one that never was", async () => {
    const { raw, source } = await openReader([post("melons"), post("beans")]);
    await raw("list_series");
    source.entries.shift();
    expect(await raw("get_post", { slug: "melons" })).toEqual(await raw("get_post", { slug: "zucchini" }));
  });

  it("takes null and empty arguments as left out, and explains bad ones", async () => {
    const { call } = await openReader([post("a")]);
    expect(await call("get_post", { slug: "a", section: null, cursor: "" })).toContain("The text of a.");
    await expect(call("get_post", { slug: 7 })).rejects.toThrow('"slug" must be text.');
  });
});

describe("paging through markdown", () => {
  const unit = fc.constantFrom("word ", "naïve\n", "漢字", "🌱", "para\n\n", "x");
  const runs = fc.array(fc.tuple(unit, fc.integer({ min: 1, max: 9000 })), { minLength: 1, maxLength: 8 });
  const body = runs.map((list) => list.map(([text, times]) => text.repeat(times)).join(""));
  const squeezed = (text) => text.replace(/\s+/g, "");

  it("loses and repeats nothing of a post, and splits no character", () =>
    fc.assert(
      fc.asyncProperty(body, async (text) => {
        const { call } = await openReader([post("long", text)]);
        const pages = await followCursors(call, "get_post", { slug: "long" });
        expect(pages.every((page) => page.isWellFormed())).toBe(true);
        expect(squeezed(pages.map((page) => page.slice(page.indexOf("\n\n"))).join(""))).toBe(squeezed(text));
      }),
      { seed: 1, numRuns: 25 },
    ));

  it("loses and repeats nothing of an export", () =>
    fc.assert(
      fc.asyncProperty(fc.array(body, { minLength: 1, maxLength: 4 }), async (texts) => {
        const { call } = await openReader(texts.map((text, i) => post(`p${9 - i}`, text)));
        const exported = (await followCursors(call, "export_all")).join("");
        const bodies = exported.replace(/# p\d\nURL: .*\nDate: 2026-01-01|---/g, "");
        expect(squeezed(bodies)).toBe(squeezed(texts.join("")));
      }),
      { seed: 2, numRuns: 15 },
    ));

  it("exports many short posts and the pages, each once", async () => {
    const entries = Array.from({ length: 130 }, (_, n) => post(`n${n}`, "Short.", { kind: n % 9 ? "post" : "page" }));
    const { call } = await openReader(entries);
    const titles = (await followCursors(call, "export_all")).join("\n").match(/(?<=^# ).*/gm);
    expect(titles.toSorted()).toEqual(entries.map(({ title }) => title).sort());
  });

  it("breaks at a paragraph", async () => {
    const { call } = await openReader([post("long", "Ten words make a sentence and it ends here.\n\n".repeat(2000))]);
    for (const page of await followCursors(call, "get_post", { slug: "long" })) expect(page).toMatch(/here\.$/);
  });

  it.each([
    ["get_post", { slug: "long" }],
    ["export_all", {}],
  ])("%s says to start again when the text has changed, or the cursor is made up", async (tool, args) => {
    const { call, source } = await openReader([post("long", "old words ".repeat(9000))], { cacheSeconds: 0 });
    const [, cursor] = /cursor="(.+)"/.exec(await call(tool, args));
    await expect(call(tool, { ...args, cursor: `1${cursor}` })).rejects.toThrow("Start again");
    source.entries[0].body = "new words ".repeat(9000);
    await expect(call(tool, { ...args, cursor })).rejects.toThrow("Start again");
  });

  it("keeps its cursors when a source with no revisions is listed again", async () => {
    const entries = ["a", "b"].map((name) => post(name, "word ".repeat(9000), { revision: undefined }));
    const { call } = await openReader(entries, { cacheSeconds: 0 });
    expect((await followCursors(call, "export_all")).join("").match(/word/g)).toHaveLength(18_000);
    const { nextCursor: cursor } = await call("list_posts", { limit: 1 });
    expect((await call("list_posts", { cursor })).posts).toHaveLength(1);
  });

  it("does not let a post's last line pass for a cursor", async () => {
    const { call } = await openReader([post("api", 'Then pass cursor="abc"')]);
    expect((await call("get_post", { slug: "api" })).split("\n").at(-1)).not.toContain("cursor=");
  });
});
