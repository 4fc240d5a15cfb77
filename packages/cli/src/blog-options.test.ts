import { expect, it } from "vitest";
import { runCli } from "../../../test/cli.js";
import { temporaryFolder } from "../../../test/folders.js";

const post = (fields = "") => `---\ntitle: A post\ndate: 2024-03-10\n${fields}\n---\nText.\n`;
const config = (options) => ({ "blogmcp.config.mjs": `export default ${JSON.stringify(options)};` });
const POSTS = { "posts/a.md": post("course: Boards"), "posts/diary/b.md": post(), "posts/log/c.md": post() };

async function published(args, cwd) {
  const { stdout, stderr } = await runCli(["check", ...args, "--json"], { cwd });
  return stdout ? JSON.parse(stdout).published : stderr;
}

it("uses the config file of the current folder, and another's only when it is named", async () => {
  const root = temporaryFolder({
    ...POSTS,
    ...config({ url: "https://e.example", source: "posts", prefix: "/x", exclude: ["/x/*/*"] }),
  });
  const configured = [{ url: "https://e.example/x/a" }];
  for (const args of [[], ["."], [root]]) expect(await published(args, root)).toMatchObject(configured);
  expect(await published([`${root}/blogmcp.config.mjs`], temporaryFolder())).toMatchObject(configured);
  expect(await published([root], temporaryFolder())).toHaveLength(3);
});

it("adds each --exclude to the config's, and lets other flags win", async () => {
  const root = temporaryFolder({ ...POSTS, "d.md": post(), ...config({ series: "other", exclude: ["/d"] }) });
  const args = ["--exclude", "/posts/diary/**", "--exclude", "/posts/log/**", "--series", "course"];
  expect(await published(args, root)).toMatchObject([{ series: { slug: "boards" } }]);
});

it("refuses a flag that a config's own source would not get", async () => {
  const root = temporaryFolder({ "blogmcp.config.mjs": "export default { source: { list() {}, read() {} } };" });
  expect(await published(["--built", "dist"], root)).toContain(
    "--built does not apply to the source in blogmcp.config.mjs",
  );
});

it("lists a post that it cannot read with the way to serve it, and fails on it with --strict", async () => {
  const root = temporaryFolder({ "a.md": post(), "b.adoc": "= Boards" });
  const listed = expect.stringMatching(/Could not be read \(1\)\n +b.adoc +.*--built/);
  expect(await runCli(["check", root])).toMatchObject({ code: 0, stdout: listed });
  expect(await runCli(["check", root, "--strict"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("b.adoc"),
  });
  expect(await runCli(["check", temporaryFolder({ "a.md": post("draft: true") }), "--strict"])).toMatchObject({
    code: 1,
  });
  expect(await runCli(["check", temporaryFolder(POSTS), "--strict"])).toMatchObject({ code: 0 });
});
