import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { DAY, row, scratchFile } from "../test/counts.js";
import { sqliteUsageStore } from "./sqlite.js";

const WRITER = fileURLToPath(new URL("../test/writer.mjs", import.meta.url));

/** Starts a process that adds one to each of 100 counters, `times` times, and prints a line after each. */
function startWriter(file, times) {
  return spawn(process.execPath, [WRITER, file, times, JSON.stringify(row())], {
    stdio: ["ignore", "pipe", "inherit"],
  });
}

async function countIn(file) {
  const rows = await sqliteUsageStore(file).read(DAY, DAY);
  expect(rows).toEqual(Array(100).fill(expect.objectContaining({ count: rows[0].count })));
  return rows[0].count;
}

test("kill -9 loses no finished write, and never half of one", async () => {
  const file = scratchFile();
  for (let kill = 0, saved = 0; kill < 10; kill++) {
    const writer = startWriter(file, 1e6);
    let lines = "";
    writer.stdout.on("data", (data) => {
      lines += data;
    });
    await once(writer.stdout, "data");
    await sleep(kill);
    writer.kill("SIGKILL");
    await once(writer, "close");
    const count = await countIn(file);
    expect(count - saved - lines.length).toBeOneOf([0, 1]);
    saved = count;
  }
});

test("processes share a file and lose no count", async () => {
  const file = scratchFile();
  await Promise.all(Array.from({ length: 4 }, () => once(startWriter(file, 10), "exit")));
  expect(await countIn(file)).toBe(40);
});

test("a read and a stop wait for a write that another's lock holds up", async () => {
  const file = scratchFile();
  const store = sqliteUsageStore(file);
  const other = new DatabaseSync(file);
  other.exec("BEGIN EXCLUSIVE");
  store.add([row()]);
  const [rows, closed] = [store.read(DAY, DAY), store.close()];
  expect(await Promise.race([closed, sleep(100, "waiting")])).toBe("waiting");
  other.close();
  expect(await rows).toEqual([row()]);
});

test("opens what version 0.1 left when it was killed, with the counts that were still in its log", async () => {
  const file = scratchFile();
  fs.cpSync(new URL("../test/usage-format-1/killed", import.meta.url), path.dirname(file), { recursive: true });
  fs.mkdirSync(`${file}.lock`);
  expect(await sqliteUsageStore(file).read(DAY, DAY)).toEqual([row({ count: 7 })]);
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
