import { beforeEach, expect, test, vi } from "vitest";
import { recordingStore, stopClock } from "../../test/callers.js";
import { createOwner } from "../base/errors.js";
import { createTally } from "./tally.js";

function openTally() {
  const store = recordingStore();
  const warnings = [];
  const tally = createTally(store, createOwner({ onError() {}, onWarning: (message) => warnings.push(message) }));
  function readPosts(posts) {
    const counter = { kind: "tool", name: "get_post", platform: "other", client: "other", outcome: "ok" };
    for (let i = 0; i < posts; i++) tally.count({ ...counter, subject: `post-${i}` }, {});
  }
  return { store, warnings, tally, readPosts };
}

beforeEach(() => stopClock());

test("a busy server writes in bounded batches and less often, until it is quiet again", async () => {
  const { store, readPosts } = openTally();
  const writtenAfter = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => store.batches.splice(0).map((b) => b.length));
  readPosts(2500);
  expect(await writtenAfter(2000)).toEqual([1000, 1000, 500]);
  readPosts(1);
  expect([await writtenAfter(9999), await writtenAfter(1)]).toEqual([[], [1]]);
  readPosts(1);
  expect(await writtenAfter(2000)).toEqual([1]);
});

test("what waits for a store is bounded, and the owner hears of the loss", async () => {
  const { store, warnings, tally, readPosts } = openTally();
  readPosts(100_010);
  await tally.flush();
  expect([store.batches.flat().length, warnings]).toEqual([100_000, [expect.stringContaining("counts are lost")]]);
});

test("a failed write goes again unchanged and under the same id, before anything newer", async () => {
  const { store, tally, readPosts } = openTally();
  const add = vi.spyOn(store, "add").mockRejectedValueOnce(new Error("the answer was lost"));
  for (let i = 0; i < 2; i++) {
    readPosts(1);
    await tally.flush();
  }
  const [first, repeat, next] = add.mock.calls;
  expect(repeat).toEqual(first);
  expect(next).toMatchObject([[{ count: 1 }], { writer: first[1].writer, sequence: 2 }]);
});

test("each day has a new writer, so that a store may forget old ones", async () => {
  const { store, tally, readPosts } = openTally();
  const add = vi.spyOn(store, "add");
  for (const day of ["2026-03-10", "2026-03-11"]) {
    vi.setSystemTime(day);
    readPosts(1);
    await tally.flush();
    expect(add.mock.lastCall[1]).toEqual({ writer: expect.stringMatching(`^${day}:`), sequence: 1 });
  }
});
