import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, it, onTestFinished } from "vitest";
import { KEY, openBlog, SITE } from "../../test/pages.js";

/** The client checks each result against the tool's output schema, once it has listed the tools. */
async function connect({ blog }, path = "/mcp/research") {
  const client = new Client({ name: "test", version: "1" });
  const fetch = (url, init) => blog.fetch(new Request(url, init));
  await client.connect(new StreamableHTTPClientTransport(new URL(path, SITE), { fetch }));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  return { client, tools, call: (name, args) => client.callTool({ name, arguments: args }) };
}

it("offers only search and fetch, with ChatGPT's inputs", async () => {
  const { tools, client } = await connect(openBlog({ basePath: "/notes" }), "/notes/mcp/research");
  expect(
    tools.map(({ name, inputSchema, annotations }) => [
      name,
      Object.keys(inputSchema.properties),
      annotations.readOnlyHint,
    ]),
  ).toEqual([
    ["search", ["query", "alternatives"], true],
    ["fetch", ["id"], true],
  ]);
  expect(client.getServerCapabilities()).toEqual({ tools: {} });
});

it("searches and fetches, giving each value both structured and as text", async () => {
  const { call } = await connect(openBlog());
  const found = await call("search", { query: "spiral" });
  const hit = { id: "2026/wedging", title: "Wedging clay", url: `${SITE}/2026/wedging/#spiral-method` };
  expect(found.structuredContent).toEqual({ results: [{ ...hit, text: "Rock and turn the lump." }] });
  const read = await call("fetch", { id: hit.id });
  expect(read.structuredContent).toEqual({
    ...hit,
    url: `${SITE}/2026/wedging/`,
    text: expect.stringMatching(/drive out air.*Rock and turn/s),
    metadata: { kind: "post", date: "2026-01-05", truncated: false },
  });
  for (const { content, structuredContent } of [found, read])
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  expect((await call("search", { query: "zzzz" })).structuredContent).toMatchObject({ results: [] });
  expect((await call("fetch", { id: "never" })).isError).toBe(true);
});

it.each(["word ", '"\\', "窯"])("cuts a long post of %j at the budget, and says how to read on", async (filler) => {
  const parts = Array.from({ length: 30 }, (_, i) => `## Part ${i}\n\n${filler.repeat(1200)} end${i}.`);
  const { call } = await connect(
    openBlog({}, [{ kind: "post", title: "Long", url: "/long", body: parts.join("\n\n") }]),
  );
  const ends = [];
  for (let id = "long"; id;) {
    const { content, structuredContent } = await call("fetch", { id });
    expect(Buffer.byteLength(content[0].text)).toBeLessThanOrEqual(32 * 1024);
    ends.push(...structuredContent.text.match(/end\d+/g));
    id = /Fetch "(.+)" to read on/.exec(structuredContent.text)?.[1];
    expect(structuredContent.metadata.truncated).toBe(id !== undefined);
  }
  expect(ends).toEqual(parts.map((_, i) => `end${i}`));
});

it("needs the key where one is required", async () => {
  const reply = await openBlog({ apiKeys: KEY, requireAuth: true }).get("/mcp/research", {}, "POST");
  expect(reply.status).toBe(401);
});

it.each([
  ["/mcp", /call search_content .* get_post only if/],
  ["/mcp/research", /call search .* fetch .* only if/],
])("tells a model at %s what the blog is, how to use it and to cite it", async (path, advice) => {
  const { client } = await connect(openBlog({ description: "Pots, mostly cracked. ".repeat(200) }), path);
  const instructions = client.getInstructions();
  expect(instructions).toMatch(/Kiln Diary .* at https:\/\/kiln\.example.*Pots, mostly cracked.*Cite the URL/s);
  expect(instructions).toMatch(advice);
  expect(instructions.length).toBeLessThanOrEqual(2048);
});
