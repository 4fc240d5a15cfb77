import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport as OlderTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer as OlderServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, it } from "vitest";
import { openReader, post } from "../../test/reader.js";

const ENTRIES = [
  post("2026/café?", "Sow in March.", { url: "/cafe/", series: { title: "Tomato Year" }, tags: ["tomatoes"] }),
  post("potting", "Pot on.", { date: "2026-04-01", series: { title: "Tomato Year" } }),
];

it("describes eight read-only tools that name the site", async () => {
  const { tools } = await (await openReader(ENTRIES)).client.listTools();
  expect(tools).toHaveLength(8);
  for (const { title, description, annotations } of tools) {
    expect([Boolean(title), annotations.readOnlyHint]).toEqual([true, true]);
    expect(description).toContain("Garden Notes");
  }
});

it("gives an object result as the same JSON in text", async () => {
  const { content, structuredContent } = await (await openReader(ENTRIES)).raw("list_posts");
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
});

it("names the tools to a client that calls another", async () => {
  await expect((await openReader(ENTRIES)).raw("delete_post")).rejects.toThrow("Use: search_content");
});

describe("prompts", () => {
  it("lay out a series in reading order, and explain a topic", async () => {
    const { client } = await openReader(ENTRIES);
    const textOf = async (name, args) => (await client.getPrompt({ name, arguments: args })).messages[0].content.text;
    expect(await textOf("study_series", { series: "tomato year" })).toMatch(/1\. 2026\/café.*\n2\. potting/);
    expect(await textOf("explain_topic", { topic: "blight" })).toContain("blight");
    await expect(textOf("study_series", { series: "melons" })).rejects.toThrow("Try: tomato-year");
    await expect(textOf("explain_topic", {})).rejects.toThrow('Give "topic"');
  });

  it.each([
    ["study_series", "series", "tomato-year"],
    ["explain_topic", "topic", "tomatoes"],
  ])("complete the argument of %s", async (name, argument, value) => {
    const { client } = await openReader(ENTRIES);
    const request = { ref: { type: "ref/prompt", name }, argument: { name: argument, value: "TOM" } };
    expect((await client.complete(request)).completion.values).toEqual([value]);
  });
});

it("offers each post as a resource", async () => {
  const { client } = await openReader(ENTRIES);
  const { resources } = await client.listResources();
  expect(resources.map(({ uri }) => uri)).toEqual(["blog://posts/potting", "blog://posts/2026/caf%C3%A9%3F"]);
  expect((await client.readResource(resources[1])).contents[0].text).toContain("Sow in March.");
  await expect(client.readResource({ uri: "blog://posts/draft" })).rejects.toThrow("No post has that URI");
});

it.each([
  ["@modelcontextprotocol/server", McpServer, Client, InMemoryTransport, true],
  ["@modelcontextprotocol/sdk", OlderServer, OlderClient, OlderTransport, false],
])("registers beside the tools of a server from %s", async (_name, Server, Peer, Transport, hasOutputSchema) => {
  const server = new Server({ name: "mine", version: "1" });
  server.registerTool("own", {}, () => ({ content: [] }));
  (await openReader(ENTRIES)).blog.register(server);
  const client = new Peer({ name: "test", version: "1" });
  const [near, far] = Transport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);

  const { tools } = await client.listTools();
  expect(tools).toHaveLength(9);
  expect(tools[1].inputSchema.required).toEqual(["query"]);
  expect(Boolean(tools[1].outputSchema)).toBe(hasOutputSchema);
  const found = await client.callTool({ name: "search_content", arguments: { query: "march" } });
  expect(found.structuredContent.results).toMatchObject([{ slug: "2026/café?" }]);
  expect((await client.callTool({ name: "get_post", arguments: { slug: "nothing" } })).isError).toBe(true);
  const lenient = await client.callTool({ name: "list_posts", arguments: { limit: "1", year: 2021 } });
  expect(lenient.structuredContent).toMatchObject({ posts: [{}], note: expect.stringContaining("Ignored: year") });
  const refused = await client.callTool({ name: "search_content", arguments: {} });
  expect(refused.content[0].text).toBe('Give "query": it is required.');
});
