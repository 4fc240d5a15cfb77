import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { CLI, runCli } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";
import { filesIn, init } from "../../../../test/init.js";
import { ASTRO, HUGO, manifest, NEXT, pagesWorkflow, post, WORKFLOW } from "../../../../test/sites.js";
import { commandLine } from "./plan.js";

const EXAMPLES = fileURLToPath(new URL("../../../../examples", import.meta.url));
const TEMPLATES = fs.readdirSync(EXAMPLES).filter((name) => fs.existsSync(path.join(EXAMPLES, name, "package.json")));
const ON_PAGES = { ...HUGO, ...pagesWorkflow("hugo --minify", "./public") };
const ROUTER =
  'import { httpRouter } from "convex/server";\n\nconst router = httpRouter();\n\nexport default router;\n';
const MARKDOWN_SITE = {
  ...manifest(["convex", "@convex-dev/self-hosting"]),
  "content/blog/bees.md": post("Bees", "slug: bees\npublished: true"),
  "scripts/sync-posts.ts": "",
  "convex/schema.ts": "",
  "convex/http.ts": ROUTER,
  "netlify.toml": "[build]\n",
};

describe("in an empty folder", () => {
  it.each(TEMPLATES)("copies examples/%s", async (template) => {
    const { files } = await init({}, template);
    const { "package.json": json, ...copies } = files;
    expect(Object.keys(copies)).toEqual(expect.arrayContaining(["README.md", ".gitignore"]));
    for (const [name, text] of Object.entries(copies))
      expect(text).toBe(fs.readFileSync(path.join(EXAMPLES, template, name), "utf8"));
    expect(json).toContain('"blogmcp": "file:');
    expect(JSON.parse(json).engines.node).toContain("26");
  });

  it("counts a new repository with blogmcp installed as empty, and keeps its README", async () => {
    const { files } = await init({ ...manifest(["blogmcp"]), "package-lock.json": "{}", "README.md": "Mine" });
    expect(JSON.parse(files["package.json"])).toMatchObject({ type: "module", scripts: { start: "node server.js" } });
    expect(files["README.md"]).toBe("Mine");
  });
});

