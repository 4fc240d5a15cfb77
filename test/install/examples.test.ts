import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { runCli } from "../cli.js";
import { temporaryFolder } from "../folders.js";
import { freePort } from "../ports.js";
import { expectPublished, installWithTarball, ROOT } from "./published.js";
import { callTool, startServer, type } from "./user.js";

/** Copies an example, gives it its address as its README says, and installs it. */
async function scaffold(example, address, addressFile, packages = "") {
  const folder = temporaryFolder();
  fs.cpSync(path.join(ROOT, "examples", example), folder, { recursive: true });
  edit(folder, addressFile, /http:\/\/localhost:\d+/, address);
  await installWithTarball(folder, packages);
  return folder;
}

function edit(folder, name, from, to) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(from, to));
}

/** The doctor uses both protocol eras and every method, and opens the links that readers are given. */
async function expectHealthy(site) {
  const endpoint = `${site}/mcp`;
  const { stdout } = await runCli(["doctor", endpoint]);
  expect(stdout).toMatch(/ok +Post links +1 tried/);
  expect(stdout).not.toMatch(/FAIL|warn/);
  expect(await callTool(endpoint, "search_content", { query: "writing" })).toContain(`${site}/posts/hello`);
  expect(await callTool(endpoint, "export_all")).not.toMatch(/unfinished/i);
  expect(await callTool(`${endpoint}/research`, "search", { query: "hello" })).toContain("Hello from");
  for (const page of ["/ai", "/llms.txt", "/mcp/server-card", "/.well-known/ai-catalog.json"])
    expect(await (await fetch(site + page)).text(), page).toContain(`${site}/mcp`);
  expect(await (await fetch(`${site}/posts/hello.md`)).text()).toContain("## Writing a post");
  for (const hidden of ["/posts/unfinished", "/posts/unfinished.md"])
    expect((await fetch(site + hidden)).status, hidden).toBe(404);
}

async function allowance(endpoint, forwardedFor) {
  const { headers } = await fetch(endpoint, {
    method: "POST",
    headers: { "content-type": "application/json", "x-forwarded-for": forwardedFor },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
  });
  return `${headers.get("x-ratelimit-remaining")} of ${headers.get("x-ratelimit-limit")}`;
}

const BY_PROXY = { TRUST_PROXY: "127.0.0.1" };
const BY_HEADER = { CLIENT_IP_HEADER: "x-forwarded-for" };

/** As it comes, the server believes no header. Told of its proxy, it gives each visitor a limit. */
async function expectLimitsByAddress(endpoint, line, folder, settings) {
  expect(await allowance(endpoint, "203.0.113.1")).not.toBe("49 of 50");
  for (const setting of settings) {
    const { origin } = new URL(await startServer(line, folder, await freePort(), setting));
    const proxied = origin + new URL(endpoint).pathname;
    await allowance(proxied, "203.0.113.9");
    expect(await allowance(proxied, "203.0.113.1")).toBe("49 of 50");
    expect(await allowance(proxied, "203.0.113.1, 203.0.113.2")).toBe("49 of 50");
  }
}

/** Moves a build's output away from its project, as a deploy does. */
function deploy(folder, ...names) {
  const deployed = temporaryFolder();
  for (const name of names) fs.renameSync(path.join(folder, name), path.join(deployed, name));
  return deployed;
}

