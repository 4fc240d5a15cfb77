import { once } from "node:events";
import http from "node:http";
import { toNodeHandler } from "@blogmcp/adapter-node";
import { createBlogMcp } from "@blogmcp/core";
import { pages } from "@blogmcp/core/pages";
import { describe, expect, it, onTestFinished } from "vitest";
import { runCli } from "../../../../test/cli.js";
import { examine } from "./examine.js";
import { checkPostLinks } from "./links.js";

const entries = ["one", "two"].map((slug) => ({ kind: "post", title: `Post ${slug}`, url: `/posts/${slug}` }));
const source = { list: async () => ({ entries }), read: async () => "Some text." };

const reply = (response, status, headers = {}, body = "") => response.writeHead(status, headers).end(body);
const page = (response, status = 200) => reply(response, status, { "content-type": "text/html" }, "<p>Home</p>");

/** A site with blogmcp in it. `fault` stands in front, and returns something if it has taken the request. */
async function site(fault = () => {}, options = {}) {
  const server = http.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const handler = toNodeHandler(createBlogMcp({ url, source, plugins: [pages()], onError() {}, ...options }));
  server.on("request", (request, response) => {
    if (!fault(request, response))
      handler(request, response, () => page(response, /^\/(posts\/|$)/.test(request.url) ? 200 : 404));
  });
  return url;
}

async function troubles(url, settings = {}) {
  const found = [];
  for await (const { level, check, detail, fix } of examine({
    url: new URL("/mcp", url),
    timeoutMs: 9000,
    ...settings,
  }))
    if (level === "warn" || level === "fail") found.push(`${level} ${check}: ${detail} ${fix}`);
  return found;
}

const doctor = (...args) => runCli(["doctor", ...args]);

const isProbe = ({ url }) => url.startsWith("/.well-known/oauth-");
const isGet = ({ method, url }) => method === "GET" && url === "/mcp";

it("waits for a rate limit that it has run into", async () => {
  const statuses = [];
  const record = (_, response) => void response.on("finish", () => statuses.push(response.statusCode));
  const url = await site(record, { rateLimit: { tiers: { address: { burst: 10, perSecond: 5 } } } });
  expect(await troubles(url)).toEqual([]);
  expect(statuses).toContain(429);
}, 30_000);

