import { expect, it } from "vitest";
import { runCli } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";
import { filesIn, init } from "../../../../test/init.js";
// Sites as they were once version 0.1's init had run and its steps had been followed. The tarballs are emptied.
import OLD from "../../test/sites-of-0.1.json" with { type: "json" };

it.each([
  [
    "worker",
    "cloudflare",
    { "blogmcp.config.mjs": /name: "The Hive",\s+language: "de"/, "wrangler.mcp.jsonc": /ADDRESS_LIMIT/ },
  ],
  ["cloudflare-static", "cloudflare-static", { "wrangler.mcp.jsonc": /^(?!.*llms).*"USAGE"/s }],
  [
    "netlify",
    "netlify",
    { "netlify.toml": /^\[build\]\n {2}command = "hugo && npm run mcp:build"\n {2}publish = "public"\n$/ },
  ],
  // Its build command is in Vercel's settings, where it still calls the old script.
  [
    "vercel",
    "vercel",
    { "package.json": /"mcp:snapshot": "npm run --if-present mcp:build"/, "vercel.json": /^(?!.*llms)/s },
  ],
  ["deno", "deno", { "package.json": /deno serve/ }],
  [
    "next",
    "next",
    { "package.json": /"build": "next build"/, "blogmcp.config.mjs": /\{\s+url: "https:\/\/hive.example"\s+\}/ },
  ],
  ["astro", "astro", { "astro.config.mjs": /blogmcp\(\)/ }],
  ["express", "express", { "blogmcp.config.mjs": /source: "posts",\s+prefix: "\/blog",\s+name: "Hive"/ }],
  ["markdown-site", "convex", { "convex/http.ts": /addHttpRoutes/ }],
])("upgrades the %s set-up", async (name, template, expected) => {
  const { files, stdout } = await init(OLD[name]);
  expect(stdout).toContain(`(${template}; `);
  expect(JSON.stringify(files)).not.toMatch(/@blogmcp\/|\.blogmcp-packages|\.blogmcp\/snapshot|npm run mcp:snapshot/);
  for (const [file, text] of Object.entries(expected)) expect(files[file], file).toMatch(text);
});

it("knows its old code after a formatter has changed it", async () => {
  const code = OLD.worker["mcp-worker.mjs"].replaceAll('"', "'").replaceAll(";", "").replaceAll("  ", "\t");
  expect((await init({ ...OLD.worker, "mcp-worker.mjs": code })).files["mcp-worker.mjs"]).toContain(
    "blogmcp(settings)",
  );
});

it("keeps the separate packages while the owner's code imports one", async () => {
  const { files } = await init({ ...OLD.worker, "tool.mjs": 'import "@blogmcp/core";' });
  expect(files["package.json"]).toContain("@blogmcp/core");
  expect(Object.keys(files)).toContain(".blogmcp-packages/blogmcp-core-0.1.0.tgz");
});

it.each([
  ["worker", "mcp-worker.mjs", "apiKeys:", "requireAuth: true, apiKeys:"],
  ["express", "mcp.mjs", "  source:", "  requireAuth: true,\n  source:"],
  ["worker", "package.json", "blogmcp build", "make && blogmcp build"],
])("changes nothing in the %s set-up once the owner has edited %s", async (name, file, before, after) => {
  const site = { ...OLD[name], [file]: OLD[name][file].replace(before, after) };
  const cwd = temporaryFolder(site);
  const { code, stderr } = await runCli(["init", "--yes", "--no-install"], { cwd });
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("has changes of your own") });
  expect(filesIn(cwd)).toEqual(site);
});
