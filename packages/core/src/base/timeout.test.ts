import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { within } from "./timeout.js";

const late = () => new Error("late");

test("work that never ends is late", async () => {
  await expect(within(20, new Promise(() => {}), late)).rejects.toThrow("late");
});

test("work is not late because this thread was busy", async () => {
  const work = nextTurn().then(nextTurn).then(nextTurn);
  const result = within(
    20,
    work.then(() => "done"),
    late,
  );
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
  expect(await result).toBe("done");
});
