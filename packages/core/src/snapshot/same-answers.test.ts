import * as fc from "fast-check";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { memorySource, openReader, post } from "../../test/reader.js";
import { build } from "../../test/snapshots.js";
import { combine, snapshot } from "../index.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

const word = fc.constantFrom(..."apple banana cherry damson elder the of time-lapse LazyCell Gärten 番茄".split(" "));
const sentence = fc.array(word, { minLength: 1, maxLength: 9 }).map((words) => `${words.join(" ")}.`);
const block = fc.oneof(
  sentence,
  word.map((title) => `## ${title} {#own-id}`),
  fc.constant("See [this](/posts/p1/)."),
);
const fields = fc.record(
  {
    title: fc.oneof(
      word,
      fc.nat(4).map((part) => `Ponds, part ${part}`),
    ),
    date: fc.constantFrom("2024-01-01", "2025-06-01", undefined),
    tags: fc.array(word, { maxLength: 2 }),
    kind: fc.constantFrom("post", "post", "page"),
    language: fc.constant("de"),
    translationKey: fc.constantFrom("a", "b"),
  },
  { requiredKeys: [] },
);
const blog = fc
  .array(fc.tuple(fc.array(block, { maxLength: 6 }), fields), { minLength: 3, maxLength: 12 })
  .map((rows) => rows.map(([blocks, own], i) => post(`p${i}`, blocks.join("\n\n"), own)));

const CALLS = [
  ["search_content", { query: "apple banana", alternatives: ["timelapse"] }],
  ["search_content", { query: '"cherry damson"', sort: "newest" }],
  ["search_content", { query: "garten bananna zqsecret", tag: "apple" }],
  ["list_posts", { linksTo: "p1" }],
  ["list_posts", { relatedTo: "p1", path: "/posts" }],
  ["list_series", {}],
  ["get_homepage", {}],
  ["get_post", { slug: "p0" }],
  ["export_all", {}],
];
async function answers(source, options) {
  const { raw } = await openReader(source, options);
  return Promise.all(CALLS.map(async (call) => (await raw(...call)).content[0].text));
}
const open = (files) => snapshot((name) => files.get(name));
const check = (test) => fc.assert(fc.asyncProperty(blog, blog, test), { seed: 11, numRuns: 10 });

it("answers from a snapshot as from its source", () =>
  check(async (entries) => {
    expect(await answers(open(await build(entries)))).toEqual(await answers(entries));
  }));

it("answers without an entry that a wrapper drops, or that is excluded, or that has expired", () =>
  check(async ([first, ...rest]) => {
    const secret = { ...first, body: `${first.body} zqsecret`, expiresAt: Date.now() + 1000 };
    const files = await build([secret, ...rest]);
    const expected = await answers(rest);
    const whole = open(files);
    const list = async () => ({ entries: (await whole.list()).entries.filter(({ slug }) => slug !== "p0") });
    expect(await answers({ ...whole, list })).toEqual(expected);
    expect(await answers(whole, { exclude: ["/posts/p0"] })).toEqual(expected);
    vi.setSystemTime(Date.now() + 1000);
    const withoutTime = (texts) => texts.map((text) => text.replace(/"updated":"[^"]+"/, ""));
    expect(withoutTime(await answers(whole))).toEqual(withoutTime(expected));
  }));

it("answers from combined sources as from one", () =>
  check(async (entries) => {
    const source = combine(open(await build(entries.slice(0, 2))), memorySource(entries.slice(2)));
    expect(await answers(source)).toEqual(await answers(entries));
  }));

it("writes the same files over an old build as afresh, so nothing of a removed post stays", () =>
  check(async (before, other) => {
    const after = [...other.slice(0, 2), ...before.slice(2, -1)];
    const rebuilt = await build(after, {}, await build(before));
    expect(rebuilt).toEqual(await build(after));
    expect(rebuilt.written.filter((name) => name.startsWith("bodies/")).length).toBeLessThanOrEqual(2);
  }));

it(
  "answers after many edits as a new server does",
  () =>
    check(async (before, after) => {
      const reader = await openReader([...before]);
      for (let round = 0; round < 40; round++) {
        reader.source.entries[round % before.length] = after[round % after.length] && {
          ...after[round % after.length],
          url: `/posts/p${round % before.length}/`,
          slug: `p${round % before.length}`,
          revision: `${round}`,
        };
        reader.source.entries.push(post(`new${round}`, "apple"));
        vi.setSystemTime(Date.now() + 61_000);
        await reader.find("apple");
      }
      const edited = await Promise.all(CALLS.map(async (call) => (await reader.raw(...call)).content[0].text));
      expect(edited).toEqual(await answers(reader.source.entries));
    }),
  30_000,
);

it("builds again a body or a part of the old build that is damaged", async () => {
  const entries = [post("a", "apple"), post("b", "pear")];
  const good = await build(entries);
  for (const [name, bytes] of good) {
    expect(await build(entries, {}, new Map(good).set(name, bytes.slice(0, -8)))).toEqual(good);
  }
});

it("does not name, as a series' next part, an entry that was withdrawn during the build", async () => {
  const series = { title: "Ponds" };
  const source = memorySource([
    post("a", "apple", { series }),
    post("zqsecret", undefined, { series, body: undefined }),
  ]);
  expect(Buffer.concat([...(await build(source)).values()]).toString()).not.toContain("zqsecret");
});