it("express", async () => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}`;
  const folder = await scaffold("express", site, "server.js");
  const endpoint = await startServer("npm start", folder, port, { NODE_ENV: "production" });
  await expectHealthy(site);
  await expectLimitsByAddress(endpoint, "npm start", folder, [BY_PROXY]);
});

it("next, standalone below a base path, behind a host's adapter, and as a static export", async () => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}/notes`;
  const folder = await scaffold("next", site, "blogmcp.config.mjs");
  async function build(settings) {
    edit(folder, "next.config.mjs", /withBlogmcp\(.*/, `withBlogmcp({ basePath: "/notes", ${settings} });`);
    await type("npm run build", folder);
  }
  edit(folder, "app/page.js", "`/posts/", "`/notes/posts/");

  await type("git init -q && git add -A", folder);
  await build('output: "standalone"');
  expect(await type("git ls-files --others --exclude-standard", folder)).toBe("");
  await type("cp -r public .next/standalone", folder);
  const deployed = path.join(deploy(path.join(folder, ".next"), "standalone"), "standalone");
  fs.rmSync(path.join(folder, "public"), { recursive: true });
  const endpoint = `${new URL(await startServer("node server.js", deployed, port)).origin}/notes/mcp`;
  await expectHealthy(site);
  await expectLimitsByAddress(endpoint, "node server.js", deployed, [BY_PROXY, BY_HEADER]);

  const adapter = `module.exports = { name: "host", onBuildComplete: () => require("fs").cpSync("public", "upload", { recursive: true }) };`;
  fs.writeFileSync(path.join(folder, "adapter.cjs"), adapter);
  await build(`adapterPath: "${folder}/adapter.cjs"`);
  await expectPublished(path.join(folder, "upload/_blogmcp"), `${site}/posts/hello`);

  await build('output: "export"');
  await expectPublished(path.join(folder, "out"), `${site}/posts/hello`);
  expect(fs.existsSync(path.join(folder, "out/_blogmcp"))).toBe(false);
});

it.each([
  ["astro", ""],
  ["astro 5", "astro@5.18.2 @astrojs/node@9.5.5"],
])("%s, on a server with the owner's settings, and as a static site", async (_name, packages) => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}`;
  const folder = await scaffold("astro", site, "astro.config.mjs", packages);
  const settings = `import { defineTool, z } from "blogmcp";
    export default { tools: [defineTool({ name: "greet", description: "Greets", input: z.object({}), run: () => "Good day" })] };`;
  fs.writeFileSync(path.join(folder, "blogmcp.config.mjs"), settings);
  await type("npm run build", folder);
  const deployed = deploy(folder, "dist");
  fs.symlinkSync(path.join(folder, "node_modules"), path.join(deployed, "node_modules"));
  const endpoint = await startServer("node dist/server/entry.mjs", deployed, port);
  await expectHealthy(site);
  expect(await callTool(endpoint, "greet")).toBe("Good day");
  await expectLimitsByAddress(endpoint, "node dist/server/entry.mjs", deployed, [BY_PROXY, BY_HEADER]);

  edit(folder, "astro.config.mjs", /adapter: .*/, "");
  await type("npm run build", folder);
  await expectPublished(path.join(folder, "dist"), `${site}/posts/hello`);
});

/** Builds the Astro example with another adapter in place of Node's. */
async function buildAstroFor(host, version, site, settings = "") {
  const folder = await scaffold("astro", site, "astro.config.mjs", `@astrojs/${host}@${version}`);
  edit(folder, "astro.config.mjs", "@astrojs/node", `@astrojs/${host}`);
  edit(folder, "astro.config.mjs", /adapter: .*/, `adapter: node(${settings}),`);
  await type("npm run build", folder);
  return folder;
}

it("astro, on Cloudflare", async () => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}`;
  const folder = await buildAstroFor("cloudflare", "14.4.4", site, "{ inspectorPort: false }");
  const line = `npx --no wrangler dev --ip 127.0.0.1 --port ${port} --inspector-port ${await freePort()}`;
  await startServer(line, folder, port);
  await expectHealthy(site);
});

it.each([
  ["vercel", "11.0.21", ".vercel/output/static"],
  ["netlify", "8.2.15", "dist"],
])("astro, for %s", async (host, version, output) => {
  const site = "https://example.com";
  const folder = await buildAstroFor(host, version, site);
  await expectPublished(path.join(folder, output), `${site}/posts/hello`);
});
