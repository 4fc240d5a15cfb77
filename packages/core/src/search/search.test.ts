import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { memorySource, openReader, post, SITE } from "../../test/reader.js";

const FILLER = "The beds were dug over in autumn and left for the frost to break down. ".repeat(4);
const WORDS = [
  post("stems", "We were watering the seedlings."),
  post("accents", "A café in Kraków, on the Große Straße."),
  post("identifier", "Use `LazyCell`, and mark it **`#[must_use]`**."),
  post("cpp", "Written in C++."),
  post("csharp", "Written in C#."),
  post("c", "Written in C."),
  post("v80", "Version 1.80.1 is out."),
  post("v8", "Version 1.8 is out."),
  post("typo", "All about asynchronous code."),
  post("chinese", "今天我们在花园里种了番茄和黄瓜。"),
  post("japanese", "今日はベランダでトマトを育てました。"),
  post("korean", "정원에서 토마토를 키웁니다."),
  post("german", "Die Gärten wurden bewässert.", { language: "de" }),
  post("tagged", "Nothing here.", { tags: ["mulch"] }),
  post("linked", "See [this](https://example.org/rhubarb)."),
];

describe("words", () => {
  it.each([
    ["How do I water a seedling?", "stems"],
    ["cafe krakow", "accents"],
    ["GROSSE strasse", "accents"],
    ["LazyCell", "identifier"],
    ["lazy cell", "identifier"],
    ["must_use", "identifier"],
    ["C++", "cpp"],
    ["c#", "csharp"],
    ["C", "c"],
    ["1.80", "v80"],
    ["v1.80.1", "v80"],
    ["1.8", "v8"],
    ["asynchronus", "typo"],
    ["asynchornous zzzqqq", "typo"],
    ["番茄", "chinese"],
    ["トマト", "japanese"],
    ["토마토", "korean"],
    ["Wie wird der Garten bewässert?", "german"],
    ["mulch", "tagged"],
  ])("%s finds only %s", async (query, slug) => {
    const { find } = await openReader(WORDS);
    expect(await find(query)).toEqual([slug]);
  });

  it("says when it took a word for a typo", async () => {
    const { call } = await openReader(WORDS);
    expect((await call("search_content", { query: "asynchronus" })).corrected).toEqual([
      { from: "asynchronus", to: "asynchronous" },
    ]);
  });

  it.each(["rhubarb", "?!", "what is a zzzqqq"])("says what to try when %s finds nothing", async (query) => {
    const { call } = await openReader([...WORDS, post("what", "", { title: "What is a trug?" })]);
    expect(await call("search_content", { query })).toMatchObject({
      results: [],
      note: expect.stringContaining("Try"),
    });
  });

  it("refuses an empty or overlong query", async () => {
    const { find } = await openReader(WORDS);
    await expect(find("  ")).rejects.toThrow("query");
    await expect(find("x".repeat(4001))).rejects.toThrow("4,000");
  });
});

