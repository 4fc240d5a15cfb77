import { compareText } from "../base/text.js";
import { within } from "../base/timeout.js";
import type { Item } from "../catalogue/item.js";
import type { PluginContext, Route, Visit } from "../http/plugin.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { ownAddress } from "../pages/address.js";
import { partsOf } from "../pages/part.js";
import { refuseStranger } from "./admin.js";
import { dashboard, type Report } from "./dashboard.js";
import { addDays } from "./days.js";
import { storeError, type UsageRow, type UsageStore } from "./store.js";
import type { Tally } from "./tally.js";
import { firstDay, readView } from "./view.js";
import { isWordRow, missingWords } from "./words.js";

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
  countWords: boolean;
}

export function usageRoute(context: PluginContext, { keys, store, tally, countWords }: UsageRouteOptions): Route {
  async function show(visit: Visit): Promise<Response> {
    const { request, path } = visit;
    if (request.method !== "GET" && request.method !== "HEAD") {
      return new Response("Use GET.\n", { status: 405, headers: { allow: "GET, HEAD" } });
    }
    const view = readView(new URL(request.url).searchParams);
    if (typeof view === "string") return new Response(`${view}\n`, { status: 400 });
    const [from, to] = [firstDay(view), view.to];

    await tally.flush();
    let stored: UsageRow[];
    try {
      stored = await readRows(store, from, to);
    } catch (cause) {
      context.library.owner.error(storeError("read", cause));
      return new Response("The usage store cannot be read. The server's log says why.\n", { status: 503 });
    }
    const rows = stored.filter((row) => !isWordRow(row));
    const words = countWords ? missingWords(stored) : undefined;
    if (path.endsWith(".json")) return Response.json({ from, to, rows, words });
    const page = dashboard({ ...(await describeSite(context, visit, rows)), view, rows, words });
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

async function describeSite(
  context: PluginContext,
  visit: Visit,
  rows: UsageRow[],
): Promise<Omit<Report, "view" | "rows">> {
  // Titles are a nicety: the counts matter most when the source is down.
  const items = await context.library.withIndex((index) => itemsRead(index, rows)).catch(() => []);
  const bySlug = new Map(items.map((item) => [item.slug, item]));
  const asked = new URL(visit.request.url).origin;
  const { name, url = asked } = context.library.knownSite();
  // Only the owner sees this page, so where the server's address is not known, the one that they used will do.
  const { linkBase } = ownAddress(context, { name: "", url }, visit);
  return {
    siteName: name,
    endpoint: new URL(`${linkBase}/mcp`, asked).href,
    hasAiPage: partsOf(context).has("ai"),
    findPost: (slug) => bySlug.get(slug),
  };
}

/** Not all items, since each file of a published index costs a request. */
async function itemsRead(index: BlogIndex, rows: UsageRow[]): Promise<Item[]> {
  const read = new Set(rows.map(({ subject }) => subject));
  const { slugs } = await index.table("addresses");
  return index.items(slugs.flatMap((slug, number) => (read.has(slug) ? number : [])));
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
