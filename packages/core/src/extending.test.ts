import { describe, expect, it, onTestFinished, vi } from "vitest";
import { memorySource, openReader, post, SITE } from "../test/reader.js";
import { combine, createBlogMcp, definePlugin, defineTool, ReaderError, z } from "./index.js";
import { pages } from "./pages/index.js";

const POSTS = [post("kale", "Frost sweetens kale."), post("leek", "Leeks stand all winter.")];
const tool = (run, input = z.object({})) => defineTool({ name: "own", description: "Mine.", input, run });

describe("a tool of the owner's", () => {
  it("keeps an argument that is named like a schema's keyword", async () => {
    const input = z.object({ pattern: z.string().max(9), maxLength: z.number().optional() });
    const { client, call } = await openReader(POSTS, { tools: [tool(({ pattern }) => pattern.toUpperCase(), input)] });
    const { inputSchema } = (await client.listTools()).tools.at(-1);
    expect(inputSchema.properties).toEqual({ pattern: { type: "string" }, maxLength: { type: "number" } });
    expect(await call("own", { pattern: "kale" })).toBe("KALE");
  });

  it("can search and read, and is counted with the post that it read", async () => {
    const calls = [];
    const run = async (_, blog) => blog.read((await blog.search({ query: "frost" })).results[0]);
    const plugins = [definePlugin("log", () => ({ onCall: (call) => calls.push(call) }))];
    const { call } = await openReader(POSTS, { tools: [tool(run)], plugins });
    expect(await call("own")).toContain("Frost sweetens kale.");
    expect(calls).toEqual([{ kind: "tool", name: "own", subject: "kale", outcome: "ok" }]);
  });

  it("is held to the budget", async () => {
    const long = "é ".repeat(40_000);
    const text = await (await openReader(POSTS, { tools: [tool(() => long)] })).call("own");
    expect([Buffer.byteLength(text) <= 32 * 1024, text.endsWith("Ask for less.]")]).toEqual([true, true]);
    await expect((await openReader(POSTS, { tools: [tool(() => ({ long }))] })).call("own")).rejects.toThrow("32 KB");
  });

  it("shows the assistant only a ReaderError's message", async () => {
    const failing = (error) => openReader(POSTS, { tools: [tool(() => Promise.reject(error))] });
    await expect((await failing(new ReaderError("No such recipe."))).call("own")).rejects.toThrow("No such recipe.");
    const { call, errors } = await failing(new Error("password abc"));
    await expect(call("own")).rejects.toThrow(/^The blog's content is unavailable/);
    expect(errors[0].message).toBe("password abc");
  });
});

it("gives the owner's instructions within what clients show", async () => {
  const instructions = `${"x".repeat(990)} metric.`;
  const { client } = await openReader(POSTS, { instructions, name: "n".repeat(100), description: "word ".repeat(200) });
  expect(client.getInstructions().slice(0, 2048)).toContain("metric.");
});

it("rehearses without a timer or a look at the source", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const [source, timer] = [memorySource(POSTS), vi.spyOn(globalThis, "setTimeout")];
  onTestFinished(() => void [timer.mockRestore(), vi.useRealTimers()]);
  await createBlogMcp({ url: SITE, source }).rehearse();
  expect([source.lists, timer.mock.calls]).toEqual([0, []]);
});

it("sends a plugin's redirect, with our headers", async () => {
  const route = { matches: (path) => path === "/go", respond: () => Response.redirect(`${SITE}/there`, 307) };
  const { blog } = await openReader(POSTS, { plugins: [definePlugin("go", () => ({ routes: [route] }))] });
  const { status, headers } = await blog.fetch(new Request(`${SITE}/go`));
  expect([status, headers.get("location"), headers.get("access-control-allow-origin")]).toEqual([
    307,
    `${SITE}/there`,
    "*",
  ]);
});

it("charges llms-full.txt by its size, up to a whole bucket", async () => {
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  async function download(megabytes) {
    const posts = Array.from({ length: megabytes * 4 }, (_, i) => post(`p${i}`, "word ".repeat(52_500)));
    const blog = createBlogMcp({ url: SITE, source: memorySource(posts), plugins: [pages()] });
    const { status, headers } = await blog.fetch(new Request(`${SITE}/llms-full.txt`), { ip: "203.0.113.9" });
    return [
      status,
      headers.get("x-ratelimit-limit") - headers.get("x-ratelimit-remaining"),
      Number(headers.get("x-ratelimit-limit")),
    ];
  }
  expect((await download(2)).slice(0, 2)).toEqual([200, 9]);
  const [status, spent, burst] = await download(16);
  expect([status, spent]).toEqual([200, burst]);
});

it.each([
  [{ exlude: ["/diary"] }, "Did you mean `exclude`?"],
  [{ port: 80 }, "has no option `port`"],
  [{ tools: [{ ...tool(() => ""), name: "get_post" }] }, 'Two tools are named "get_post"'],
  [{ tools: [{ ...tool(() => ""), input: {} }] }, "z.object()"],
  [{ plugins: [{}] }, "list of plugins"],
  [{ instructions: "x".repeat(1001) }, "1,000 characters"],
])("refuses the options %j", (options, message) => {
  expect(() => createBlogMcp({ url: SITE, source: memorySource(POSTS), ...options })).toThrow(message);
});

describe("combine", () => {
  it("keeps each source's address, language and heading ids", async () => {
    const other = memorySource([post("lauch", "## Gärten\n\nIm Winter.")]);
    const list = async () => ({ ...(await other.list()), site: { url: "https://garten.example", language: "de" } });
    const first = memorySource(POSTS);
    const source = combine(
      { ...first, list: async () => ({ ...(await first.list()), site: { url: SITE, language: "en" } }) },
      { ...other, list, anchor: () => "own" },
    );
    const { search } = await openReader(source, { url: undefined });
    expect(await search("Garten")).toMatchObject([{ url: "https://garten.example/posts/lauch/#own" }]);
  });

  it("follows one source while another is down, until access to that one is withdrawn", async () => {
    const [up, down] = [memorySource([...POSTS]), memorySource([post("pea")])];
    const { call } = await openReader(combine(up, down), { cacheSeconds: 0 });
    const slugs = async () => (await call("list_posts")).posts.map(({ slug }) => slug);
    await slugs();
    up.entries.pop();
    down.list = () => Promise.reject(new Error("down"));
    expect(await slugs()).toEqual(["pea", "kale"]);
    down.list = () => Promise.reject(Object.assign(new Error("forbidden"), { status: 403 }));
    await expect(slugs()).rejects.toThrow("unavailable");
  });
});
