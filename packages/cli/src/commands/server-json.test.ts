import path from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";

const run = (...flags) => runCli(["server-json", temporaryFolder({ "a.md": "# Hello" }), ...flags]);

it("prints what the registry's schema asks for", async () => {
  const flags = ["--url", "https://ann.github.io/notes", "--public-url", "https://mcp.example/mcp"];
  const { stdout } = await run(...flags, "--name", "Long ".repeat(40));
  expect(JSON.parse(stdout)).toEqual({
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name: "io.github.ann/notes",
    version: expect.stringMatching(/^20\d\d\.[1-9]\d{2,3}\.(0|[1-9]\d*)$/),
    title: expect.stringMatching(/^.{1,100}$/),
    description: expect.stringMatching(/^.{1,100}$/),
    websiteUrl: "https://ann.github.io/notes",
    remotes: [{ type: "streamable-http", url: "https://mcp.example/mcp" }],
  });
});

it("follows a config file's base path, and says that a key is needed", async () => {
  const folder = temporaryFolder({
    "blogmcp.config.mjs": `export default { url: "https://kiln.example", basePath: "/notes", requireAuth: true,
      source: { list: async () => ({ entries: [{ kind: "post", title: "A", url: "/a" }] }), read: async () => "Text." } };`,
  });
  const { stdout } = await runCli(["server-json", path.join(folder, "blogmcp.config.mjs"), "--server-name", "a.b/c"]);
  expect(JSON.parse(stdout)).toMatchObject({
    name: "a.b/c",
    remotes: [{ url: "https://kiln.example/notes/mcp", headers: [{ name: "Authorization", isSecret: true }] }],
  });
});

it.each([
  [[], "Set --url"],
  [["--url", "https://localhost:4000"], "only public HTTPS"],
  [["--url", "https://kiln.example", "--server-name", "my blog"], "--server-name must"],
])("refuses %j", async (flags, message) => {
  expect(await run(...flags)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
});
