import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { DAY, row, scratchFile } from "../test/counts.js";
import { sqliteUsageStore } from "./sqlite.js";

const WRITER = fileURLToPath(new URL("../test/killed-writer.mjs", import.meta.url));

/** Whether the writer lived to the end. */
async function write(file, killAt = 0) {
  const child = spawn(process.execPath, ["--liftoff-only", WRITER, file, killAt, JSON.stringify(row())], {
    stdio: "inherit",
  });
  const [code, signal] = await once(child, "close");
  expect(signal ? 0 : code).toBe(0);
  return !signal;
}

async function countsIn(file) {
  const rows = await sqliteUsageStore(file).read(DAY, DAY);
  expect([0, 100]).toContain(rows.length);
  return [...new Set(rows.map(({ count }) => count))].join() || "0";
}

test.each([0, 1])(
  "kill -9 at any step of a write loses none of %i before it, and never half of it",
  { timeout: 180_000 },
  async (earlier) => {
    const original = scratchFile();
    fs.writeFileSync(original, "");
    if (earlier) await write(original);
    const outcomes = new Set();
    for (let killAt = 1; ; killAt += 1) {
      const file = scratchFile();
      fs.copyFileSync(original, file);
      if (await write(file, killAt)) break;
      // Spares the wait until the lock counts as stale.
      fs.utimesSync(`${file}.lock`, 0, 0);
      outcomes.add(await countsIn(file));
      expect(fs.readdirSync(path.dirname(file))).toEqual(["usage.sqlite"]);
    }
    expect([...outcomes]).toEqual([String(earlier), String(earlier + 1)]);
  },
);

test("a start right after a kill gets past the lock, and a stop waits for its counts", async () => {
  const file = scratchFile();
  await write(file);
  await write(file, 3);
  const store = sqliteUsageStore(file);
  store.add([row({ day: "2026-03-11" })]);
  await store.close();
  expect(fs.existsSync(`${file}.lock`)).toBe(false);
  expect([await countsIn(file), await store.read("2026-03-11", "2026-03-11")]).toEqual([
    "1",
    [row({ day: "2026-03-11" })],
  ]);
});

test("processes share a file and lose no count", async () => {
  const file = scratchFile();
  await Promise.all(Array.from({ length: 4 }, () => write(file)));
  expect(await countsIn(file)).toBe("4");
});

test("a read waits for a write that another's lock holds up", async () => {
  const file = scratchFile();
  const store = sqliteUsageStore(file);
  fs.mkdirSync(`${file}.lock`);
  store.add([row()]);
  const rows = store.read(DAY, DAY);
  await sleep(100);
  fs.rmSync(`${file}.lock`, { recursive: true, force: true });
  expect(await rows).toEqual([row()]);
});

test.each(["file", "folder"])("a %s that is deleted is made again, and the next write succeeds", async (what) => {
  const file = scratchFile();
  const store = sqliteUsageStore(file);
  await store.add([row()]);
  fs.rmSync(what === "file" ? file : path.dirname(file), { recursive: true });
  await store.add([row()]);
  expect(await store.read(DAY, DAY)).toEqual([row()]);
});

test("another kind of file is named in the error, and left as it is", async () => {
  const file = scratchFile();
  fs.writeFileSync(file, "notes\n".repeat(100));
  await expect(sqliteUsageStore(file).add([row()])).rejects.toThrow(
    `file is not a database: ${file}. Move that file away`,
  );
  expect(fs.readFileSync(file, "utf8")).toBe("notes\n".repeat(100));
  expect(() => sqliteUsageStore(path.join(file, "usage.sqlite"))).toThrow("Choose a folder that can be written to");
});
