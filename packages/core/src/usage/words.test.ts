import { beforeEach, expect, test, vi } from "vitest";
import { ADMIN_KEY, bearer, openBlog, recordingStore, stopClock } from "../../test/callers.js";
import { usage } from "./index.js";
import { createWordFilter } from "./words.js";

/** A blog with a route that reports a search which lacks the words in its address. */
function counting(countWords) {
  const store = recordingStore();
  function respond({ request, report }) {
    const unmatched = new URL(request.url).searchParams.getAll("word");
    report({ kind: "tool", name: "search_content", outcome: "ok", foundNothing: true, unmatched });
    return new Response();
  }
  const search = () => ({ routes: [{ matches: (path) => path === "/search", respond }] });
  const { get } = openBlog({ plugins: [usage({ store, adminKey: ADMIN_KEY, countWords }), search], rateLimit: false });
  async function searchOn(day, ...words) {
    vi.setSystemTime(day);
    await get(`/search?${new URLSearchParams(words.map((word) => ["word", word]))}`);
  }
  const text = async (path) => (await get(path, { headers: bearer(ADMIN_KEY) })).text();
  return { store, searchOn, text };
}

beforeEach(() => stopClock());

test("by default a search that finds nothing is counted, and none of its words", async () => {
  const { store, searchOn, text } = counting();
  for (const day of ["2026-03-08", "2026-03-09", "2026-03-10"]) await searchOn(day, "quince");
  expect(JSON.parse(await text("/ai/usage.json")).rows).toMatchObject(Array(3).fill({ outcome: "empty", count: 1 }));
  expect(JSON.stringify(store.batches)).not.toContain("quince");
  expect(await text("/ai")).toContain("no search terms");
});

test("a word shows once it was asked for on three days, and /ai says so", async () => {
  const { searchOn, text } = counting(true);
  await searchOn("2026-03-01", "Quince", "medlar");
  for (let i = 0; i < 5; i++) await searchOn("2026-03-09", "quince", "medlar");
  await searchOn("2026-03-10", "QUINCE");
  expect(JSON.parse(await text("/ai/usage.json")).words).toEqual([{ word: "quince", days: 3, count: 7 }]);
  for (const path of ["/ai/usage", "/ai/usage.json"]) {
    expect(await text(path)).toContain("quince");
    expect(await text(path)).not.toContain("medlar");
  }
  expect(await text("/ai")).toContain("also counts single words");
  expect(await text("/ai")).not.toContain("no search terms");
});

test("only a few plain words of a search are kept, and only so many a day", () => {
  const filter = createWordFilter();
  const kept = (words) => filter(words).map(({ subject }) => subject);
  expect(kept(["me@example.com", "555", "h2o", "two words", "x", "a".repeat(25)])).toEqual([]);
  expect(kept(["Cafe\u0301", "café", "盆栽", "खेती", "fourth"])).toEqual(["café", "盆栽", "खेती"]);
  const many = Array.from({ length: 1200 }, (_, i) => `w${String.fromCodePoint(0x4e00 + i)}`);
  expect(many.flatMap((word) => kept([word]))).toHaveLength(997);
  expect(kept(["café"])).toEqual(["café"]);
  vi.setSystemTime("2026-03-11");
  expect(kept(many.slice(-1))).toHaveLength(1);
});
