import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { noRedis } from "../test/redis.js";
import { type Example, fromManual, installExample } from "./hosts/examples.js";
import { UPSTASH } from "./hosts/http-redis.js";
import { startWorker } from "./hosts/miniflare.js";
import { buildSite, serveFolder } from "./hosts/site.js";
import { bundleWorker } from "./hosts/wrangler.js";
import { ADMIN_KEY, API_KEY, connect, exhaust, getRaw, newVisitor, ping } from "./reader.js";
import { sharesThroughRedis } from "./redis-suite.js";
import { CONTENT, limitsEachVisitor, servesTheBlog } from "./suites.js";

let example: Example;
let site: Awaited<ReturnType<typeof serveFolder>>;
let worker: Awaited<ReturnType<typeof startWorker>>;
let modules: string[];

beforeAll(async () => {
  example = await installExample("cloudflare", UPSTASH);
  example.write({ ...CONTENT, "public/notes.txt": "The site's own notes" });
  await buildSite(example);
  site = await serveFolder(path.join(example.folder, "public"));
});
afterAll(() => {
  site?.stop();
  example?.remove();
});

/** Deploys the example with these files changed, for the tests around the call. */
function deployed(files) {
  beforeAll(async () => {
    example.write(files());
    modules = await bundleWorker(example);
    worker = await startWorker(example, modules, { MCP_API_KEY: API_KEY, BLOGMCP_ADMIN_KEY: ADMIN_KEY });
  });
  afterAll(() => worker?.stop());
}

const calling = (settings) => `import blogmcp from "blogmcp/cloudflare";\nexport default blogmcp(${settings});`;

async function get(asked, headers = newVisitor()) {
  const { status, body } = await getRaw(worker.origin, asked, headers);
  return [status, String(body)];
}

describe("a Worker of its own", () => {
  deployed(() => ({
    "mcp-worker.mjs": example
      .read("mcp-worker.mjs")
      .replace('"https://example.com"', `"${site.origin}", cacheSeconds: 1`),
  }));
  servesTheBlog(() => worker);
  limitsEachVisitor(() => worker);

  it("needs no Node compatibility, and carries no source, other host or part of the command", () => {
    const code = example.read("upload/mcp-worker.js");
    expect(code).not.toMatch(/\b(from|import)\s*\(?"node:/);
    expect(code).not.toMatch(
      /api\.notion\.com|convex_encoded_json|Unrecognized feed format|tag:yaml\.org|Netlify\.env/,
    );
    expect(gzipSync(code).length).toBeLessThanOrEqual(300_000);
  });

  it("serves the pages, which name the Worker as the endpoint", async () => {
    // This goes to the Worker on loopback, which sees the address as Cloudflare would give it.
    const page = await worker.miniflare.dispatchFetch("https://mcp.example.com/ai");
    expect(await page.text()).toContain("https://mcp.example.com/mcp");
    expect(await get("/tomatoes.md")).toEqual([200, expect.stringContaining("Pinch out")]);
  });

  it.each(["llms.txt", "llms-full.txt"])("leaves %s to the site", async (name) => {
    const { headers } = await fetch(`${worker.origin}/${name}`, { redirect: "manual" });
    expect(headers.get("location")).toBe(`https://example.com/${name}`);
  });

  it("follows the site with no deploy of its own, into another language too", async () => {
    const german = "---\ntitle: Im Beet\ndate: 2024-06-01\nlang: de\n---\n\nDie Häuser stehen im Garten.\n";
    async function found() {
      const { call } = await connect(`${worker.origin}/mcp`);
      return (await call("search_content", { query: "Haus" })).results.map(({ slug }) => slug);
    }
    example.write({ "content/beet.md": german });
    await buildSite(example);
    await expect.poll(found, { interval: 500 }).toEqual(["beet"]);
    fs.rmSync(path.join(example.folder, "content/beet.md"));
    await buildSite(example);
    await expect.poll(found, { interval: 500 }).toEqual([]);
  });
});

describe("the site's own Worker, with the manual's bindings", () => {
  deployed(() => ({ "mcp-worker.mjs": calling(""), "wrangler.jsonc": fromManual("wrangler.jsonc") }));
  servesTheBlog(() => worker);

  it("leaves other routes to the site, whether or not they run the Worker", async () => {
    expect(await get("/notes.txt")).toEqual([200, "The site's own notes"]);
    expect(await get("/ai")).toEqual([200, expect.stringContaining("/mcp")]);
    expect(await get("/llms-full.txt")).toEqual([200, example.read("public/llms-full.txt")]);
    for (const missing of ["/mcp/nothing", "/secret-draft.md"]) expect((await get(missing))[0]).toBe(404);
  });

  it("counts usage in D1, after the reply", async () => {
    const { call } = await connect(`${worker.origin}/mcp`);
    for (let i = 0; i < 3; i++) await call("list_series");
    const admin = () => ({ ...newVisitor(), authorization: `Bearer ${ADMIN_KEY}` });
    const rows = async () => JSON.parse((await get("/ai/usage.json", admin()))[1]).rows;
    await expect.poll(rows).toContainEqual(expect.objectContaining({ name: "list_series", count: 3 }));
    const database = await worker.miniflare.getD1Database("USAGE");
    expect(await database.prepare("SELECT count FROM blogmcp_usage_v1 WHERE name = 'list_series'").first("count")).toBe(
      3,
    );
    expect((await get("/ai/usage.json"))[0]).toBe(401);
    expect(worker.output()).toBe("");
  });

  describe("rate-limit bindings", () => {
    // Miniflare's limiter starts anew on each minute, which must not happen in the middle of a test.
    beforeEach(async () => {
      const left = 60_000 - (Date.now() % 60_000);
      if (left < 15_000) await new Promise((resolve) => setTimeout(resolve, left + 100));
    });
    limitsEachVisitor(() => worker);

    it("count each tier, in place of the isolate's memory", async () => {
      const { origin } = worker;
      const { allowed, refusal } = await exhaust(origin, newVisitor());
      expect([allowed, refusal.headers.get("x-ratelimit-remaining")]).toEqual([50, null]);
      const anthropic = await exhaust(origin, newVisitor("160.79.104.10"));
      expect(anthropic.allowed).toBeGreaterThanOrEqual(200);
      expect(anthropic.refusal.headers.get("retry-after")).toMatch(/^1[01]$/);
      const withKey = await ping(origin, { ...newVisitor(), authorization: `Bearer ${API_KEY}` });
      expect([withKey.status, withKey.headers.get("x-ratelimit-remaining")]).toEqual([200, null]);
    });
  });
});

describe.skipIf(noRedis)("with Redis, as the manual shows", () => {
  beforeAll(async () => {
    example.write({
      "redis.mjs": fromManual("redis.mjs"),
      "mcp-worker.mjs": `import { throughRedis } from "./redis.mjs";\n${calling("(env) => throughRedis(env)")}`,
    });
    modules = await bundleWorker(example);
  });
  sharesThroughRedis((secrets) => startWorker(example, modules, secrets));
});

it("does not start with nothing to serve, and names the fix", async () => {
  const bare = await installExample("cloudflare");
  onTestFinished(bare.remove);
  bare.write({ "mcp-worker.mjs": calling("") });
  await expect(startWorker(bare, await bundleWorker(bare))).rejects.toThrow("needs the site's address");
});
