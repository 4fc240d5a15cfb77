import { describe, expect, it } from "vitest";
import { openReader, post, SITE } from "../../test/reader.js";

const ENTRIES = [
  post("sowing", "", { date: "2026-03-01", tags: ["Seeds"], series: { title: "Tomato Year" }, featured: 2 }),
  post("potting", "", { date: "2026-04-12T18:00", tags: ["seeds", "C++"], series: { title: "Tomato Year" } }),
  post("watering", "", { date: "2026-04-12T09:00", tags: ["C"], authors: ["Head Gardener"], featured: 1 }),
  post("saeen", "", { date: "2026-03-02", language: "de-AT", series: { title: "Tomato Year" } }),
  post("about", "", { kind: "page", date: undefined, order: 2 }),
  post("welcome", "", { kind: "page", date: undefined, order: 1 }),
];
const slugs = (summaries) => summaries.map(({ slug }) => slug);

describe("list_posts", () => {
  it.each([
    [{}, ["potting", "watering", "saeen", "sowing"]],
    [{ tag: "SEEDS" }, ["potting", "sowing"]],
    [{ tag: "c" }, ["watering"]],
    [{ series: "Tomato Year" }, ["potting", "sowing"]],
    [{ author: "gardener" }, ["watering"]],
    [{ author: "garden" }, []],
    [{ language: "de" }, ["saeen"]],
    [{ language: "en-GB", to: "2026-03-31" }, ["sowing"]],
    [{ from: "2026-04-12", to: "2026-04-12" }, ["potting", "watering"]],
  ])("filters by %j, newest first", async (filters, expected) => {
    const { call } = await openReader(ENTRIES);
    const { posts, total } = await call("list_posts", filters);
    expect([slugs(posts), total]).toEqual([expected, expected.length]);
  });

  it("gives no empty field, and none of the source's own", async () => {
    const { call } = await openReader([post("a", "", { tags: [" "], description: "", file: "/private/a.md" })]);
    const { posts } = await call("list_posts");
    expect(posts).toEqual([{ slug: "a", title: "a", url: `${SITE}/posts/a/`, date: "2026-01-01" }]);
  });

  it("ends a page early at the budget, and its cursors reach every post once", async () => {
    const tags = Array.from({ length: 40 }, (_, n) => `${n}${"é".repeat(200)}`);
    const entries = Array.from({ length: 30 }, (_, n) => post(`p${n}`, "", { tags, title: "長".repeat(9000) }));
    const { raw } = await openReader(entries);
    const seen = [];
    let cursor = "";
    do {
      const { content, structuredContent } = await raw("list_posts", { limit: 100, cursor });
      expect(Buffer.byteLength(content[0].text)).toBeLessThanOrEqual(32 * 1024);
      seen.push(...slugs(structuredContent.posts));
      cursor = structuredContent.nextCursor;
    } while (cursor);
    expect(seen.toSorted()).toEqual(slugs(entries).sort());
  });

  it("refuses a cursor after the list or the filters have changed", async () => {
    const { call, source } = await openReader([...ENTRIES], { cacheSeconds: 0 });
    const { nextCursor: cursor } = await call("list_posts", { limit: 1 });
    expect(slugs((await call("list_posts", { limit: 1, cursor })).posts)).toEqual(["watering"]);
    await expect(call("list_posts", { cursor, tag: "seeds" })).rejects.toThrow("Start again");
    source.entries.push(post("new", "", { date: "2026-12-01" }));
    await expect(call("list_posts", { cursor })).rejects.toThrow("Start again");
  });

  it.each([{ limit: 101 }, { limit: 0 }, { from: "last week" }, { to: "2026-13-01" }])("refuses %j", async (args) => {
    const { call } = await openReader(ENTRIES);
    await expect(call("list_posts", args)).rejects.toThrow(`"${Object.keys(args)[0]}" must be`);
  });
});

it("lists pages in the site's order", async () => {
  const { call } = await openReader(ENTRIES);
  expect(slugs((await call("list_pages")).pages)).toEqual(["welcome", "about"]);
});

it("lists series, each translation apart, and one series in reading order", async () => {
  const { call } = await openReader(ENTRIES);
  expect((await call("list_series")).series).toEqual([
    { slug: "tomato-year", title: "Tomato Year", total: 2 },
    { slug: "tomato-year-de", title: "Tomato Year", total: 1 },
  ]);
  expect(slugs((await call("list_series", { series: "Tomato Year" })).series[0].posts)).toEqual(["sowing", "potting"]);
  await expect(call("list_series", { series: "melons" })).rejects.toThrow("Try: tomato-year");
});

it("gives an overview", async () => {
  const { call } = await openReader(ENTRIES);
  const { site, featured, recent, tags, counts } = await call("get_homepage");
  expect(site).toEqual({ name: "Garden Notes", url: SITE });
  expect(slugs(featured)).toEqual(["watering", "sowing"]);
  expect(recent[0].slug).toBe("potting");
  expect(tags[0]).toEqual({ name: "seeds", count: 2 });
  expect(counts).toEqual({ posts: 4, pages: 2, series: 2, tags: 3 });
});

it("leaves out an entry that cannot be served, tells the owner, and serves the rest", async () => {
  const bad = [null, post("b", "", { date: "soon" }), post("c", "", { url: "javascript:x" }), post("a", "Twin")];
  const source = { list: async () => ({ entries: [post("a"), ...bad] }), read: async () => "" };
  const { call, blog, warnings } = await openReader(source);
  expect(slugs((await call("list_posts")).posts)).toEqual(["a"]);
  expect(warnings).toHaveLength(4);
  expect((await blog.check()).hidden.map(({ reason }) => reason).join()).toMatch(/YYYY-MM-DD.*HTTP address.*is taken/);
});

describe("what to read next", () => {
  const GARDEN = [
    post("kale", "Frost sweetens kale. Net brassicas against pigeons.", {
      url: "/crops/kale/",
      date: "2024-03-01",
      authors: ["Editor"],
    }),
    post("sprouts", "Like [kale](/crops/kale#top), these brassicas want frost and a net.", {
      url: "/crops/sprouts/",
      date: "2025-01-01",
    }),
    post("shed", "Two coats of tar. See [theirs](https://other.example/crops/kale/).", { url: "/cropshed/" }),
    post("undated", "Tar again.", { date: undefined }),
  ];

  it.each([
    [{ sort: "oldest" }, ["kale", "sprouts", "shed", "undated"]],
    [{ path: `${SITE}/crops/` }, ["sprouts", "kale"]],
    [{ linksTo: "kale" }, ["sprouts"]],
    [{ relatedTo: "kale", limit: 1 }, ["sprouts"]],
    [{ relatedTo: "shed", path: "/posts" }, ["undated"]],
  ])("lists %j", async (args, slugs) => {
    const { posts } = await (await openReader(GARDEN)).call("list_posts", args);
    expect(posts.map(({ slug }) => slug)).toEqual(slugs);
  });

  it("gives the dates, authors and parts of the site", async () => {
    expect(await (await openReader(GARDEN)).call("get_homepage")).toMatchObject({
      dates: { from: "2024-03-01", to: "2026-01-01" },
      authors: { Editor: 1 },
      paths: { "/crops": 2 },
    });
  });

  it("keeps tools/list within 9,400 bytes", async () => {
    const { client } = await openReader(GARDEN);
    expect(Buffer.byteLength(JSON.stringify(await client.listTools()))).toBeLessThanOrEqual(9400);
  });
});
