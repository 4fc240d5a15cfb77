import { aiPage, llmsTxt, markdownTwins, pages, research, serverCard, staticFiles, widget } from "@blogmcp/core/pages";
import { describe, expect, it, vi } from "vitest";
import { entries, KEY, openBlog, SITE } from "../../test/pages.js";

const CONTENT = {
  "/ai": "text/html; charset=utf-8",
  "/llms.txt": "text/plain; charset=utf-8",
  "/llms-full.txt": "text/plain; charset=utf-8",
  "/2026/wedging.md": "text/markdown; charset=utf-8",
  "/mcp/server-card": "application/mcp-server-card+json",
  "/.well-known/ai-catalog.json": "application/ai-catalog+json",
  "/.well-known/ard.json": "application/json",
};
const ROUTES = { ...CONTENT, "/ai/widget.js": "text/javascript; charset=utf-8" };

describe.each(Object.entries(ROUTES))("%s", (path, type) => {
  it("answers GET, HEAD and conditional requests alike", async () => {
    const { get } = openBlog();
    const reply = await get(path);
    const headers = Object.fromEntries(reply.headers);
    expect(reply.status).toBe(200);
    expect(headers).toMatchObject({
      "content-type": type,
      "cache-control": "public, max-age=60",
      "x-content-type-options": "nosniff",
      "access-control-allow-origin": "*",
    });
    const head = await get(path, {}, "HEAD");
    expect([head.status, head.body, Object.fromEntries(head.headers)]).toEqual([200, null, headers]);
    for (const known of [headers.etag, `"other", W/${headers.etag}`, "*"]) {
      const again = await get(path, { "if-none-match": known });
      expect([again.status, again.body, again.headers.get("etag")]).toEqual([304, null, headers.etag]);
    }
    expect((await get(path, { "if-none-match": '"other"' })).status).toBe(200);
  });

  it("has the same ETag on another instance", async () => {
    const [one, other] = await Promise.all([openBlog().get(path), openBlog().get(path)]);
    expect(one.headers.get("etag")).toBe(other.headers.get("etag"));
  });

  it("is left to the site until it is turned on, and for a POST", async () => {
    expect(await openBlog({ plugins: [] }).handle(path)).toBeUndefined();
    expect(await openBlog().handle(path, {}, "POST")).toBeUndefined();
  });

  it("moves below a base path, with its links", async () => {
    const { handle } = openBlog({ basePath: "/notes", url: `${SITE}/notes` });
    expect(await handle(path)).toBeUndefined();
    const reply = await handle(`/notes${path}`);
    expect(reply.status).toBe(200);
    expect(await reply.text()).not.toMatch(/kiln\.example\/(?!notes)/);
  });

  it.each(["https://evil.example", "http://localhost.evil.example"])("never repeats the host %s", async (origin) => {
    const reply = await openBlog().get(origin + path, { "x-forwarded-host": "evil.example" });
    expect(reply.status).toBe(200);
    expect([...reply.headers].join() + (await reply.text())).not.toContain("evil");
  });
});

describe.each(Object.keys(CONTENT))("content at %s", (path) => {
  it("needs the key where one is required, and stays out of shared caches", async () => {
    const { get, source } = openBlog({ apiKeys: KEY, requireAuth: true });
    const list = vi.spyOn(source, "list");
    expect((await get(path)).status).toBe(401);
    expect(list).not.toHaveBeenCalled();
    const reply = await get(path, { authorization: `Bearer ${KEY}` });
    expect([reply.status, reply.headers.get("cache-control")]).toEqual([200, "private, no-cache"]);
  });

  it("is rate limited", async () => {
    const bucket = { key: "all", tier: "address", burst: 1, perSecond: 0.0001 };
    const { get } = openBlog({ rateLimit: { policy: { bucketFor: () => bucket } } });
    expect([(await get(path)).status, (await get(path)).status]).toEqual([200, 429]);
    expect((await get("/ai/widget.js")).status).toBe(200);
  });

  it("gets a new ETag when it changes", async () => {
    const renamed = entries().map((entry) => ({ ...entry, title: "Renamed" }));
    const etag = (await openBlog().get(path)).headers.get("etag");
    expect((await openBlog({ name: "Renamed" }, renamed).get(path, { "if-none-match": etag })).status).toBe(200);
  });

  it("tells only the owner why the source failed", async () => {
    const { get, source, errors } = openBlog();
    source.list = () => Promise.reject(new Error("/srv/secret is gone"));
    const reply = await get(path);
    expect(reply.status).toBeGreaterThanOrEqual(500);
    expect(await reply.text()).not.toContain("secret");
    expect(errors.join()).toContain("secret");
  });
});

