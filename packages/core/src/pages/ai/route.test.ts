import { pages, staticFiles } from "@blogmcp/core/pages";
import { usage } from "@blogmcp/core/usage";
import { decodeHTML } from "entities";
import { expect, it } from "vitest";
import { KEY, openBlog, SITE } from "../../../test/pages.js";

const url = `${SITE}/mcp`;
const linkTo = (page, start) => new URL(decodeHTML(page.match(new RegExp(`href="(${start}[^"]*)"`))[1]));

it("has an install link or a command for each assistant", async () => {
  const page = await openBlog({ name: "Zoë’s Pots & Pans" }).text("/ai");
  const name = "zoes-pots-pans";
  expect(Object.fromEntries(linkTo(page, "https://claude.ai").searchParams)).toEqual({
    modal: "add-custom-connector",
    connectorName: "Zoë’s Pots & Pans",
    connectorUrl: url,
  });
  const cursor = linkTo(page, "cursor:").searchParams;
  expect([cursor.get("name"), JSON.parse(atob(cursor.get("config")))]).toEqual([name, { url }]);
  expect(JSON.parse(decodeURIComponent(linkTo(page, "vscode:").search.slice(1)))).toEqual({ name, type: "http", url });
  expect(page).toContain(`<code>claude mcp add --transport http ${name} ${url}</code>`);
  expect(page).toContain(`<code>${url}/research</code>`);
});

it("keeps an odd name and address from acting in a shell", async () => {
  const page = decodeHTML(await openBlog({ name: "窯; `$()`", publicUrl: "https://a.example/$(x)';y" }).text("/ai"));
  expect(page).toContain("<code>claude mcp add --transport http blog 'https://a.example/$(x)%27;y/mcp'</code>");
});

it("draws its questions from the blog", async () => {
  const page = await openBlog().text("/ai");
  expect(page.match(/(?<=<b dir="auto">)[^<]+/g)).toEqual(["clay", "Ash glazes", "First pots"]);
  expect(page).toContain("3 posts, 1 series and 1 page");
  expect(await openBlog({}, []).text("/ai")).toContain("server for this site");
});

it("shows a snippet's code as code, and as text", async () => {
  const post = { kind: "post", title: "Firing", url: "/firing", body: "Set the kiln to `<cone 6>` & wait." };
  expect(await openBlog({}, [post]).text("/ai?q=kiln")).toContain("<code>&lt;cone 6&gt;</code> &amp; wait.");
});

it("says what is recorded as it is", async () => {
  const counting = openBlog({ plugins: [usage({ store: { add: async () => {} } }), pages()] });
  expect(await counting.text("/ai")).toContain("keeps daily counts");
  expect(await openBlog().text("/ai")).toContain("keeps no record");
  await counting.blog.close();
});

it("puts a required key's place in the install links", async () => {
  const page = await openBlog({ apiKeys: KEY, requireAuth: true }).text("/ai", { authorization: `Bearer ${KEY}` });
  const config = JSON.parse(atob(linkTo(page, "cursor:").searchParams.get("config")));
  expect(config).toEqual({ url, headers: { Authorization: "Bearer YOUR_KEY" } });
  expect(page).not.toContain(KEY);
});

it("keeps one reader's search out of caches, and refuses a query past the limit", async () => {
  const { get, text } = openBlog();
  expect((await get("/ai?q=clay")).headers.get("cache-control")).toBe("private, no-store");
  expect(await text(`/ai?q=${"a".repeat(4001)}`)).toContain("That search is too long");
});

it.each(["/notes/mcp", "/notes/mcp/", "/notes/mcp/research"])("points a browser at %s to the page", async (path) => {
  const reply = await openBlog({ basePath: "/notes" }).get(path, { accept: "text/html" });
  expect([reply.status, reply.headers.get("allow")]).toEqual([405, "POST, OPTIONS"]);
  expect(new URL(/<a href="(.+?)"/.exec(await reply.text())[1], SITE + path).href).toBe(`${SITE}/notes/ai`);
});

it.each([
  ["a missing key", 401, { apiKeys: KEY, requireAuth: true }, {}],
  ["a source that is down", 503, { source: { list: () => Promise.reject(new Error("down")), read() {} } }, {}],
  ["a local server under another name", 403, { url: "https://other.example" }, { loopback: true }],
])("tells a person of %s in words, and an assistant in JSON-RPC", async (_, status, options, host) => {
  const get = (accept) => openBlog(options).blog.fetch(new Request(`${SITE}/ai`, { headers: { accept } }), host);
  const [person, assistant] = [await get("text/html,*/*"), await get("*/*")];
  expect([person.status, assistant.status]).toEqual([status, status]);
  expect(await person.text()).toMatch(/^<!doctype html>(?!.*jsonrpc).*<h1>/s);
  expect((await assistant.json()).jsonrpc).toBe("2.0");
});

it("leads a person from the root to /ai, unless the root is the site's or /ai is off", async () => {
  const person = { accept: "text/html" };
  const { get, handle } = openBlog({ basePath: "/notes" });
  for (const path of ["/", "/notes", "/notes/"]) {
    expect(new URL((await get(path, person)).headers.get("location"), SITE + path).href).toBe(`${SITE}/notes/ai`);
    expect(await handle(path, person)).toBeUndefined();
  }
  expect(await openBlog({ plugins: [] }).text("/", person)).toMatch(/MCP server(?!.*<a)/s);
});

it("is the same page when static, but for what a build cannot know", async () => {
  for (const apiKeys of [undefined, KEY]) {
    const { text, settings } = openBlog({ apiKeys });
    const upToSearch = (page) => page.slice(page.indexOf("<header>"), page.indexOf("<form"));
    const files = await staticFiles({ ...settings, hasServer: true });
    expect(upToSearch(files.get("ai/index.html"))).toBe(upToSearch(await text("/ai")));
  }
});
