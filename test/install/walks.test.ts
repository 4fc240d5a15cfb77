import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { temporaryFolder } from "../folders.js";
import { freePort } from "../ports.js";
import { findProgram } from "../programs.js";
import { WORKFLOW } from "../sites.js";
import { callTool, startServer, type } from "./user.js";
import { astroSite, hugoSite, nextSite, post } from "./walks-sites.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARBALL = path.join(
  ROOT,
  "tarballs",
  fs.readdirSync(path.join(ROOT, "tarballs")).find((name) => /^blogmcp-\d/.test(name)),
);
const GIT = `git+${pathToFileURL(ROOT)}#${(await type("git rev-parse HEAD", ROOT)).trim()}`;
const COMMIT = "git add -A && git -c user.name=A -c user.email=a@b commit -qm A";
/** By default, the Worker looks at the site again after a minute. */
const NO_WAIT = { "blogmcp.config.mjs": "export default { cacheSeconds: 1 };\n" };
const { parse } = createRequire(path.join(ROOT, "packages/cli/package.json"))("yaml");

/** An owner with a committed site and this package manager. Each line that they `run` is timed, and printed at the end. */
async function owner(files, manager) {
  const tools = temporaryFolder({ "package.json": "{}" });
  await type(`npm install --prefer-offline ${manager}`, tools);
  const site = temporaryFolder(files);
  await type(`git init -q && ${COMMIT}`, site);
  const log = [];
  onTestFinished(() => console.log([`With ${manager}:`, ...log].join("\n")));

  async function timed(line, work) {
    const start = performance.now();
    const result = await work();
    log.push(`${((performance.now() - start) / 1000).toFixed(1).padStart(6)} s  ${line}`);
    return result;
  }
  const quietly = (line, cwd = site) => type(`export PATH="${tools}/node_modules/.bin:$PATH"; ${line}`, cwd);
  return {
    site,
    quietly,
    run: (line, cwd) => timed(line, () => quietly(line, cwd)),
    start: (line, port) => timed(line, () => startServer(line, site, port)),
    async expectFewLines() {
      const rows = await type("git add -N . && git diff --numstat -- . :!package-lock.json", site);
      const lines = rows.split("\n").reduce((sum, row) => sum + (Number.parseInt(row, 10) || 0), 0);
      log.push(`${lines} lines added`);
      expect(lines).toBeLessThanOrEqual(30);
    },
  };
}

