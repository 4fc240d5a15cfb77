import fs from "node:fs";
import path from "node:path";
import { createBlogMcp } from "@blogmcp/core";
import { sourceContract } from "@blogmcp/core/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { snapshotFolder, writeSnapshot } from "./index.js";

function write(folder, bodies) {
  const entries = Object.keys(bodies).map((title) => ({ kind: "post", title, url: `/${title}` }));
  const read = async ({ title }) => bodies[title] ?? Promise.reject(new Error("The source is down."));
  return writeSnapshot(folder, { url: "https://garden.example", source: { list: async () => ({ entries }), read } });
}

const contents = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), "utf8"))
    .join();

describe("keeps the contract", () => {
  async function open() {
    const folder = temporaryFolder();
    await write(folder, { a: "apple <!-- melon -->" });
    return snapshotFolder(folder);
  }
  for (const { name, run } of sourceContract({ open, published: { a: "apple" }, secrets: ["melon"] })) it(name, run);
});

it("removes what is gone, and only what it wrote", async () => {
  const folder = temporaryFolder({ "notes.txt": "mine", "bodies/own.bin": "also mine", ".blogmcp-1.tmp": "melon" });
  await write(folder, { a: "apple", withdrawn: "melon" });
  expect(await write(folder, { a: "apricot" })).toMatchObject({ posts: 1, pages: 0 });
  expect(contents(folder)).not.toMatch(/melon|withdrawn|apple/);
  expect(contents(folder).match(/mine/g)).toHaveLength(2);
});

it("leaves the old snapshot whole when a build fails halfway", async () => {
  const folder = temporaryFolder();
  await write(folder, { a: "apple", b: "pear" });
  await expect(write(folder, { a: "apricot", b: undefined })).rejects.toThrow("down");
  const source = snapshotFolder(folder);
  expect(await Promise.all((await source.list()).entries.map(source.read))).toEqual(["pear", "apple"]);
});

it("does not overwrite another program's catalogue.bin, but repairs its own", async () => {
  await expect(write(temporaryFolder({ "catalogue.bin": "theirs" }), { a: "" })).rejects.toThrow("another folder");
  const folder = temporaryFolder();
  await write(folder, { a: "apple" });
  for (const name of fs.readdirSync(folder, { recursive: true })) {
    if (name.endsWith(".bin")) fs.truncateSync(path.join(folder, name));
  }
  await write(folder, { a: "apple" });
  expect(contents(folder)).toContain("apple");
});

it("follows a rebuild while it serves", async () => {
  const folder = temporaryFolder();
  await write(folder, { a: "apple", withdrawn: "melon" });
  const blog = createBlogMcp({ source: snapshotFolder(folder), rateLimit: false });
  onTestFinished(blog.close);
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_posts" } });
  const init = { method: "POST", headers: { "content-type": "application/json" }, body };
  const list = async () => (await blog.fetch(new Request("http://localhost/mcp", init))).text();
  expect(await list()).toContain("withdrawn");
  await write(folder, { a: "apple" });
  await expect.poll(list, { timeout: 20_000 }).not.toContain("withdrawn");
});
