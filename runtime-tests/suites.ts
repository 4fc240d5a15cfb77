import { expect, it } from "vitest";
import { API_KEY, connect, exhaust, getRaw, newVisitor, ping } from "./reader.js";

const post = (fields, body) => `---\n${fields}\n---\n\n${body}\n`;

/** The word "secret" is only in what is not published. */
export const CONTENT = {
  "content/tomatoes.md": post(
    "title: Growing tomatoes\ndate: 2024-05-06",
    "Start indoors.\n\n## Pruning & staking\n\nPinch out the suckers early.",
  ),
  "content/secret-draft.md": post("title: Secret draft\ndate: 2024-05-07\ndraft: true", "secret suckers"),
  "content/secret-future.md": post("title: Secret future\ndate: 2999-01-01", "secret suckers"),
};

/** What every host must do. `server` gives the one that is running. */
export function servesTheBlog(server) {
  it.each(["legacy", "modern"])("answers the official client (%s)", async (era) => {
    const { client, call } = await connect(`${server().origin}/mcp`, era);
    expect(client.getNegotiatedProtocolVersion()).toBe(era === "modern" ? "2026-07-28" : "2025-11-25");
    const { results } = await call("search_content", { query: "suckers" });
    expect(results).toMatchObject([
      { slug: "tomatoes", url: expect.stringMatching(/^https:\/\/example.com\/tomatoes/) },
    ]);
    expect(await call("get_post", { slug: "tomatoes", section: results[0].section })).toContain("Pinch out");
    expect((await client.listResources()).resources.map(({ uri }) => uri).join()).toContain("tomatoes");
  });

  it("serves nothing that is not published", async () => {
    const { call } = await connect(`${server().origin}/mcp`);
    const everything = [await call("export_all"), await call("list_posts"), await call("get_homepage")];
    expect(JSON.stringify(everything)).toContain("Pinch out");
    expect(JSON.stringify(everything)).not.toMatch(/secret/i);
    await expect(call("get_post", { slug: "secret-draft" })).rejects.toThrow(/has that slug/);
  });

  it("has the research tools", async () => {
    const { call } = await connect(`${server().origin}/mcp/research`);
    const { results } = await call("search", { query: "suckers" });
    expect((await call("fetch", { id: results[0].id })).text).toContain("Pinch out");
  });

  it("refuses a stream, an OAuth probe and a wrong key", async () => {
    const statusOf = async (path) => (await getRaw(server().origin, path, newVisitor())).status;
    expect(await statusOf("/mcp")).toBe(405);
    expect(await statusOf("/.well-known/oauth-protected-resource/mcp")).toBe(404);
    expect((await ping(server().origin, { ...newVisitor(), authorization: "Bearer wrong" })).status).toBe(401);
  });
}

/** For a host that vouches for the visitor's address. */
export function limitsEachVisitor(server) {
  it("limits each address, whatever it claims, and gives a key its own allowance", async () => {
    const { origin } = server();
    const visitor = newVisitor();
    const { allowed, refusal } = await exhaust(origin, visitor);
    expect(allowed).toBeGreaterThanOrEqual(50);
    expect(refusal.status).toBe(429);
    expect(refusal.headers.get("x-ratelimit-limit")).toBe("50");
    expect(Number(refusal.headers.get("retry-after"))).toBeGreaterThan(0);

    expect((await ping(origin, { ...visitor, "x-forwarded-for": "203.0.113.9" }, 10)).status).toBe(429);
    expect((await ping(origin, newVisitor(), 10)).status).toBe(200);
    const withKey = await ping(origin, { ...visitor, authorization: `Bearer ${API_KEY}` }, 10);
    expect([withKey.status, withKey.headers.get("x-ratelimit-limit")]).toEqual([200, "1000"]);
  });
}

/** Paths that a host's routes must send to the server, and paths that they must leave to the site. */
export const OUR_PATHS = [
  "/mcp",
  "/mcp/",
  "/mcp/research",
  "/mcp/server-card",
  "/.well-known/ai-catalog.json",
  "/.well-known/ard.json",
  "/.well-known/oauth-authorization-server",
  "/.well-known/oauth-protected-resource/mcp",
];
export const SITE_PATHS = ["/", "/tomatoes", "/mcp-explained", "/airships", "/tags/ai", "/.well-known/security.txt"];