describe("in a site", () => {
  it.each([
    ["cloudflare", ON_PAGES, "mcp-worker.mjs", /"blogmcp\/cloudflare".*blogmcp\(settings\)/s],
    ["cloudflare", { ...HUGO, "wrangler.toml": 'name = "site"' }, "wrangler.mcp.jsonc", /"main": "mcp-worker.mjs"/],
    [
      "cloudflare",
      { ...NEXT, "next.config.js": 'module.exports = { output: "export" };' },
      "next.config.js",
      /withBlogmcp\(\{/,
    ],
    ["cloudflare", { ...NEXT, ...pagesWorkflow("npx next build", "out") }, WORKFLOW, /^(?!.*mcp)/s],
    [
      "cloudflare-static",
      { ...HUGO, "wrangler.jsonc": '{\n  // Mine\n  "assets": { "directory": "public" }\n}' },
      "wrangler.jsonc",
      /Mine.*"\/mcp".*"main"/s,
    ],
    [
      "cloudflare-large",
      { "bees.md": post("Bees"), "netlify.toml": '[build]\npublish = "."' },
      "wrangler.mcp.jsonc",
      /"run_worker_first": true/,
    ],
    [
      "netlify",
      { ...HUGO, "netlify.toml": "[build]\ncommand = 'hugo' # Mine\n[dev]\ncommand = 'hugo serve'" },
      "netlify.toml",
      /'hugo && npm run mcp:build' # Mine.*'hugo serve'/s,
    ],
    [
      "netlify",
      { ...HUGO, "netlify.toml": '[functions]\ndirectory = "fn"' },
      "fn/blogmcp.mjs",
      /"\.\.\/blogmcp.config.mjs"/,
    ],
    [
      "vercel",
      { ...HUGO, "vercel.json": '{ "buildCommand": "hugo", "rewrites": [{ "source": "/(.*)", "destination": "/" }] }' },
      "vercel.json",
      /hugo && npm run mcp:build.*\/api\/blogmcp.*"\/\(\.\*\)"/s,
    ],
    ["vercel", { ...ASTRO, ".vercel/project.json": "{}" }, "vercel.json", /\/api\/blogmcp/],
    ["deno", { ...HUGO, "deno.json": "{}" }, "mcp-server.mjs", /blogmcp\/deno/],
    [
      "astro",
      { ...ASTRO, ...manifest(["astro", "@astrojs/vercel"]) },
      "package.json",
      /^(?!.*devDependencies).*"blogmcp"/s,
    ],
    ["next", { ...NEXT, "tsconfig.json": "{}" }, "src/blogmcp.d.ts", /blogmcp\/jsx/],
    ["express", { "posts/bees.md": post("Bees"), ...manifest(["express"]) }, "blogmcp.config.mjs", /source: "posts"/],
    [
      "convex",
      MARKDOWN_SITE,
      "convex/http.ts",
      /\{ httpAction \}.*blogmcp\(\).addHttpRoutes\(router, httpAction\);\n\nexport default/s,
    ],
    [
      "netlify-convex",
      { ...MARKDOWN_SITE, "src/config/siteConfig.ts": 'hosting: {\n // mode: "convex"\n mode: "netlify" }' },
      "netlify/edge-functions/blogmcp.js",
      /convex\(env/,
    ],
  ])("sets up %s in at most 30 lines (%#)", async (template, site, name, text) => {
    const { stdout, files, gained } = await init(site);
    expect(stdout).toContain(`(${template}; `);
    expect(files[name]).toMatch(text);
    expect(gained).toBeLessThanOrEqual(30);
  });

  it.each([
    ["with no terminal", []],
    ["with --dry-run", ["--yes", "--dry-run"]],
  ])("only prints %s", async (_name, flags) => {
    const cwd = temporaryFolder(ON_PAGES);
    const { code, stdout } = await runCli(["init", ...flags], { cwd });
    expect(stdout).toMatch(
      /Create blogmcp.config.mjs.*Edit \.github\S+\n.*\+ +- run: npm ci && npm run mcp:build.*Nothing was changed/s,
    );
    expect({ code, files: filesIn(cwd) }).toEqual({ code: 0, files: ON_PAGES });
  });

  it("keeps its settings where check finds them, and changes only those that are given again", async () => {
    const name = `Tom's "$(bees)"`;
    const site = { ...manifest(["express"]), "posts/bees.md": post("Bees"), "NOTES.md": post("Notes") };
    const { cwd, stdout } = await init(site, "--name", name, "--prefix", "/blog", "--url", "https://old.example");
    expect(stdout).toContain("1 post and 0 pages published");
    await runCli(["init", "--yes", "--no-install", "--url", "https://hive.example"], { cwd });
    const checked = (await runCli(["check", "."], { cwd })).stdout;
    expect(checked).toContain(`${name} (https://hive.example): 1 post and 0 pages published`);
    expect(checked).toContain("/blog/bees");
  });

  it("writes a script that publishes the index, ahead of the workflow's upload", async () => {
    const { cwd, files } = await init(ON_PAGES, "--public-url", "https://mcp.hive.example");
    expect(parse(files[WORKFLOW]).jobs.build.steps[3].run).toBe("npm ci && npm run mcp:build");
    execSync(JSON.parse(files["package.json"]).scripts["mcp:build"].replace("blogmcp", commandLine(["node", CLI])), {
      cwd,
    });
    expect(fs.readFileSync(path.join(cwd, "public/llms.txt"), "utf8")).toMatch(
      /^(?!.*Wasps).*mcp.hive.example\/mcp.*Bees/s,
    );
  });

  it("does not have the workflow need a lockfile that git ignores", async () => {
    const { files } = await init({ ...ON_PAGES, ".gitignore": "package-lock.json\n" });
    expect(files[WORKFLOW]).toContain("run: npm install && npm run mcp:build");
  });

  it("writes markdown-site's settings into its call", async () => {
    const { files } = await init(MARKDOWN_SITE, "--url", "https://hive.example");
    expect(files["convex/http.ts"]).toContain('blogmcp({ url: "https://hive.example" })');
  });

  it("follows a build script, and then adds no step for it to the workflow", async () => {
    const site = { ...HUGO, ...manifest([], { build: "hugo" }), ...pagesWorkflow("npm ci && npm run build", "public") };
    const { files } = await init(site);
    expect(JSON.parse(files["package.json"]).scripts.postbuild).toBe("npm run mcp:build");
    expect(files[WORKFLOW]).not.toContain("mcp");
  });

  it.each([
    [ON_PAGES, "content/posts/soon.md"],
    [{ ...ASTRO, ...pagesWorkflow("npm run build", "dist") }, "src/content/blog/soon.md"],
  ])("adds a daily rebuild only if a post is due (%#)", async (site, name) => {
    expect(parse((await init(site)).files[WORKFLOW]).on).not.toHaveProperty("schedule");
    const { files } = await init({ ...site, [name]: post("Soon", "date: 2999-01-01") });
    expect(parse(files[WORKFLOW]).on).toEqual({
      push: { branches: ["main"] },
      schedule: [{ cron: expect.any(String) }],
    });
  });

  it("takes the address of a site on Pages from its repository", async () => {
    const git = {
      ".git/HEAD": "ref: refs/heads/main",
      ".git/refs/_": "",
      ".git/objects/_": "",
      ".git/config": '[remote "origin"]\nurl = git@github.com:Hive/notes.git',
    };
    const { files } = await init({ ...ON_PAGES, ...git, "hugo.toml": 'baseURL = "https://example.org/"' });
    expect(files["blogmcp.config.mjs"]).toContain('url: "https://hive.github.io/notes"');
  });

  it.each(["title: Hive\n", "exclude: [node_modules/, 'package.json']\n", "exclude:\n  - drafts\n"])(
    "keeps Jekyll from publishing the new files, given %j",
    async (config) => {
      const { files } = await init({ "_config.yml": config, "_posts/2026-01-02-bees.md": post("Bees") });
      const names = ["package*.json", "mcp-worker.mjs", "wrangler.mcp.jsonc", "blogmcp.config.mjs"];
      expect(parse(files["_config.yml"]).exclude).toEqual(expect.arrayContaining(names));
    },
  );

  it("keeps each file's line ends and byte order mark", async () => {
    const site = { ...ON_PAGES, ...manifest([]), ".gitignore": "public\n" };
    const saved = Object.entries(site).map(([name, text]) => [name, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
    const { files } = await init(Object.fromEntries(saved));
    for (const name of ["package.json", ".gitignore", WORKFLOW]) {
      expect(files[name]).toMatch(/^\uFEFF.*(mcp|wrangler)/s);
      expect(files[name]).not.toMatch(/[^\r]\n/);
    }
  });

  it("names the endpoint that the framework does not redirect", async () => {
    const { stdout } = await init(
      { ...NEXT, "next.config.js": "module.exports = { trailingSlash: true };" },
      "--url",
      "https://hive.example",
    );
    expect(stdout).toContain("doctor https://hive.example/mcp/\n");
  });

  it.each([
    ["package-lock.json", "npm"],
    ["pnpm-lock.yaml", "pnpm"],
    ["yarn.lock", "yarn"],
    ["bun.lock", "bun"],
  ])("installs by %s with %s, and says so if that fails", async (lockfile, manager) => {
    const bin = temporaryFolder({ [manager]: '#!/bin/sh\necho "ran $*"; exit $STATUS' });
    fs.chmodSync(path.join(bin, manager), 0o755);
    const cwd = temporaryFolder({ ...HUGO, [lockfile]: "" });
    const run = (STATUS) => runCli(["init", "--yes"], { cwd, env: { PATH: `${bin}:${process.env.PATH}`, STATUS } });
    expect(await run("1")).toMatchObject({ code: 1, stderr: expect.stringContaining(`${manager} install failed`) });
    expect(await run("0")).toMatchObject({ code: 0, stdout: expect.stringContaining("ran install") });
  });

  it.each([
    [{}, ["nextt"], /no template "nextt".*astro/],
    [{}, ["next", "--url", "https://a.example"], /takes no settings/],
    [HUGO, ["next"], /runs no next server/],
    [HUGO, ["content/posts"], /part of the hugo site in .*Run init there/],
    [
      { "bees.md": post("Bees"), "vercel.json": '{ "outputDirectory": "./" }' },
      ["vercel"],
      /has none. Use cloudflare-large/,
    ],
    [HUGO, ["hugo.toml"], /is a file/],
    [HUGO, ["--url", "not an address"], /--url/],
    [{ ...HUGO, "mcp-worker.mjs": "// Mine" }, [], /mcp-worker.mjs is in the way/],
    [{ "package.json": "{" }, [], /package.json is not valid JSON/],
    [{ "main.c": "" }, [], /Found no posts/],
  ])("writes nothing when it refuses (%#)", async (site, args, message) => {
    const cwd = temporaryFolder(site);
    expect(await runCli(["init", "--yes", "--no-install", ...args], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
    expect(filesIn(cwd)).toEqual(site);
  });
});

it("quotes any words so that a shell gives them back", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."a \"'$`\\!*&;#~(é\n") });
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const printed = execSync(`printf '%s|' ${commandLine(words)}`, { encoding: "utf8" });
      expect(printed).toBe(`${words.join("|")}|`);
    }),
    { seed: 1, numRuns: 50 },
  );
});
