import path from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { type Example, fromManual, installExample } from "./hosts/examples.js";
import { listen, type Running } from "./hosts/processes.js";
import { buildSite, serveFolder } from "./hosts/site.js";
import { API_KEY, connect, exhaust, getRaw, ping } from "./reader.js";
import { CONTENT, servesTheBlog } from "./suites.js";

let example: Example;
let site: Awaited<ReturnType<typeof serveFolder>>;
beforeAll(async () => {
  example = await installExample("cloudflare");
  // Bun has no flag for its interface, and prints "localhost".
  const onLoopback = `import app from "./bun.mjs";
    console.log("Listening on", Bun.serve({ ...app, hostname: "127.0.0.1", port: 0 }).url.href);`;
  const code = fromManual("mcp-server.mjs");
  example.write({ ...CONTENT, "deno.mjs": code, "bun.mjs": code.replace("/deno", "/bun"), "start.mjs": onLoopback });
  await buildSite(example);
  site = await serveFolder(path.join(example.folder, "public"));
});
afterAll(() => {
  site?.stop();
  example?.remove();
});

describe.each([
  ["deno", "deno serve --allow-net=127.0.0.1 --allow-env --host 127.0.0.1 --port 0 deno.mjs", "deno run -REN"],
  ["bun", "bun start.mjs", "bun"],
])("%s, as the manual shows", (runtime, start, runFile) => {
  let server: Running;
  beforeAll(async () => {
    server = await listen(start, example.folder, { SITE: site.origin, MCP_API_KEY: API_KEY });
  });
  afterAll(() => server?.stop());

  async function startAnother(variables, command = start) {
    const another = await listen(command, example.folder, { SITE: site.origin, ...variables });
    onTestFinished(another.stop);
    return another;
  }

  servesTheBlog(() => server);

  it("limits by the socket's address", async () => {
    const { origin } = await startAnother();
    expect((await exhaust(origin, {})).refusal.headers.get("x-ratelimit-limit")).toBe("50");
  });

  it("believes X-Forwarded-For only from a trusted proxy", async () => {
    for (const [TRUST_PROXY, status] of [
      ["", 429],
      ["127.0.0.1", 200],
    ]) {
      const { origin } = await startAnother({ TRUST_PROXY });
      const claims = Array.from({ length: 40 }, (_, n) => ping(origin, { "x-forwarded-for": `203.0.113.${n}` }, 10));
      expect(Math.max(...(await Promise.all(claims)).map((reply) => reply.status))).toBe(status);
    }
  });

  it("refuses other sites' pages while it listens on loopback", async () => {
    expect((await ping(server.origin, { origin: "https://elsewhere.example" })).status).toBe(403);
  });

  it("with serve(), reads a folder and leaves other routes to the site", async () => {
    example.write({
      "with-site.mjs": `import { serve, snapshotFolder } from "blogmcp/${runtime}";
        const options = { hostname: "127.0.0.1", port: 0, site: () => new Response("My site") };
        serve(() => ({ source: snapshotFolder("public/ai/data") }), options);`,
    });
    const { origin } = await startAnother({}, `${runFile} with-site.mjs`);
    expect(String((await getRaw(origin, "/about")).body)).toBe("My site");
    expect(await (await connect(`${origin}/mcp`)).call("get_post", { slug: "tomatoes" })).toContain("Pinch out");
  });

  it("tells the owner of a site with no index, and the reader only to try again", async () => {
    const { origin, output } = await startAnother({ SITE: `${site.origin}/elsewhere` });
    await expect((await connect(`${origin}/mcp`)).call("list_posts")).rejects.toThrow(/^The blog's content is unavail/);
    await expect.poll(output).toContain("has no index");
  });
});