describe("ranking", () => {
  it("puts a title above a heading, and a heading above the body", async () => {
    const { find } = await openReader([
      post("a", FILLER, { title: "Compost" }),
      post("b", `## Compost\n\n${FILLER}`),
      post("c", `Compost. ${FILLER}`),
    ]);
    expect(await find("compost")).toEqual(["a", "b", "c"]);
  });

  it("does not take a word for rare because another language leaves it unstemmed", async () => {
    const { find } = await openReader([
      post("guide", `Seedlings need light. ${FILLER}`, { title: "Seedlings" }),
      ...["a", "b", "c", "d"].map((slug) => post(slug, `Seedlings. ${FILLER}`)),
      post("translated", `苗 (seedlings) ${FILLER}`, { language: "ja" }),
    ]);
    expect((await find("seedlings"))[0]).toBe("guide");
  });

  it("tells titles apart by their stop words", async () => {
    const { find } = await openReader([post("a", "", { title: "Why prune" }), post("b", "", { title: "How prune" })]);
    expect([await find("why prune?"), await find("how prune?")]).toEqual([
      ["a", "b"],
      ["b", "a"],
    ]);
  });

  it("finds a page whose title is a stop word", async () => {
    const { find } = await openReader([post("me", "Hello.", { kind: "page", title: "About" }), ...WORDS]);
    expect(await find("about")).toEqual(["me"]);
  });

  it("filters before the limit", async () => {
    const strong = Array.from({ length: 30 }, (_, n) => post(`s${n}`, "Compost, compost."));
    const { find } = await openReader([...strong, post("weak", `${FILLER} compost`, { kind: "page", tags: ["soil"] })]);
    expect(await find("compost", { limit: 1, tag: "Soil" })).toEqual(["weak"]);
    expect(await find("compost", { limit: 1, kind: "page" })).toEqual(["weak"]);
  });

  it("sorts only the good matches by date", async () => {
    const { find } = await openReader([
      post("old", "The seed catalogue is out.", { title: "Seed catalogue", date: "2024-01-01" }),
      post("new", "The seed catalogue is out, at last.", { title: "Seed catalogue 2", date: "2025-01-01" }),
      post("aside", `${FILLER} A seed.`, { date: "2026-01-01" }),
    ]);
    expect(await find("seed catalogue", { sort: "newest" })).toEqual(["new", "old"]);
  });
});

describe("a hit", () => {
  it("names its best section, with a plain snippet and a URL down to the heading", async () => {
    const blight = "Remove **every** leaf with [blight](/blight/) on it, and burn them away from the beds.";
    const body = `${FILLER}\n\n## Feeding\n\n${FILLER}\n\n## Sick plants\n\n${FILLER}\n\n${blight}\n\n${FILLER}`;
    const { search } = await openReader([post("care", body)]);
    expect(await search("what to do about blight")).toEqual([
      {
        slug: "care",
        title: "care",
        kind: "post",
        url: `${SITE}/posts/care/#sick-plants`,
        date: "2026-01-01",
        section: "sick-plants",
        heading: "Sick plants",
        snippet: expect.stringContaining("\nRemove every leaf with blight on it, and burn them away from the beds.\n"),
      },
    ]);
  });

  it("always has a section that get_post can read, holding the word and shown in the snippet", () => {
    const block = fc.constantFrom(FILLER, "## Same", "### Same", "## ", "Title\n===", "```\n# code\n```", "- a\n- b");
    const blocks = fc.array(block, { maxLength: 12 });
    return fc.assert(
      fc.asyncProperty(blocks, blocks, async (before, after) => {
        const { search, call } = await openReader([post("p", [...before, "A kohlrabi.", ...after].join("\n\n"))]);
        const [{ section, snippet }] = await search("kohlrabi");
        expect(snippet).toContain("kohlrabi");
        expect(await call("get_post", { slug: "p", section })).toContain("kohlrabi");
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  it("never fails on any text or query", () => {
    const text = fc.string({ unit: "binary", maxLength: 200 });
    return fc.assert(
      fc.asyncProperty(text, text, async (body, query) => {
        const { find, errors } = await openReader([post("p", `leek ${body}`)]);
        expect([await find(`leek ${query}`), errors]).toEqual([["p"], []]);
      }),
      { seed: 4, numRuns: 60 },
    );
  });
});

describe("a source's own search", () => {
  const backend = (matches) => ({
    ...memorySource([post("a", `${FILLER}\n\n## Pests\n\nSlugs.`, { tags: ["x"] }), post("b", "Slugs.")]),
    search: async () => matches,
  });

  it("keeps its order, drops what is not listed, and gets sections and filters", async () => {
    const { search, find } = await openReader(backend({ urls: ["/posts/draft/", "/posts/b/", "/posts/a/"] }));
    expect(await find("slugs")).toEqual(["b", "a"]);
    expect(await search("slugs", { tag: "x" })).toMatchObject([{ slug: "a", section: "pests", snippet: "Slugs." }]);
  });

  it("says when its cap may have cut the results", async () => {
    const { call } = await openReader(backend({ urls: ["/posts/b/"], capped: true }));
    expect((await call("search_content", { query: "slugs" })).note).toContain("more may exist");
  });
});
