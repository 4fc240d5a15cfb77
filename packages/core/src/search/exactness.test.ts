import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { memorySource, openReader, post } from "../../test/reader.js";

const FILLER = "The beds were dug over in autumn and left for the frost to break down. ".repeat(4);

describe("a word is found however it is written", () => {
  it.each([
    ["timelapse", "A time-lapse of beans."],
    ["time-lapse", "A timelapse of beans."],
    ["time lapse", "A timelapse of beans."],
    ["greenhouse", "The green\u00adhouse."],
    ["greenhouse", "The green&shy;house."],
    ["crème", "We made cr&egrave;me."],
    ["OBrien", "Seeds from O’Brien."],
    ["o'brien", "Seeds from O’Brien's shop."],
    ["nodejs", "It runs on Node.js."],
    ["مدرسه", "في المَدرسة مدرسة"],
    ["🌶️", "Hot 🌶 today."],
    ["this", "In a callback, `this` is lost."],
    ["WHO", "A report by the WHO."],
    ["<em>quince</em>", "A <b>qu</b>ince."],
  ])("%s in %s", async (query, body) => {
    const { call } = await openReader([post("right", body), post("other", `Who knows this? Em dash. ${FILLER}`)]);
    const { results, unmatched, corrected } = await call("search_content", { query });
    expect([results.map(({ slug }) => slug), unmatched, corrected]).toEqual([["right"], undefined, undefined]);
  });

  it.each(["SeedTray", "seed_tray", "seed-tray", "seed::tray"])("puts %s whole above its pieces", async (name) => {
    const whole = post("whole", `${FILLER.repeat(9)} Call \`${name}\`.`);
    const { find } = await openReader([
      whole,
      post("pieces", "A tray for seed, and seed for a tray.", { title: "Tray and seed" }),
    ]);
    expect(await find(name)).toEqual(["whole", "pieces"]);
  });
});

describe("a quoted phrase", () => {
  it("gives every post that has it and no other", () => {
    const words = fc.array(fc.constantFrom("seed", "seeds", "tray", "the", "of", "pot", "番茄"), {
      minLength: 1,
      maxLength: 3,
    });
    const gap = fc.constantFrom(" ", "\n", ", ", "-", " **", " `");
    const body = fc
      .array(fc.tuple(words, gap), { maxLength: 10 })
      .map((runs) => runs.map(([run, end]) => run.join(" ") + end).join(""));
    return fc.assert(
      fc.asyncProperty(fc.array(body, { minLength: 1, maxLength: 12 }), words, async (bodies, phrase) => {
        const { find } = await openReader(bodies.map((text, i) => post(`p${i}`, `Start ${text}`)));
        const has = (text) => ` ${text.match(/\p{L}+/gu)?.join(" ")} `.includes(` ${phrase.join(" ")} `);
        const found = await find(`"${phrase.join(" ")}"`, { limit: 20, alternatives: ["start"] });
        expect(found.sort()).toEqual(bodies.flatMap((text, i) => (has(text) ? `p${i}` : [])).sort());
      }),
      { seed: 5, numRuns: 60 },
    );
  });

  it.each([
    ['"the <details> element"', "Use the `<details>` element."],
    ['"to be or not to be"', "To be, or not to be."],
    [`${"and so on ".repeat(7)}for a "cheap" tray`, "A tray."],
    ['27" tray and 24" pot', "A tray."],
  ])("%s finds %s, and lacks no stop word", async (query, body) => {
    const { call } = await openReader([post("right", body), post("other", "The element.")]);
    const { results, unmatched = [] } = await call("search_content", { query });
    expect([results.map(({ slug }) => slug), unmatched.includes("to")]).toEqual([["right"], false]);
  });

  it("is found across the edge of a passage", async () => {
    const lines = Array.from({ length: 60 }, (_, i) => `if the${i} is bed${i} do`);
    const { find } = await openReader([post("a", `\`\`\`\n${lines.join("\n")}\n\`\`\``)]);
    for (let i = 0; i < 59; i++) {
      expect([await find(`"bed${i} do if the${i + 1}"`), await find(`"do if the${i + 1}"`)]).toEqual([["a"], ["a"]]);
    }
  });

  it("is the snippet, and says so when no post has it", async () => {
    const { call, search } = await openReader([
      post("a", `${"A seed in a tray. ".repeat(60)}\n\n${FILLER}\n\nBuy one seed tray. ${FILLER}`),
    ]);
    expect((await search("“seed tray”"))[0].snippet).toContain("Buy one seed tray.");
    expect(await call("search_content", { query: '"tray seed"' })).toEqual({
      results: [],
      note: expect.stringContaining("quotes"),
    });
  });
});

describe("honesty", () => {
  const POSTS = [post("a", "In the past we grew asparagus.", { tags: ["Perennials"] }), post("b", FILLER)];

  it("does not take a short word for another, and says that the matches are weak", async () => {
    const { call } = await openReader(POSTS);
    const reply = await call("search_content", { query: "pasta sauce in autumn" });
    expect(reply).toMatchObject({ unmatched: ["pasta", "sauce"], note: expect.stringContaining("weak") });
    expect(reply.corrected).toBeUndefined();
  });

  it("names unknown arguments with the right ones, and takes numbers and lists as text", async () => {
    const { call, raw } = await openReader(POSTS);
    const reply = await call("search_content", { query: "zzz", alternatives: "asparagus", limit: "1", year: 2021 });
    expect(reply).toMatchObject({
      results: [{ slug: "a" }],
      note: expect.stringMatching(/Ignored: year\..* from, to/),
    });
    expect((await raw("get_post", { slug: "a", full: true })).content[1].text).toBe(
      "Ignored: full. This tool's arguments are: slug, section, cursor.",
    );
  });

  it("suggests the real tag", async () => {
    const { call } = await openReader(POSTS);
    expect((await call("search_content", { query: "asparagus", tag: "perenials" })).note).toContain("Perennials");
  });

  it("does the same over a source's own search", async () => {
    const source = memorySource([post("a", "A seed tray."), post("b", "A tray of seed."), post("c", "Pots.")]);
    const has = (query) => (entry) => query.split(" ").some((word) => entry.body.toLowerCase().includes(word));
    const { call, find } = await openReader({
      ...source,
      search: async (query) => ({ urls: source.entries.filter(has(query)).map(({ url }) => url) }),
    });
    expect(await find('"seed tray"')).toEqual(["a"]);
    expect(await find("zzz", { alternatives: ["pots"] })).toEqual(["c"]);
    expect((await call("search_content", { query: "pots marmosets" })).unmatched).toEqual(["marmosets"]);
  });
});

describe("translations", () => {
  const POSTS = [
    post("mulch", `Mulch keeps water in. ${FILLER}`),
    post("de/mulch", "Mulch hält das Wasser im Boden.", {
      url: "/de/posts/mulch/",
      language: "de",
      date: "2026-02-01",
    }),
  ];

  it.each([
    ["mulch", {}, "mulch"],
    ["mulch", { sort: "newest" }, "mulch"],
    ["Mulch und Wasser", {}, "de/mulch"],
    ["mulch", { language: "de" }, "de/mulch"],
  ])("take one hit for %s %j", async (query, args, slug) => {
    expect(await (await openReader(POSTS)).find(query, args)).toEqual([slug]);
  });

  it("are named in a read's header", async () => {
    expect(await (await openReader(POSTS)).call("get_post", { slug: "mulch" })).toContain(
      "\nTranslations: de/mulch (de)\n",
    );
  });
});
