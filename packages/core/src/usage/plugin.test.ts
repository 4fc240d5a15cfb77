import * as fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  ADMIN_KEY,
  ANTHROPIC,
  bearer,
  KEY,
  openBlog,
  PING,
  recordingStore,
  statuses,
  stopClock,
  toolCall,
} from "../../test/callers.js";
import { usage } from "./index.js";

const READ = toolCall("get_post", { slug: "leeks" });

function counting(options = {}) {
  const store = recordingStore();
  const site = openBlog({ plugins: [usage({ store, adminKey: ADMIN_KEY })], rateLimit: false, ...options });
  const written = () => store.batches.flat();
  const closed = () => site.blog.close().then(written);
  return { ...site, store, closed, total: () => written().reduce((sum, { count }) => sum + count, 0) };
}

beforeEach(() => stopClock());

describe("what is counted", () => {
  test("calls that are alike share one counter, whatever names the post", async () => {
    const { rpc, closed } = counting();
    const caller = { ip: ANTHROPIC, headers: { "user-agent": "Claude-User" } };
    for (const slug of ["leeks", "https://garden.example/posts/leeks/?secret#top", "/posts/leeks.md"]) {
      await rpc(toolCall("get_post", { slug }), caller);
    }
    const counter = { kind: "tool", name: "get_post", subject: "leeks", platform: "anthropic", client: "claude" };
    expect(await closed()).toEqual([{ day: "2026-03-10", ...counter, outcome: "ok", count: 3 }]);
  });

  test("tools, prompts, resources, routes and refusals, but not handshakes", async () => {
    const tiers = { address: { burst: 10, perSecond: 1 } };
    const { rpc, get, closed } = counting({ apiKeys: KEY, rateLimit: { tiers } });
    const { result } = await (await rpc({ ...PING, method: "resources/list" })).json();
    await rpc({
      ...PING,
      method: "resources/read",
      params: { uri: result.resources.find(({ uri }) => uri.includes("leeks")).uri },
    });
    await rpc({ ...PING, method: "prompts/get", params: { name: "explain_topic", arguments: { topic: "kale" } } });
    await rpc([toolCall("search_content", { query: "kale" }), { ...toolCall("get_post", { slug: "draft" }), id: 2 }]);
    await rpc(toolCall("invented"));
    await get("/kale.md");
    await get("/llms.txt");
    await rpc(READ, { headers: bearer("wrong") });
    await rpc(PING);
    await rpc(READ);
    const seen = (await closed()).map(({ kind, name, subject, outcome }) => [kind, name, subject, outcome].join());
    expect(seen.sort()).toEqual([
      "prompt,explain_topic,,ok",
      "resource,post,leeks,ok",
      "route,/*.md,kale,ok",
      "route,/llms.txt,,ok",
      "route,mcp,,limited",
      "route,mcp,,unauthorized",
      "tool,get_post,,error",
      "tool,other,,error",
      "tool,search_content,,ok",
    ]);
  });

  test.each([
    ["claude-code/2.1.0 (cli)", "claude-code"],
    ["openai-mcp/1.0.0", "chatgpt"],
    ["openai-mcp/1.0.0 (Codex)", "codex"],
    ["cursor-vscode", "cursor"],
    ["Visual Studio Code", "vscode"],
    ["Mozilla/5.0 (compatible; ClaudeBot/1.0)", "crawler"],
    ["Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)", "crawler"],
    ["Mozilla/5.0 (compatible; ChatGPT-User/1.0; +https://openai.com/bot)", "chatgpt"],
    ["Mozilla/5.0 (X11; Linux x86_64) Firefox/140.0", "browser"],
    ["someone's laptop", "other"],
  ])("%s is %s, as a user agent or as a declared name", async (name, client) => {
    const { rpc, closed } = counting();
    await rpc(READ, { headers: { "user-agent": name } });
    await rpc({ ...READ, params: { ...READ.params, _meta: { "io.modelcontextprotocol/clientInfo": { name } } } });
    expect(await closed()).toMatchObject([{ client, count: 2 }]);
  });

  test("nothing that a caller sends reaches the store or the log", async () => {
    const { rpc, get, closed, errors, warnings } = counting({ apiKeys: KEY });
    const texts = fc.string().map((text) => `canary${text}`);
    const property = fc.asyncProperty(texts, async (text) => {
      const caller = { ip: "198.51.100.77", headers: { "user-agent": text, ...bearer(KEY) } };
      const _meta = { "io.modelcontextprotocol/clientInfo": { name: text } };
      for (const name of [text, "get_post", "search_content", "list_series", "study_series"]) {
        const params = { name, uri: text, arguments: { slug: text, query: text, series: text }, _meta };
        for (const method of ["tools/call", "prompts/get", "resources/read"])
          await rpc({ ...PING, method, params }, caller);
      }
      for (const path of ["/leeks.md?", "/ai?q=", "/"]) await get(`${path}${encodeURIComponent(text)}.md`, caller);
      await rpc(READ, { ...caller, headers: bearer(text) });
    });
    await fc.assert(property, { seed: 5, numRuns: 15 });
    const rows = await closed();
    expect(rows.length).toBeGreaterThan(5);
    expect(JSON.stringify([rows, errors, warnings])).not.toMatch(new RegExp(`canary|198\\.51|${KEY}`));
  });
});

