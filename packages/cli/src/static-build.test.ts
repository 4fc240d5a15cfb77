import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const post = (title, more = "") => `---\ntitle: ${title}\ndate: 2026-01-05\n${more}---\n\nAll about ${title}.\n`;

function project() {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "blogmcp-static-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const at = (name) => path.join(root, name);
  const read = (name) => fs.readFileSync(at(name), "utf8");
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text);
  };
  const list = (name) =>
    fs
      .readdirSync(at(name), { recursive: true })
      .map((file) => file.replaceAll("\\", "/"))
      .sort();
  const build = (...args) =>
    new Promise((resolve) => {
      const all = [CLI, "build", "posts", "--url", "https://kiln.example", ...args];
      execFile(process.execPath, all, { cwd: root }, (error, _, stderr) => resolve({ failed: Boolean(error), stderr }));
    });
  write("posts/clay.md", post("Clay"));
  write("posts/glaze/ash.md", post("Ash"));
  return { at, read, write, list, build };
}

it("writes the public files apart from the snapshot, and removes every trace of a withdrawn post", async () => {
  const { read, write, list, build } = project();
  const args = ["--out", "snapshot", "--static", "public", "--public-url", "https://mcp.kiln.example"];
  const rest = [
    ".blogmcp-static",
    "ai",
    "ai/index.html",
    "ai/search",
    "ai/search/index.js",
    "ai/widget.js",
    "clay.md",
    "llms-full.txt",
    "llms.txt",
  ];
  expect(await build(...args)).toMatchObject({ failed: false });
  const pages = () => list("public").filter((name) => !name.startsWith("ai/data"));
  expect(pages()).toEqual([...rest, "glaze", "glaze/ash.md"].sort());
  expect(read("public/llms.txt")).toMatch(/https:\/\/mcp\.kiln\.example\/mcp.*https:\/\/kiln\.example\/clay\.md/s);

  write("public/glaze/ash.md", read("public/glaze/ash.md").replaceAll("\n", "\r\n"));
  write("posts/glaze/ash.md", post("Ash", "draft: true\n"));
  write("posts/clay.md", post("Stoneware"));
  await build(...args);
  expect(pages()).toEqual(rest);
  expect(read("public/clay.md")).toContain("Stoneware");
  expect(
    list("public")
      .filter((name) => name.includes("."))
      .map((name) => read(`public/${name}`))
      .join(),
  ).not.toMatch(/\bash\b/i);
});

it("leaves alone, and names, each file that it did not write", async () => {
  const { read, write, build } = project();
  write("public/llms.txt", "Mine");
  expect((await build("--static", "public")).stderr).toMatch(/llms\.txt alone/);
  write("public/clay.md", "Edited");
  write("public/glaze/ash.md", "Edited");
  write("posts/glaze/ash.md", post("Ash", "draft: true\n"));
  await build("--static", "public");
  const { failed, stderr } = await build("--static", "public");
  expect([failed, read("public/llms.txt"), read("public/clay.md"), read("public/glaze/ash.md")]).toEqual([
    false,
    "Mine",
    "Edited",
    "Edited",
  ]);
  expect(stderr).toMatch(/ash\.md alone.*no longer published/);
});

it("removes nothing outside its folder, whatever the record says", async () => {
  const { read, write, build } = project();
  await build("--static", "public");
  write("clay.md", read("public/clay.md"));
  write("public/.blogmcp-static", read("public/.blogmcp-static").replace(" clay.md", " ../clay.md"));
  await build("--static", "public");
  expect(read("clay.md")).toContain("Clay");
  write("public/.blogmcp-static", "blogmcp static files 99\n");
  expect((await build("--static", "public")).stderr).toContain("another version");
});

it.each([
  ["public", "public"],
  ["public/snapshot", "public"],
  ["link/snapshot", "public"],
  ["snapshot", "snapshot/public"],
])("refuses --out %s with --static %s, before writing", async (out, published) => {
  const { at, list, build } = project();
  fs.mkdirSync(at("public"));
  fs.symlinkSync(at("public"), at("link"), "junction");
  expect(await build("--out", out, "--static", published)).toMatchObject({
    failed: true,
    stderr: expect.stringContaining("published"),
  });
  expect(list("public")).toEqual([]);
});

it("refuses to mix them over two builds", async () => {
  const { build } = project();
  await build("--out", "snapshot", "--static", "public");
  expect((await build("--out", "public/data")).stderr).toContain("Choose another --out");
  expect((await build("--static", "snapshot")).stderr).toContain("Choose another --static");
});

it("refuses a folder in which the source would take the twins for posts", async () => {
  const { list, build } = project();
  expect(await build("--static", "posts/copies")).toMatchObject({
    failed: true,
    stderr: expect.stringContaining("as posts"),
  });
  expect(list("posts/copies")).toEqual([".blogmcp-static"]);
});
