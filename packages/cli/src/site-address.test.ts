import { buildSnapshot, createBlogMcp } from "@blogmcp/core";
import { expect, test } from "vitest";
import { builtFiles, makePosts, staticHost, wordpressHost } from "../../source-web/test/blogs.js";
import { serve } from "../../source-web/test/helpers.js";
import { siteAt } from "./site-address.js";

const pages = staticHost(builtFiles(makePosts(2)));
const open = async (address) => createBlogMcp({ source: await siteAt(address), onWarning() {}, onError() {} });
const titles = async (blog) => (await blog.check()).published.map(({ title }) => title).sort();

test.each(["", "/", "/index.html"])("a site's published index is read in place of its pages (%j)", async (ending) => {
  const files = new Map();
  const source = {
    list: async () => ({ entries: [{ kind: "post", title: "Indexed", url: "/a" }] }),
    read: async () => "Text",
  };
  await buildSnapshot(
    { url: "https://garden.example", source },
    (name, body) => void files.set(`/ai/data/${name}`, { body }),
  );
  const { url, requests } = await serve((request) => files.get(request.pathname) ?? pages(request));
  expect(await titles(await open(url + ending))).toEqual(["Indexed"]);
  expect(requests.filter((path) => !path.startsWith("/ai/data/"))).toEqual([]);
});

test.each([
  [undefined],
  [{ status: 403 }],
  ["<html>Home"],
  [{ status: 302, headers: { location: "http://localhost:1/" } }],
])("a site that has none is read from its pages (%#)", async (answer) => {
  const { url } = await serve((request) => (request.pathname.startsWith("/ai/") ? answer : pages(request)));
  expect(await titles(await open(url))).toEqual(["Post 0", "Post 1"]);
});

test("a site with no index that closes behind a 503 is known to be closed", async () => {
  let host = wordpressHost(makePosts(1));
  const blog = await open((await serve((request) => host(request))).url);
  await blog.check();
  host = () => ({ status: 503, headers: { "retry-after": "3600" }, body: "<title>Coming soon</title>" });
  await expect(blog.check()).rejects.toThrow("coming soon");
});
