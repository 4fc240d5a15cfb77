import { buildSnapshot, createBlogMcp, snapshot } from "@blogmcp/core";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { manyPosts } from "../test/content.ts";
import { startDeployment } from "../test/deployment.ts";
import { convex } from "./index.js";

const url = "https://example.com";
const deployment = await startDeployment();
afterAll(() => deployment.stop());

async function connect(source, options) {
  const blog = createBlogMcp({ url, source, onWarning() {}, ...options });
  const client = new Client({ name: "test", version: "1" });
  const fetch = (input, init) => blog.fetch(new Request(input, init));
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { fetch }));
  onTestFinished(() => client.close());
  return (name, args = {}) => client.callTool({ name, arguments: args });
}
async function callsOf(action) {
  const before = deployment.calls.length;
  expect((await action()).isError).toBeFalsy();
  return deployment.calls.length - before;
}

// docs/convex.md states these counts. A list reads the body of each entry that has no description.
test.each([
  ["list_posts", {}, 1, 0],
  ["list_pages", {}, 3, 0],
  ["list_series", { series: "guide" }, 1, 0],
  ["get_homepage", {}, 3, 0],
  ["get_post", { slug: "tomatoes" }, 1, 0],
  ["get_page", { slug: "about" }, 1, 0],
  ["search_content", { query: "suckers sourdough" }, 1 + 2, 1],
  ["export_all", {}, 5, 0],
])("%s %j makes %i calls beyond the list, then %i", async (name, args, first, again) => {
  for (const [paginated, listCalls] of [
    [false, 5],
    [true, 2],
  ]) {
    const call = await connect(convex(deployment.url, { paginated }));
    expect(await callsOf(() => call(name, args))).toBe(listCalls + first);
    expect(await callsOf(() => call(name, args))).toBe(again);
  }
});

test("connecting makes no call, and with the drop-in file an unchanged body is not read twice", async () => {
  expect(await callsOf(() => connect(convex(deployment.url)))).toBe(0);
  const call = await connect(convex(deployment.url, { paginated: true }), { cacheSeconds: 0 });
  await call("get_post", { slug: "bread" });
  expect(await callsOf(() => call("get_post", { slug: "bread" }))).toBe(2);
});

test("Convex's hits get sections, snippets and filters, and hidden ones are dropped", async () => {
  const call = await connect(convex(deployment.url));
  const hits = async (args) => (await call("search_content", args)).structuredContent.results;
  expect(await hits({ query: "suckers" })).toMatchObject([
    { url: `${url}/tomatoes#pruning-staking`, snippet: expect.stringContaining("Pinch out") },
  ]);
  expect(await hits({ query: "suckers sourdough", tag: "kitchen" })).toMatchObject([{ slug: "bread" }]);
});

test.each([
  [6, false],
  [4, true],
])("with indexUpTo: %i, Convex's search is used: %s", async (indexUpTo, isUsed) => {
  const call = await connect(convex(deployment.url, { indexUpTo }));
  deployment.calls.length = 0;
  const { structuredContent } = await call("search_content", { query: "suckers" });
  expect(structuredContent.results.map(({ slug }) => slug)).toEqual(["tomatoes"]);
  expect(deployment.calls.includes("search:search")).toBe(isUsed);
});

test("a search that Convex may have cut says so", async () => {
  const large = await startDeployment({ posts: manyPosts(30) });
  onTestFinished(() => large.stop());
  const call = await connect(convex(large.url));
  const { structuredContent } = await call("search_content", { query: "compost", limit: 20 });
  expect(structuredContent.note).toContain("more may exist");
});

test("a snapshot answers as the deployment does, with no call", async () => {
  const files = new Map();
  await buildSnapshot({ url, source: convex(deployment.url) }, (name, bytes) => void files.set(name, bytes));
  const live = await (await connect(convex(deployment.url)))("export_all");
  const call = await connect(snapshot((name) => files.get(name)));
  expect(await callsOf(() => call("search_content", { query: "suckers" }))).toBe(0);
  expect(await call("export_all")).toEqual(live);
  expect(live.content[0].text).toContain("trowel");
  expect(live.content[0].text).not.toMatch(/secret/i);
});
