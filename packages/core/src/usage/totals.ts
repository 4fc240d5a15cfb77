import type { UsageRow } from "./store.js";

/** What the dashboard shows of any set of rows. */
export interface Totals {
  calls: number;
  answered: number;
  reads: number;
  searches: number;
  foundNothing: number;
  refused: number;
}

const SEARCHES = new Set(["search_content", "search", "/ai?q="]);

/** A person who opened one of the server's pages, as the owner does when trying them. */
export function isPageView({ client, kind }: UsageRow): boolean {
  return client === "browser" && kind === "route";
}

export function isRead({ outcome, subject }: UsageRow): boolean {
  return outcome === "ok" && subject !== "";
}

export function totalsOf(rows: UsageRow[]): Totals {
  const totals = { calls: 0, answered: 0, reads: 0, searches: 0, foundNothing: 0, refused: 0 };
  for (const row of rows) {
    const { name, outcome, count } = row;
    const isAnswered = outcome === "ok" || outcome === "empty";
    totals.calls += count;
    if (isAnswered) totals.answered += count;
    if (isRead(row)) totals.reads += count;
    if (isAnswered && SEARCHES.has(name)) totals.searches += count;
    if (outcome === "empty") totals.foundNothing += count;
    if (outcome === "limited" || outcome === "unauthorized") totals.refused += count;
  }
  return totals;
}

export interface Group extends Totals {
  /** The value that its rows share. */
  key: string;
  rows: UsageRow[];
}

/** The rows by one field, with the most calls first. */
export function groupBy(rows: UsageRow[], field: Exclude<keyof UsageRow, "count">): Group[] {
  const groups = new Map<string, UsageRow[]>();
  for (const row of rows) {
    const group = groups.get(row[field]);
    if (group) group.push(row);
    else groups.set(row[field], [row]);
  }
  return [...groups]
    .map(([key, members]) => ({ key, rows: members, ...totalsOf(members) }))
    .sort((a, b) => b.calls - a.calls || (a.key < b.key ? -1 : 1));
}
