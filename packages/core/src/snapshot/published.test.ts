import { afterEach, expect, it, vi } from "vitest";
import { memorySource, openReader, post, SITE } from "../../test/reader.js";
import { build } from "../../test/snapshots.js";
import { publishedIndex } from "../index.js";
import { pages } from "../pages/index.js";

afterEach(() => void vi.useRealTimers());

/** A static host that answers a missing file with its home page. */
function host(files = new Map()) {
  const site = { files, requests: [], onRequest() {} };
  site.fetch = async (url) => {
    const name = new URL(url).pathname.replace("/ai/data/", "");
    site.requests.push(name);
    site.onRequest(name);
    return new Response(site.files.get(name) ?? "<!doctype html>");
  };
  return site;
}
const open = (site, options, blogOptions) =>
  openReader(publishedIndex(SITE, { fetch: site.fetch, ...options }), blogOptions);

it("follows a deploy within cacheSeconds", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const site = host(await build([post("a", "apple"), post("b", "apple")]));
  const { find } = await open(site);
  expect(await find("apple")).toEqual(["b", "a"]);
  site.files = await build([post("a", "apple")]);
  vi.setSystemTime(Date.now() + 60_000);
  expect(await find("apple")).toEqual(["a"]);
});

it.each([1, 2, 3, 4])("survives a deploy after %i of a search's requests", async (count) => {
  const site = host(await build([post("a", "apple pie")]));
  const next = await build([post("a", "apple crumble with custard"), post("b", "pear")]);
  site.onRequest = () => {
    if (site.requests.length > count) site.files = next;
  };
  const { search, errors } = await open(site);
  expect([(await search("apple"))[0].snippet, errors]).toEqual(["apple crumble with custard", []]);
});

it("keeps every call within 50 requests under a read limit of 14", async () => {
  const words = Array.from({ length: 60 }, (_, i) => `${i.toString(36)}xq${i}`).join(" ");
  const body = (i) => `Common words. ${words} ${Array.from({ length: 300 }, (_, n) => `w${(i * n) % 5000}`).join(" ")}`;
  const files = await build(
    Array.from({ length: 1400 }, (_, i) => post(`p${i}`, body(i), { tags: [`t${i % 14}`], authors: [`a${i % 3}`] })),
  );
  for (const call of [
    ["search_content", { query: `${words} comomn wordss`, limit: 20, tag: "t1", sort: "newest", path: "/posts" }],
    ["search_content", { query: '"words common"' }],
    ["list_posts", { limit: 100, tag: "t2" }],
    ["list_posts", { relatedTo: "p7" }],
    ["export_all", {}],
  ]) {
    const site = host(files);
    await (await open(site, { readLimit: 14 })).call(...call);
    expect(site.requests.length, JSON.stringify(call).slice(0, 40)).toBeLessThanOrEqual(50);
  }
}, 30_000);

it("uses the other source only for as long as the site has never had an index", async () => {
  const site = host();
  const otherwise = async () => memorySource([post("crawled", "apple")]);
  const { find } = await open(site, { otherwise }, { cacheSeconds: 0 });
  expect(await find("apple")).toEqual(["crawled"]);
  site.files = await build([post("indexed", "apple")]);
  expect(await find("apple")).toEqual(["indexed"]);
  site.files = new Map();
  await expect(find("apple")).rejects.toThrow("unavailable");
});

it("tells the owner what to run when the site has no index", async () => {
  await expect((await open(host())).blog.check()).rejects.toThrow("build --static");
});

it("leaves llms-full.txt to the site", async () => {
  const { blog } = await open(host(await build([post("a")])), {}, { plugins: [pages()] });
  expect(await blog.handle(new Request(`${SITE}/llms-full.txt`))).toBeUndefined();
  const elsewhere = await blog.fetch(new Request("https://mcp.example/llms-full.txt"));
  expect([elsewhere.status, elsewhere.headers.get("location")]).toEqual([302, `${SITE}/llms-full.txt`]);
});