/** Serves whatever folder was last deployed to it, as GitHub Pages does. */
async function staticHost() {
  const folder = temporaryFolder();
  const server = http.createServer((request, response) => {
    const name = path.join(folder, new URL(request.url, "http://host").pathname);
    const file = [name, path.join(name, "index.html")].find((each) =>
      fs.statSync(each, { throwIfNoEntry: false })?.isFile(),
    );
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, file.endsWith(".html") ? { "content-type": "text/html" } : {}).end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  function deploy(output) {
    fs.rmSync(folder, { recursive: true });
    fs.cpSync(output, folder, { recursive: true });
  }
  return { url: `http://127.0.0.1:${server.address().port}`, deploy };
}

const startWorker = async ({ start }, port) =>
  start(
    `npx --yes wrangler@4 dev --config wrangler.mcp.jsonc --ip 127.0.0.1 --port ${port} --inspector-port ${await freePort()}`,
    port,
  );

async function expectHealthy({ run }, endpoint, titles) {
  const report = await run(`npx blogmcp doctor ${endpoint}`);
  expect(report).not.toMatch(/^ {2}(warn|skip)/m);
  const { posts } = JSON.parse(await callTool(endpoint, "list_posts"));
  expect(posts.map(({ title }) => title).sort()).toEqual(titles);
}

async function expectWithdrawn(user, endpoint) {
  const isGone = async () => expect(await callTool(endpoint, "list_posts")).not.toContain("Parsnips");
  await vi.waitFor(isGone, { timeout: 20_000, interval: 2000 });
  expect(await callTool(endpoint, "get_post", { slug: "posts/parsnips" })).not.toContain("grow best");
  await expectHealthy(user, endpoint, ["Leeks"]);
}

it("takes a static Astro site to a Worker that follows it, from a tarball on npm 12", async () => {
  const [host, port] = [await staticHost(), await freePort()];
  const user = await owner({ ...astroSite(host.url), ...NO_WAIT }, "npm@12");
  async function publish() {
    await user.run("npm run build");
    host.deploy(path.join(user.site, "dist"));
  }
  await user.run(`npm install -D ${TARBALL}`);
  await user.run(`npx blogmcp init --yes --public-url http://127.0.0.1:${port}`);
  await user.expectFewLines();
  await publish();
  const endpoint = await startWorker(user, port);
  await expectHealthy(user, endpoint, ["Leeks", "Parsnips"]);

  fs.writeFileSync(path.join(user.site, "src/posts/parsnips.md"), post("Parsnips", true));
  await publish();
  await expectWithdrawn(user, endpoint);
});

it("mounts the server in a Next site that passes its own checks, from a tarball on npm 11", async () => {
  const port = await freePort();
  const user = await owner(nextSite(), "npm@11");
  await user.run(`npm install -D ${TARBALL}`);
  await user.run(`npx blogmcp init --yes --url http://127.0.0.1:${port}`);
  await user.expectFewLines();
  await user.run("npm run build");
  await user.quietly("npx prettier --check .");
  const endpoint = await user.start("npm start -- --hostname 127.0.0.1", port);
  await expectHealthy(user, endpoint, ["Leeks", "Parsnips"]);
});

it.skipIf(!findProgram("hugo"))(
  "takes a Hugo site on Pages to a Worker that follows it, from a committed tarball",
  async () => {
    const [host, port] = [await staticHost(), await freePort()];
    const user = await owner({ ...hugoSite(host.url), ...NO_WAIT }, "npm@11");
    /** Does what the workflow says, in a new clone. */
    async function push() {
      const runner = temporaryFolder();
      await type(`${COMMIT} && git clone -q . ${runner}`, user.site);
      let node: unknown;
      for (const step of parse(fs.readFileSync(path.join(runner, WORKFLOW), "utf8")).jobs.build.steps) {
        if (step.uses?.startsWith("actions/setup-node@")) node = step.with["node-version"];
        if (step.run?.includes("npm")) expect(node).toBe(26);
        if (step.run) await user.run(step.run, runner);
        if (step.with?.path) host.deploy(path.join(runner, step.with.path));
      }
    }
    fs.copyFileSync(TARBALL, path.join(user.site, "blogmcp.tgz"));
    await user.run("npm install -D --prefix . ./blogmcp.tgz");
    await user.run(`npx blogmcp init --yes --public-url http://127.0.0.1:${port}`);
    await user.expectFewLines();
    await push();
    const endpoint = await startWorker(user, port);
    await expectHealthy(user, endpoint, ["Leeks", "Parsnips"]);

    fs.writeFileSync(path.join(user.site, "content/posts/parsnips.md"), post("Parsnips", true));
    await push();
    await expectWithdrawn(user, endpoint);
  },
);

it.each(["npm@11", "npm@12"])("installs from git with %s, in under 30 MB", async (manager) => {
  const user = await owner(hugoSite("https://plot.example"), manager);
  await user.run(`npm install -D --prefix . --allow-git=root ${GIT}`);
  await user.quietly(`node --input-type=module -e 'import "blogmcp/astro"; import "blogmcp/markdown"'`);
  expect(Number.parseInt(await user.quietly("du -sk node_modules"), 10) * 1024).toBeLessThan(30_000_000);
  await user.run("npx blogmcp init --yes");
  await user.expectFewLines();
  // The host's build passes no flag.
  expect(await user.quietly("npm config get allow-git")).toBe("root\n");
});

it("installs with pnpm 12, though it refuses a build script of the site's", async () => {
  const manifest = JSON.stringify({ dependencies: { esbuild: "^0.28.2" } });
  const user = await owner({ ...hugoSite("https://plot.example"), "package.json": manifest }, "pnpm@12");
  await expect(user.quietly("pnpm install")).rejects.toThrow(/IGNORED_BUILDS/);
  await user.run(`npx --yes --package ${TARBALL} blogmcp init --yes`);
  expect(await user.quietly("node_modules/.bin/blogmcp check .")).toContain("2 posts");
});
