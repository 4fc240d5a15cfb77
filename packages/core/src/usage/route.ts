import { compareText } from "../base/text.js";
import { within } from "../base/timeout.js";
import type { Library } from "../content/library.js";
import type { Route, Visit } from "../http/plugin.js";
import { reasonOf } from "../limits/reason.js";
import { refuseStranger } from "./admin.js";
import { dashboard } from "./dashboard.js";
import { addDays, dayOf, isDay } from "./days.js";
import type { UsageRow, UsageStore } from "./store.js";
import type { Tally } from "./tally.js";

const MAX_DAYS = 366;
const DAYS_A_READ = 14;
const READ_MS = 10_000;

const HEADERS = {
  "cache-control": "private, no-store",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

interface UsageRouteOptions {
  keys: string[];
  store: UsageStore;
  tally: Tally;
  library: Library;
}

export function usageRoute({ keys, store, tally, library }: UsageRouteOptions): Route {
  async function show({ request, path }: Visit): Promise<Response> {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return new Response("Use GET.\n", { status: 405, headers: { allow: "GET, HEAD" } });
    }
    const { searchParams } = new URL(request.url);
    const days = Number(searchParams.get("days") ?? 30);
    if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) {
      const message = `days must be a whole number from 1 to ${MAX_DAYS}. For earlier days, add to=YYYY-MM-DD.\n`;
      return new Response(message, { status: 400 });
    }
    const to = searchParams.get("to") ?? dayOf(Date.now());
    if (!isDay(to)) return new Response("to must be a day, written as YYYY-MM-DD.\n", { status: 400 });
    const from = addDays(to, 1 - days);

    await tally.flush();
    let rows: UsageRow[];
    try {
      rows = await readRows(store, from, to);
    } catch (cause) {
      library.owner.error(new Error(`Usage counts could not be read (${reasonOf(cause)}).`, { cause }));
      return new Response("The usage store cannot be read. The server's log says why.\n", { status: 503 });
    }
    if (path.endsWith(".json")) return Response.json({ from, to, rows });
    // Titles are a nicety: the counts matter most when the source is down.
    const catalogue = await library.catalogue().catch(() => undefined);
    const page = dashboard({ site: library.knownSite().name, from, to, rows, items: catalogue?.items ?? [] });
    return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
  }

  return {
    matches: (path) => path === "/ai/usage" || path === "/ai/usage.json",
    // The admin key takes the place of a reader's, and has a limit of its own.
    free: true,
    async respond(visit) {
      const response = (await refuseStranger(visit, keys)) ?? (await show(visit));
      for (const [name, value] of Object.entries(HEADERS)) response.headers.set(name, value);
      return response;
    },
  };
}

/** Oldest first. One long read would hold up readers: SQLite runs on their thread, and Redis also keeps their limits. */
async function readRows(store: UsageStore, from: string, to: string): Promise<UsageRow[]> {
  const parts: UsageRow[][] = [];
  for (let first = from; first <= to; first = addDays(first, DAYS_A_READ)) {
    const last = addDays(first, DAYS_A_READ - 1);
    const part = store.read(first, last < to ? last : to);
    const rows = await within(READ_MS, part, () => new Error("the store does not answer"));
    parts.push(rows.sort((a, b) => compareText(a.day, b.day)));
  }
  return parts.flat();
}
