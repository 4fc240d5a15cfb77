import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sqlUsageStore, type UsageStore } from "@blogmcp/core/usage";

const STALE_MS = 5000;
const RETRY_MS = 25;

// The library takes its own lock for another writer's, so it never rolls back the journal that a crash left.
// A write-ahead log is recovered without that test, and works here only in exclusive mode.
const SET_UP = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";

/** Usage counts in a SQLite file. It is open only during each statement, so several processes can share it. */
export function sqliteUsageStore(location: string): UsageStore {
  const file = path.resolve(location);
  ensureFile(file);
  const store = sqlUsageStore((sql, params) => query(file, sql, params));

  // A lock may hold a write up. Reading or closing before it is done would miss its counts.
  const writes = new Set<Promise<void>>();
  const written = async (): Promise<void> => void (await Promise.allSettled(writes));
  return {
    add(rows, id) {
      const write = store.add(rows, id).finally(() => writes.delete(write));
      writes.add(write);
      return write;
    },
    read: (from, to) => written().then(() => store.read(from, to)),
    close: written,
  };
}

/** Runs before each statement too, since a clean-up or a deploy may remove the folder under a running server. */
function ensureFile(file: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    fs.closeSync(fs.openSync(file, "a"));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot keep usage counts in ${file} (${code}). Choose a folder that can be written to (--data).`);
  }
}

async function query(file: string, sql: string, params: string[]): Promise<unknown[]> {
  // Compiling the WebAssembly would otherwise slow every start.
  const { Database } = (await import("node-sqlite3-wasm")).default;
  const deadline = Date.now() + 2 * STALE_MS;
  // Statements block the thread, so requests get a turn before each.
  for (let pause = 0; ; pause = RETRY_MS) {
    await sleep(pause);
    ensureFile(file);
    const database = new Database(file);
    try {
      database.exec(SET_UP);
      return database.all(sql, params);
    } catch (cause) {
      const { message } = cause as Error;
      if (!message.includes("locked") || Date.now() > deadline) {
        throw new Error(`${message}: ${file}. ${fixFor(message)}, or choose another folder (--data).`, { cause });
      }
      clearAfterCrash(file);
    } finally {
      database.close();
    }
  }
}

function fixFor(message: string): string {
  if (/not a database|malformed/.test(message)) return "Move that file away";
  return message.includes("locked")
    ? "Stop the program that holds it"
    : "Check the disk's free space and the file's permissions";
}

/** The library's lock is a folder, which outlives a killed process. A living one holds it for milliseconds. */
function clearAfterCrash(file: string): void {
  const lock = fs.statSync(`${file}.lock`, { throwIfNoEntry: false });
  if (!lock || Math.abs(Date.now() - lock.mtimeMs) < STALE_MS) return;
  // Only making the file uses a journal. Another program that rolled it back later would empty the file.
  for (const suffix of ["-journal", ".lock"]) fs.rmSync(file + suffix, { recursive: true, force: true });
}
