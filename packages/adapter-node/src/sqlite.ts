import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { sqlUsageStore, type UsageStore } from "@blogmcp/core/usage";

const LOCK_WAIT_MS = 10_000;
const RETRY_MS = 25;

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
  const deadline = Date.now() + LOCK_WAIT_MS;
  // Statements block the thread, and so would SQLite's own wait for a lock. Requests get a turn before each try.
  for (let pause = 0; ; pause = RETRY_MS) {
    await sleep(pause);
    ensureFile(file);
    try {
      using database = new DatabaseSync(file);
      database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
      return database.prepare(sql).all(...params);
    } catch (cause) {
      const { message } = cause as Error;
      if (!message.includes("locked") || Date.now() > deadline) {
        throw new Error(`${message}: ${file}. ${fixFor(message)}, or choose another folder (--data).`, { cause });
      }
    }
  }
}

function fixFor(message: string): string {
  if (/not a database|malformed/.test(message)) return "Move that file away";
  return message.includes("locked")
    ? "Stop the program that holds it"
    : "Check the disk's free space and the file's permissions";
}
