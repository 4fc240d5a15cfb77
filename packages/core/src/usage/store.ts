import { dayOf } from "./days.js";

/** One counter. */
export interface UsageRow {
  /** `YYYY-MM-DD` in UTC. */
  day: string;
  kind: string;
  name: string;
  /** The slug of the published entry that was returned, or empty. In a row of the kind `word`, the word. */
  subject: string;
  platform: string;
  client: string;
  outcome: string;
  count: number;
}

/** Names one write. A writer's next write starts only after this one has succeeded. */
export interface WriteId {
  /** Starts with the day of its first write, so that old writers sort first. */
  writer: string;
  /** Counts up from 1. */
  sequence: number;
}

/** How long a store remembers a writer's last sequence number. */
export const WRITER_DAYS = 30;

export function firstWrite(): WriteId {
  return { writer: `${dayOf(Date.now())}:${crypto.randomUUID()}`, sequence: 1 };
}

export interface UsageStore {
  /**
   * Adds each row's count to its counter: all of them or none. A write that rejects is repeated with the same rows and
   * `id`. So a store whose answers can get lost must skip a sequence number that it has already seen from that writer.
   */
  add(rows: UsageRow[], id?: WriteId): Promise<void>;
  /** The counters of these days, both included, in any order. */
  read(from: string, to: string): Promise<UsageRow[]>;
  close?(): Promise<void> | void;
}

export type Counter = Omit<UsageRow, "day" | "count">;

/** Tells a counter from the others of its day. The subject is last, since only it can hold any character. */
export function counterName({ kind, name, platform, client, outcome, subject }: Counter): string {
  return `${kind}|${name}|${platform}|${client}|${outcome}|${subject}`;
}

export function rowOf(day: string, counter: string, count: number): UsageRow {
  const [kind = "", name = "", platform = "", client = "", outcome = "", ...subject] = counter.split("|");
  return { day, kind, name, subject: subject.join("|"), platform, client, outcome, count };
}

export function newerFormat(version: number): Error {
  return new Error(`the store is in format ${version}, from a newer blogmcp. Upgrade blogmcp, or use another store`);
}

/** The store's own message is kept whole, since it ends with the fix. */
export function storeError(failedTo: "read" | "saved", cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
  return new Error(`Usage counts could not be ${failedTo}: ${reason}`, { cause });
}