describe("writing", () => {
  test("happens later and in one batch, with each call on its own day", async () => {
    vi.setSystemTime("2026-03-10T23:59:59Z");
    const { rpc, store } = counting();
    await statuses(3, () => rpc(READ));
    await vi.advanceTimersByTimeAsync(1500);
    await rpc(READ);
    expect(store.batches).toEqual([]);
    await vi.advanceTimersByTimeAsync(500);
    expect(store.batches).toMatchObject([
      [
        { day: "2026-03-10", count: 3 },
        { day: "2026-03-11", count: 1 },
      ],
    ]);
  });

  test("is handed to the host's waitUntil", async () => {
    const { rpc, total } = counting();
    const waitUntil = vi.fn((work) => work.then(total));
    await statuses(2, () => rpc(READ, { waitUntil }));
    await vi.advanceTimersByTimeAsync(2000);
    expect(waitUntil.mock.settledResults).toEqual([{ type: "fulfilled", value: 2 }]);
  });

  test("to a store that fails costs no read and no count", async () => {
    const { rpc, store, total, errors } = counting();
    const failure = vi.spyOn(store, "add").mockRejectedValue(new Error("disk full"));
    for (let i = 0; i < 3; i++) {
      expect((await rpc(READ)).status).toBe(200);
      await vi.advanceTimersByTimeAsync(2000);
    }
    failure.mockRestore();
    await rpc(READ);
    await vi.advanceTimersByTimeAsync(2000);
    expect([total(), errors]).toEqual([4, ["Usage counts could not be saved: disk full"]]);
  });

  test("to a store that hangs holds up neither reads nor the stop, and is not repeated", async () => {
    const { blog, rpc, store, errors } = counting();
    const add = vi.spyOn(store, "add").mockReturnValue(new Promise(() => {}));
    await rpc(READ);
    await vi.advanceTimersByTimeAsync(2000);
    expect(await statuses(2, () => rpc(READ))).toEqual({ 200: 2 });
    await Promise.all([blog.close(), vi.advanceTimersByTimeAsync(3000)]);
    expect(add.mock.calls.map(([rows]) => rows)).toMatchObject([[{ count: 1 }], [{ count: 2 }]]);
    expect(errors).toEqual([expect.stringContaining("does not answer")]);
  });

  test("leaves no timer behind after the stop", async () => {
    const { rpc, closed } = counting();
    await rpc(READ);
    await closed();
    expect(vi.getTimerCount()).toBe(0);
  });
});

test("a missing store, or an admin key that readers have, is refused", () => {
  expect(() => usage({})).toThrow("needs a `store`");
  expect(() => counting({ apiKeys: `${KEY},${ADMIN_KEY}` })).toThrow("also a reader's key");
});
