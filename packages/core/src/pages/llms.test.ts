import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it, onTestFinished, vi } from "vitest";
import { toNodeHandler } from "../../../adapter-node/dist/index.js";
import { HOSTILE, listen, openBlog, SITE } from "../../test/pages.js";

const many = (length) =>
  Array.from({ length }, (_, i) => ({ kind: "page", title: `Page ${i}`, url: `/p${i}`, order: i, body: `Body ${i}.` }));

it("indexes pages, series in reading order and other posts", async () => {
  expect(await openBlog().text("/llms.txt")).toBe(`# Kiln Diary

> Pots, mostly cracked.

To search this site and read single sections, use [its MCP server](${SITE}/mcp) ([how to connect](${SITE}/ai)). All of its text is in [llms-full.txt](${SITE}/llms-full.txt).

## Pages

- [About](${SITE}/about.md)

## Series: First pots

- [Wedging clay](${SITE}/2026/wedging.md): 2026-01-05. Air out, before anything else.
- [Centring](${SITE}/2026/centring.md): 2026-02-01

## Posts

- [Ash glazes](${SITE}/2026/c%C3%A9ladon.md): 2026-03-09
`);
});

it.each([
  ["the public address", { publicUrl: "https://mcp.example/x/" }, SITE, {}, "https://mcp.example/x"],
  ["a loopback address", {}, "http://localhost:4321", {}, "http://localhost:4321"],
  ["its own path behind a proxy", {}, "http://localhost:4321", { "x-forwarded-for": "192.0.2.1" }, ""],
  ["its own path on an unknown host", {}, "https://preview.example", {}, ""],
])("links to %s", async (_, options, origin, headers, base) => {
  const { text, warnings } = openBlog(options);
  expect(await text(`${origin}/llms.txt`, headers)).toContain(`[About](${base}/about.md)`);
  expect(warnings.join().includes("--public-url")).toBe(base === "");
});

it("keeps any title as the text of one link, which leads to its twin", async () => {
  const unit = fc.constantFrom(..."ab é\\[]()<>`*_~&#;!%?/.:-", "&amp;", "\n", "..", ".md", HOSTILE);
  const words = fc.string({ unit, minLength: 1, maxLength: 8 }).filter((text) => text.trim() && text.length < 100);
  const markdown = new MarkdownIt({ html: true });
  const property = fc.asyncProperty(words, words, async (title, slug) => {
    const entry = { kind: "page", title, slug, description: title, url: "/page", body: "The body." };
    const { text } = openBlog({ name: title, description: title }, [entry]);
    const lines = markdown.parse(await text("/llms.txt"), {}).filter(({ type }) => type === "inline");
    const shown = lines.map(({ children }) =>
      children.map(({ type, content }) => (type === "text" ? content : `{${type}}`)).join(""),
    );
    const plain = title.replace(/\s+/g, " ").trim();
    expect([shown[0], shown[1], shown.slice(4)]).toEqual([plain, plain, [`{link_open}${plain}{link_close}: ${plain}`]]);
    expect(await text(lines[4].children[0].attrGet("href"))).toContain("The body.");
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

it("gives the whole of every entry, in order", async () => {
  const text = await openBlog({}, many(30)).text("/llms-full.txt");
  expect(text.match(/^Body \d+\.$/gm)).toEqual(many(30).map(({ body }) => body));
});

it("reads no faster than the caller, and nothing for HEAD", async () => {
  const { get, source } = openBlog({}, many(200));
  const read = vi.spyOn(source, "read");
  await get("/llms-full.txt", {}, "HEAD");
  expect(read).not.toHaveBeenCalled();
  const reader = (await get("/llms-full.txt")).body.getReader();
  await reader.read();
  await reader.read();
  await new Promise(setImmediate);
  expect(read.mock.calls.length).toBeLessThan(30);
});

it("leaves out an entry that is withdrawn during a download", async () => {
  const { get, listed } = openBlog({}, many(100));
  const reply = await get("/llms-full.txt");
  listed.splice(98, 1);
  vi.setSystemTime(Date.now() + 2000);
  onTestFinished(() => void vi.useRealTimers());
  expect((await reply.text()).match(/Body 9[789]/g)).toEqual(["Body 97", "Body 99"]);
});

it("breaks the download when a read fails, so that a part is not taken for the whole", async () => {
  const { blog, get, source, errors } = openBlog({}, many(30));
  source.read = async ({ body }) => (body === "Body 20." ? Promise.reject(new Error("disk")) : body);
  await expect((await get("/llms-full.txt")).text()).rejects.toThrow("unavailable");
  expect(errors.join()).toContain("disk");
  const origin = await listen(toNodeHandler(blog));
  await expect(fetch(`${origin}/llms-full.txt`).then((reply) => reply.text())).rejects.toThrow();
});

it("changes the full text's ETag with a body", async () => {
  const { get, listed } = openBlog();
  const etag = (await get("/llms-full.txt")).headers.get("etag");
  listed[0].body = "Rewritten.";
  expect(await (await get("/llms-full.txt", { "if-none-match": etag })).text()).toContain("Rewritten.");
});

it("groups entries by series and by part of the site", async () => {
  const entry = (kind, url, more) => ({ kind, title: url, url, body: "Text.", ...more });
  const text = await openBlog({}, [
    entry("page", "/about"),
    entry("page", "/how-to/"),
    entry("page", "/how-to/wedge"),
    entry("page", "/how-to/trim"),
    entry("post", "/blog/a", { date: "2026-01-02" }),
    entry("post", "/blog/b", { date: "2026-01-01" }),
    entry("post", "/blog/c", { series: { title: "Kilns" } }),
    entry("post", "/2025/alone"),
  ]).text("/llms.txt");
  expect(text.match(/(?<=^## ).*|(?<=^- \[)[^\]]*/gm).join(" ")).toBe(
    "Pages /about How to /how-to/ /how-to/trim /how-to/wedge Series: Kilns /blog/c Blog /blog/a /blog/b Posts /2025/alone",
  );
});
