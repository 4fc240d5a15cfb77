import { expect, it, vi } from "vitest";
import { KEY, openBlog, SITE } from "../../test/pages.js";

const MARKDOWN = { accept: "text/markdown" };

it("gives an entry whole, however long, and names the page as canonical", async () => {
  const body = "A line of the post.\n\n".repeat(5000).trim();
  const reply = await openBlog({}, [{ kind: "page", title: "Long", url: "/long/?a=<b>", slug: "long", body }]).get(
    "/long.md",
  );
  expect(await reply.text()).toBe(`# Long\nURL: ${SITE}/long/?a=%3Cb%3E\n\n${body}\n`);
  expect(reply.headers.get("link")).toBe(
    `<${SITE}/long/?a=%3Cb%3E>; rel="canonical", <${SITE}/llms.txt>; rel="describedby"`,
  );
});

it.each(["/2026/wedging/index.md", "/2026/wedging/index.html.md", "/2026/céladon.md", "/2026/céladon.html.md"])(
  "finds %s",
  async (path) => expect(await openBlog().text(path)).toContain(path.includes("wedging") ? "# Wedging" : "# Ash"),
);

it.each(["/README.md", "/wedging.md", "/2026/WEDGING.md", "/%E0.md"])("leaves %s to the site", async (path) => {
  expect(await openBlog().handle(path)).toBeUndefined();
});

it.each([
  ["text/markdown", true],
  ["text/markdown, text/html, */*", true],
  ["text/html;q=0.9, Text/Markdown; charset=utf-8", true],
  ["text/html, text/markdown;q=0.5", false],
  ["text/markdown;q=0", false],
  ["text/html,application/xhtml+xml,*/*;q=0.8", false],
  ["*/*", false],
])("at a post's own address, Accept: %s gets markdown: %s", async (accept, isMarkdown) => {
  const reply = await openBlog().handle("/2026/wedging/?utm_source=x", { accept });
  expect(await reply?.text()).toEqual(isMarkdown ? expect.stringContaining("# Wedging clay") : undefined);
});

it("keeps a negotiated reply from being cached for browsers", async () => {
  const { get } = openBlog();
  const reply = await get("/about/", MARKDOWN);
  const again = await get("/about/", { ...MARKDOWN, "if-none-match": reply.headers.get("etag") });
  expect(again.status).toBe(304);
  for (const { headers } of [reply, again]) {
    expect([headers.get("vary"), headers.get("cache-control")]).toEqual(["Accept", "private, no-cache"]);
  }
});

it("tells apart posts that differ only by their query", async () => {
  const posts = [7, 8].map((id) => ({ kind: "post", title: `Post ${id}`, url: `/?p=${id}`, body: "Text." }));
  const { text, handle } = openBlog({}, posts);
  expect(await text("/?p=8", MARKDOWN)).toContain("# Post 8");
  expect(await handle("/", MARKDOWN)).toBeUndefined();
});

it("costs the site's own pages nothing, and does not fail them", async () => {
  const bucketFor = vi.fn();
  const { handle, source } = openBlog({ rateLimit: { policy: { bucketFor } } });
  const list = vi.spyOn(source, "list").mockRejectedValue(new Error("down"));
  expect(await handle("/about/", { accept: "text/html" })).toBeUndefined();
  expect(list).not.toHaveBeenCalled();
  expect(await handle("/about/", MARKDOWN)).toBeUndefined();
  expect(bucketFor).not.toHaveBeenCalled();
});

it("does not tell a caller without the key which slugs exist", async () => {
  const { get, handle } = openBlog({ apiKeys: KEY, requireAuth: true });
  expect([(await get("/about.md")).status, (await get("/never.md")).status]).toEqual([401, 401]);
  expect(await handle("/about/", MARKDOWN)).toBeUndefined();
  expect((await get("/about/", { ...MARKDOWN, authorization: `Bearer ${KEY}` })).status).toBe(200);
});

it("has no twin for an entry that the source has withdrawn since listing it", async () => {
  const { handle, source } = openBlog();
  source.read = async () => undefined;
  expect(await handle("/about.md")).toBeUndefined();
});

it("finds a twin by its post's path, wherever the server and the site are mounted", async () => {
  const listed = [{ kind: "post", title: "Trimming", slug: "own-slug", url: "/2026/trim/", body: "Trim the foot." }];
  for (const [basePath, url, path] of [
    ["/api", "https://kiln.example", "/api/2026/trim.md"],
    ["", "https://kiln.example/blog", "/blog/2026/trim.md"],
    ["", "https://kiln.example/blog", "/2026/trim.md"],
  ]) {
    expect(await openBlog({ basePath, url }, listed).text(path)).toContain("Trim the foot.");
  }
});
