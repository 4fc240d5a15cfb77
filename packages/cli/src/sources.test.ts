import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import {
  builtFiles,
  GHOST_KEY,
  ghostHost,
  LOCKED,
  makePosts,
  pagedFeed,
  staticHost,
  wordpressHost,
} from "../../source-web/test/blogs.js";
import { folder, serve } from "../../source-web/test/helpers.js";
import { blogOptions } from "./blog-options.js";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const posts = [LOCKED, ...makePosts(2)];

async function blogmcp(...args: string[]) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { GHOST_CONTENT_KEY: GHOST_KEY } });
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { out, err, code };
}

test.each([
  ["as built HTML", undefined],
  ["from its HTML pages", staticHost(builtFiles(posts))],
  ["from its feed", pagedFeed(posts)],
  ["through WordPress's REST API", wordpressHost(posts)],
  ["through Ghost's Content API", ghostHost(posts)],
])("builds a snapshot %s, and says so", async (how, host) => {
  const out = join(folder({}), "snapshot");
  const source = host ? (await serve(host)).url : folder(builtFiles(posts));
  expect(await blogmcp("build", source, "--out", out, "--url", "https://new.example/blog")).toMatchObject({
    code: 0,
    err: expect.stringContaining(how),
  });
  const { published } = JSON.parse((await blogmcp("check", out, "--json")).out);
  expect(published.filter(({ kind }) => kind === "post").map(({ url }) => url)).toEqual([
    "https://new.example/blog/post-1/",
    "https://new.example/blog/post-0/",
  ]);
  await expect(blogOptions(out, { prefix: "/x" })).rejects.toThrow("--prefix does not apply to a snapshot");
});

test.each([
  ["convex:http://127.0.0.1:1", { prefix: "/x" }, "--prefix does not apply to a Convex deployment"],
  ["notion:id", { generator: "hugo" }, "--generator does not apply to a Notion database"],
  ["http://127.0.0.1:1", { prefix: "" }, "--prefix does not apply to a site or feed"],
  ["garden.example/blog", {}, "start it with https://"],
  ["ftp://garden.example", {}, "must start with http"],
])("%s with %o is refused", async (source, flags, message) => {
  await expect(blogOptions(source, flags)).rejects.toThrow(message);
});

test("built HTML takes no --prefix", async () => {
  await expect(blogOptions(folder({ "index.html": "" }), { prefix: "/x" })).rejects.toThrow("goes in --url");
});