it("shows a withdrawn or expired post on no route and in no file", async () => {
  const secret = {
    kind: "post",
    title: "Canary",
    date: "2026-04-01",
    tags: ["canary"],
    featured: true,
    body: "Canary clay.",
  };
  const withdrawn = { ...secret, url: "/canary/", series: { title: "First pots" } };
  const { text, get, listed, settings } = openBlog({}, [
    ...entries(),
    { ...secret, url: "/canary-2/", expiresAt: 1 },
    withdrawn,
  ]);
  const paths = [...Object.keys(ROUTES), "/ai?q=clay", "/2026/centring.md"];
  const everything = async () =>
    [await Promise.all(paths.map((path) => text(path))), ...(await staticFiles(settings))].join();
  expect(await everything()).toContain("Canary");
  listed.pop();
  expect(await everything()).not.toMatch(/canary/i);
  for (const path of ["/canary.md", "/canary-2.md", "/canary/", "/never.md"]) {
    const reply = await get(path, { accept: "text/markdown" });
    expect([reply.status, await reply.text()]).toEqual([404, "Not found\n"]);
  }
});

it("links only to the parts that are on", async () => {
  expect(await openBlog({ plugins: [aiPage()] }).text("/ai")).not.toMatch(/llms|mcp\/research/);
  expect(await openBlog({ plugins: [aiPage(), llmsTxt(), research()] }).text("/ai")).toMatch(/mcp\/research.*llms/s);
  expect(await openBlog({ plugins: [llmsTxt()] }).text("/llms.txt")).not.toMatch(/\.md\)|\/ai\)/);
  expect(await openBlog({ plugins: [llmsTxt(), markdownTwins()] }).text("/llms.txt")).toContain("/about.md)");
  expect(JSON.parse(await openBlog({ plugins: [serverCard()] }).text("/mcp/server-card")).websiteUrl).toBe(SITE);
});

it("serves a widget of at most 8 KB, with no key", async () => {
  const reply = await openBlog({ plugins: [widget()], apiKeys: KEY, requireAuth: true }).get("/ai/widget.js");
  expect(reply.status).toBe(200);
  expect((await reply.arrayBuffer()).byteLength).toBeLessThanOrEqual(8000);
});

it("counts each route under a fixed name, and never a query", async () => {
  const calls = [];
  const { get } = openBlog({ plugins: [pages(), () => ({ onCall: (call) => calls.push(call) })] });
  for (const path of ["/ai/", "/ai/?q=clay", "/about.md", "/private.md", "/ai/widget.js"]) await get(path);
  expect(calls).toEqual([
    { kind: "route", name: "/ai", outcome: "ok" },
    { kind: "route", name: "/ai?q=", outcome: "ok" },
    { kind: "route", name: "/*.md", subject: "about", outcome: "ok" },
  ]);
});

it("writes as files what it serves", async () => {
  const { text, settings } = openBlog();
  const files = await staticFiles({ ...settings, hasServer: true });
  for (const name of ["ai/index.html", "ai/widget.js"]) expect(files.get(name)).toContain(`${SITE}/mcp`);
  for (const name of ["ai/index.html", "ai/widget.js", "ai/search/index.js"]) files.delete(name);
  expect(files.size).toBe(6);
  for (const [name, content] of files) expect(content).toBe(await text(`/${name}`));
  await expect(staticFiles({ ...settings, requireAuth: true })).rejects.toThrow("public");
});

it("names no server in the files of a site that has none", async () => {
  const files = await staticFiles({ ...openBlog().settings, hasServer: false, hasIndex: true });
  for (const name of ["llms.txt", "ai/widget.js"]) expect(files.get(name)).not.toContain("/mcp");
  expect(files.get("ai/index.html")).not.toContain('class="address"');
});

it.each(["/ai", "/about.md"])("points from %s to llms.txt", async (path) => {
  expect((await openBlog().get(path)).headers.get("link")).toContain(`<${SITE}/llms.txt>; rel="describedby"`);
});

it.each(["/ai", "/llms.txt", "/mcp/server-card"])("%s names the origin that the platform vouches for", async (path) => {
  const origin = "https://kiln.workers.example";
  const { blog, warnings } = openBlog();
  expect(await (await blog.fetch(new Request(origin + path), { origin })).text()).toContain(`${origin}/mcp`);
  expect(warnings).toEqual([]);
});