describe("each fault is reported once, with its fix", () => {
  it.each([
    ["a catch-all page", (q, s) => isProbe(q) && page(s), /^fail OAuth probes: .*200 \(text\/html\).*catch-all/],
    [
      "a catch-all below the probe alone",
      (q, s) => isProbe(q) && q.url.endsWith("/mcp") && page(s),
      /^fail OAuth probes: \S+resource\/mcp got 200/,
    ],
    [
      "a site with OAuth of its own",
      (q, s) => isProbe(q) && reply(s, 200, { "content-type": "application/json" }, "{}"),
      /^warn OAuth probes/,
    ],
    [
      "a stream on GET",
      (q, s) => isGet(q) && s.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n"),
      /^fail GET: .*event stream.*every HTTP method/,
    ],
    ["a page on GET", (q, s) => isGet(q) && page(s), /^fail GET: GET got 200/],
    ["OPTIONS not routed", (q, s) => q.method === "OPTIONS" && reply(s, 204), /^fail CORS: .*no CORS headers/],
    [
      "a CORS middleware that lacks the MCP headers",
      (q, s) =>
        q.method === "OPTIONS" &&
        reply(s, 204, { "access-control-allow-origin": "*", "access-control-allow-headers": "Content-Type" }),
      /^fail CORS: .*not allow mcp-protocol-version, mcp-method, mcp-name/,
    ],
    [
      "a repeated CORS header",
      (q, s) => q.method === "POST" && q.headers.origin && reply(s, 200, { "access-control-allow-origin": ["*", "*"] }),
      /^fail CORS: The reply to POST has .*\*, \*/,
    ],
    ["a proxy that drops headers", (q) => void delete q.headers["mcp-method"], /^fail 2026 clients: .*Mcp-Method/],
    ["a bot rule", (q, s) => /Claude/.test(q.headers["user-agent"]) && page(s, 403), /^fail User agents: .*AI bots/],
    [
      "a missing post",
      (q, s) => q.url === "/posts/two" && page(s, 404),
      /^fail Post links: 1 of 2.*two got 404.*`url`/,
    ],
    ["an /ai page that is not routed", (q, s) => q.url === "/ai" && page(s, 404), /^fail Reader links: .*\/ai got 404/],
    [
      "a missing widget",
      (q, s) => q.url === "/ai/widget.js" && page(s, 404),
      /^fail Reader links: .*widget.js got 404/,
    ],
    ["a missing twin", (q, s) => q.url.endsWith(".md") && page(s, 404), /^fail Reader links: .*\.md got 404/],
    ["a site that refuses scripts", (q, s) => /^\/posts\/\w+$/.test(q.url) && page(s, 403), /^warn Post links/],
    ["a static site", (_, s) => page(s), /^fail 2025 clients: POST got 200 \(text\/html\).*ends in \/mcp/],
    ["a redirect", (_, s) => reply(s, 308, { location: "/mcp/" }), /^fail 2025 clients: .*308\) to http.*\/mcp\/ /],
    ["a challenge", (_, s) => page(s, 403), /^fail 2025 clients: .*firewall/],
    ["a dead upstream", (_, s) => page(s, 502), /^fail 2025 clients: POST got 502.*log/],
    ["a long rate limit", (_, s) => reply(s, 429, { "retry-after": "70" }), /^fail 2025 clients: .*Wait 70 s/],
    ["a dropped connection", (q) => q.socket.destroy(), /^fail 2025 clients: Cannot reach/],
    [
      "a tunnel to a local server",
      (q) => {
        q.rawHeaders[q.rawHeaders.findIndex((name) => /^host$/i.test(name)) + 1] = "tunnel.example";
        q.headers.host = "tunnel.example";
      },
      /^fail 2025 clients: POST got 403.*set --public-url/,
    ],
  ])("%s", async (_name, fault, expected) => {
    expect(await troubles(await site(fault))).toEqual([expect.stringMatching(expected)]);
  });

  it("a server that never answers", async () => {
    const found = await troubles(await site(() => true), { timeoutMs: 200 });
    expect(found).toEqual([expect.stringMatching(/did not answer within 0.2 s/)]);
  });

  it("a source that fails behind a healthy handshake", async () => {
    const url = await site(undefined, { source: { ...source, list: () => Promise.reject(new Error("gone")) } });
    expect(await troubles(url)).toEqual([expect.stringMatching(/^fail Content: list_posts failed.*snapshot/)]);
  });

  it("a public server whose posts link to localhost", async () => {
    const target = { url: new URL("https://blog.example/mcp"), timeoutMs: 100 };
    await expect(checkPostLinks(target, [{ url: "http://127.0.0.1:8787/a" }])).rejects.toThrow(/lead to http:\/\/127/);
  });
});

describe("the key", () => {
  it("goes only to an endpoint that asks for it", async () => {
    const keyed = new Set();
    const watch = (q) => void (q.headers.authorization && keyed.add(q.url));
    expect(await troubles(await site(watch), { key: "right" })).toEqual([]);
    expect([...keyed]).toEqual([]);

    const isRefused = (q) => q.url === "/mcp" && q.method !== "OPTIONS" && q.headers.authorization !== "Bearer right";
    const closed = await site((q, s) => watch(q) ?? (isRefused(q) && reply(s, 401)));
    expect(await troubles(closed, { key: "right" })).toEqual([]);
    expect([...keyed]).toEqual(["/mcp"]);
    expect(await troubles(closed)).toEqual([expect.stringMatching(/Set MCP_API_KEY/)]);
    expect(await troubles(closed, { key: "wrong" })).toEqual([expect.stringMatching(/not a key that/)]);
  });
});

describe("the command", () => {
  it("passes a healthy site in both eras, given its bare address", async () => {
    const { code, stdout } = await doctor((await site()).replace("http://", ""));
    expect(stdout).toMatch(/ok +2025 clients +8 tools, on revision 2025-.*\n +ok +2026 clients .*2026-07-28/);
    expect(stdout).toMatch(/ok +Post links +2 tried/);
    expect(code).toBe(0);
  });

  it("exits with 1, and prints no control character of the server's", async () => {
    const body = JSON.stringify({ jsonrpc: "2.0", error: { message: "a\u001b[2Jb" } });
    const { code, stdout } = await doctor(await site((_, s) => reply(s, 500, {}, body)));
    expect(stdout).toMatch(/FAIL .*500: a \[2Jb\n +Fix: /);
    expect(code).toBe(1);
  });

  it("refuses what is not a web address", async () => {
    expect(await doctor("file:///blog")).toMatchObject({ code: 1, stderr: expect.stringMatching(/not a web address/) });
  });
});
