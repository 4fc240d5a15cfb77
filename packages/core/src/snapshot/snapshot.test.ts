import fs from "node:fs";
import * as fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { memorySource, openReader, post, SITE } from "../../test/reader.js";
import { build } from "../../test/snapshots.js";
import { buildSnapshot, CATALOGUE_FILE, snapshot } from "../index.js";

afterEach(() => void vi.useRealTimers());

const ENTRIES = [
  post("sowing", "Sow in March.\n\n## Depth\n\nOne centimetre.", { series: { title: "Year" }, file: "/private/path" }),
  post("potting", "Pot on in April. <!-- secret -->", { series: { title: "Year" }, tags: ["pots"], featured: true }),
  post("about", "Notes from a garden.", { kind: "page" }),
];

const open = (files, options) =>
  openReader(
    snapshot((name) => files.get(name)),
    options,
  );

it.each([
  ["search_content", { query: "how many centimetres in March?" }],
  ["get_post", { slug: "sowing", section: "depth" }],
  ["list_posts", {}],
  ["list_series", { series: "year" }],
  ["get_homepage", {}],
  ["export_all", {}],
])("answers %s as the source does", async (tool, args) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const [live, stored] = [await openReader(ENTRIES), await open(await build(ENTRIES))];
  expect(await stored.call(tool, args)).toEqual(await live.call(tool, args));
});

// These files are never built again: they stand for what users have stored.
it("opens a snapshot of format 1", async () => {
  const source = snapshot((name) => fs.readFileSync(new URL(`../../test/format-1/${name}`, import.meta.url)));
  const { call, search } = await openReader(source, { url: undefined });
  expect((await call("get_homepage")).counts).toMatchObject({ posts: 4, pages: 1, series: 1 });
  const [hit] = await search("Why is my seedling leggy?");
  expect(hit).toMatchObject({ slug: "sowing-tomatoes", section: "leggy-seedlings" });
  expect(await call("get_post", hit)).toContain("Thin, pale stems");
});

it("opens a snapshot of format 2, in place", async () => {
  const read = vi.fn((name) => fs.readFileSync(new URL(`../../test/format-2/${name}`, import.meta.url)));
  const { call, search } = await openReader(snapshot(read), { url: undefined });
  const [hit] = await search("Why is my seedling leggy?", { limit: 1, series: "tomatoes in pots" });
  expect(hit).toMatchObject({ slug: "sowing-tomatoes", section: "leggy-seedlings" });
  expect(read.mock.calls.filter(([name]) => name.startsWith("bodies/"))).toHaveLength(1);
  expect(await call("get_post", hit)).toContain("Thin, pale stems");
  expect((await call("search_content", { query: "seedlnig" })).corrected).toEqual([
    { from: "seedlnig", to: "seedlings" },
  ]);
  expect((await call("get_homepage")).counts).toMatchObject({ posts: 4, pages: 1, series: 1 });
});

it("holds no comment and none of the source's own fields", async () => {
  const everything = Buffer.concat([...(await build(ENTRIES)).values()]).toString();
  expect(everything).toContain("Pot on in April.");
  expect(everything).not.toMatch(/secret|private/);
});

it("is the same for the same content, with the catalogue written last", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const files = await build(ENTRIES);
  expect(await build(ENTRIES)).toEqual(files);
  expect(files.written.at(-1)).toBe(CATALOGUE_FILE);
});

it("reads only the bodies that it needs", async () => {
  const files = await build(ENTRIES);
  const read = vi.fn((name) => files.get(name));
  const { find } = await openReader(snapshot(read));
  expect(await find("april")).toEqual(["potting"]);
  expect(read.mock.calls.filter(([name]) => name.startsWith("bodies/"))).toHaveLength(1);
});

it("honours an expiry date, in typo repair too", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { call, find } = await open(
    await build([...ENTRIES, post("sale", "coupon", { expiresAt: Date.now() + 9000 })]),
  );
  expect(await find("coupon")).toEqual(["sale"]);
  vi.setSystemTime(Date.now() + 9000);
  expect(await find("coupon")).toEqual([]);
  expect(await call("search_content", { query: "march couponn" })).not.toHaveProperty("corrected");
  await expect(call("get_post", { slug: "sale" })).rejects.toThrow("No single post");
});

it("follows a rebuild that removes the body it was about to read", async () => {
  const files = await build(ENTRIES);
  const { call } = await open(files);
  await call("list_posts");
  files.clear();
  for (const [name, bytes] of await build([post("sowing", "Sow in May.")])) files.set(name, bytes);
  expect(await call("get_post", { slug: "sowing" })).toContain("May");
});

it("writes no catalogue when a read fails or nothing was found", async () => {
  const write = vi.fn();
  const source = { ...memorySource(ENTRIES), read: () => Promise.reject(new Error("timed out")) };
  await expect(buildSnapshot({ url: SITE, source }, write)).rejects.toThrow("timed out");
  await expect(buildSnapshot({ url: SITE, source: memorySource([]) }, write)).rejects.toThrow("no posts");
  expect(write).not.toHaveBeenCalled();
});

it("notices any changed byte and any cut", async () => {
  const good = (await build(ENTRIES)).get(CATALOGUE_FILE);
  const damage = fc.tuple(fc.nat(good.length - 1), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(damage, async ([at, bits]) => {
      const bad = bits ? good.with(at, good[at] ^ bits) : good.slice(0, at);
      await expect(snapshot(() => bad).list()).rejects.toThrow(/is damaged|Upgrade blogmcp/);
    }),
    { seed: 7, numRuns: 300 },
  );
});

it("names the format of a newer snapshot, and a file that is missing", async () => {
  const newer = (await build(ENTRIES)).get(CATALOGUE_FILE).with(4, 3);
  await expect(snapshot(() => newer).list()).rejects.toThrow("has format 3");
  await expect(snapshot(() => undefined).list()).rejects.toThrow("catalogue.bin is missing");
});

it("loads the stemmers that indexed it, and asks for one of the owner's own", async () => {
  expect(await (await open(await build([post("g", "Die Gärten.", { language: "de" })]))).find("Garten")).toEqual(["g"]);
  const languages = { eo: async () => ({ stem: (word) => word.replace(/j$/, ""), stopWords: ["la"] }) };
  const esperanto = await build([post("e", "La floroj.", { language: "eo" })], { languages });
  expect(await (await open(esperanto, { languages })).find("floro")).toEqual(["e"]);
  await expect((await open(esperanto)).blog.warm()).rejects.toThrow('your own for "eo"');
});
