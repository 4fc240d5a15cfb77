import { expect, it } from "vitest";
import { HOSTILE, KEY, openBlog, SITE } from "../../test/pages.js";

const cardOf = async (options) => JSON.parse(await openBlog(options).text("/mcp/server-card"));

it("leads from the catalogue to the card to the endpoint", async () => {
  const { text } = openBlog();
  const { entries } = JSON.parse(await text("/.well-known/ai-catalog.json"));
  expect(entries).toMatchObject([
    { identifier: "urn:air:kiln.example:blog", type: "application/mcp-server-card+json" },
  ]);
  expect(JSON.parse(await text(entries[0].url))).toMatchObject({
    name: "example.kiln/blog",
    description: "Search and read Kiln Diary: Pots, mostly cracked.",
    remotes: [{ type: "streamable-http", url: `${SITE}/mcp` }],
  });
});

it.each(["https://töpfer.example/straße/~a b", "http://[::1]:8080"])("stays within the schema for %s", async (url) => {
  const card = await cardOf({ url, name: HOSTILE, description: "long ".repeat(99) });
  expect(card.name).toMatch(/^[a-zA-Z\d.-]+\/[\w.-]+$/);
  expect(card.description.length).toBeLessThanOrEqual(100);
  expect(card.title).toBe(HOSTILE);
});

it("asks for the key where one is required, and does not give it away", async () => {
  const card = await openBlog({ apiKeys: KEY, requireAuth: true }).text("/mcp/server-card", {
    authorization: `Bearer ${KEY}`,
  });
  expect(JSON.parse(card).remotes[0].headers).toMatchObject([{ name: "Authorization", isRequired: true }]);
  expect(card).not.toContain(KEY);
});

it("serves the catalogue as ard.json too, with queries that find it", async () => {
  const { text } = openBlog();
  expect(await text("/.well-known/ard.json")).toBe(await text("/.well-known/ai-catalog.json"));
  expect(JSON.parse(await text("/.well-known/ard.json")).entries[0].representativeQueries).toContain(
    "What does Kiln Diary say about clay?",
  );
});
