import { createBlogMcp } from "../../packages/core/dist/index.js";
import { convex } from "../../packages/source-convex/dist/index.js";
import { post } from "../../packages/source-convex/test/content.js";
import { startDeployment } from "../../packages/source-convex/test/deployment.js";
import { ownCpuMs, printTable } from "../timing.js";

const SEARCHES = 20;
const FREE_PLAN = { bytes: 2 ** 30, calls: 1_000_000 };

/** About 10 KB, as markdown-site's own posts are, from 2,000 words. */
const bodyOf = (n: number): string =>
  Array.from({ length: 1200 }, (_, at) => `word${(n * 31 + at * at) % 2000}x`).join(" ");

/** What one new search costs on the Convex host, once the lists and bodies are in Convex's cache. */
async function costOfSearch(posts: number, indexUpTo: number): Promise<number[]> {
  const rows = Array.from({ length: posts }, (_, n) => post(`post-${n}`, `Post ${n}`, bodyOf(n)));
  const { backend, stop } = await startDeployment({ posts: rows });
  const cache = new Map<string, unknown>();
  let spent = { bytes: 0, calls: 0 };

  /** Convex charges a call each time, and bandwidth only when its cache has no answer. */
  async function runQuery(name: string, args: object): Promise<unknown> {
    spent.calls++;
    const key = JSON.stringify([name, args]);
    if (cache.has(key)) return cache.get(key);
    await backend.query(async (context) => {
      cache.set(key, await context.runQuery(name, args));
      spent.bytes += (await context.meta.getTransactionMetrics()).bytesRead.used;
    });
    return cache.get(key);
  }

  async function search(query: string): Promise<void> {
    const blog = createBlogMcp({
      url: "https://bench.example",
      source: convex({ runQuery }, { indexUpTo }),
      rateLimit: false,
    });
    const params = { name: "search_content", arguments: { query } };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
    const headers = { "content-type": "application/json" };
    const reply = await blog.fetch(new Request("https://bench.example/mcp", { method: "POST", headers, body }));
    if (!(await reply.text()).includes("bench.example/post-")) throw new Error(`Nothing was found for ${query}.`);
  }

  await search("word0x");
  for (const { slug } of rows) await runQuery("posts:getPostBySlug", { slug });
  spent = { bytes: 0, calls: 0 };
  const queries = Array.from({ length: SEARCHES }, (_, n) => `word${n + 1}x word${n * n + 31}x`);
  for (const query of queries) await search(query);
  // The action itself is a call too.
  const [bytes, calls] = [spent.bytes / SEARCHES, spent.calls / SEARCHES + 1];
  // A second round is all in the cache, so convex-test's own work is left out.
  const before = await ownCpuMs();
  for (const query of queries) await search(query);
  const cpuMs = ((await ownCpuMs()) - before) / SEARCHES;
  await stop();
  return [bytes / 1024, calls, cpuMs, Math.floor(Math.min(FREE_PLAN.bytes / bytes, FREE_PLAN.calls / calls))];
}

export async function measureConvexQuota(): Promise<void> {
  const rows = [["", "KiB read", "Calls", "CPU, ms", "Free searches a month"]];
  for (const posts of [30, 100]) {
    rows.push([`${posts} posts, Convex's search`, ...(await costOfSearch(posts, 0))]);
    rows.push([`${posts} posts, blogmcp's`, ...(await costOfSearch(posts, posts))]);
  }
  printTable("One search on the Convex host", rows);
}
