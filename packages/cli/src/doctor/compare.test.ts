import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { toNodeHandler } from "@blogmcp/adapter-node";
import { createBlogMcp } from "@blogmcp/core";
import { expect, it, onTestFinished } from "vitest";
import { runCli } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";
import { checkAge } from "./content.js";

const DATES = { kale: "2024-01-10", diary: "2024-02-10", leeks: "2024-03-10", beans: "2024-04-10" };
const PROSE = "Sow it thinly in a warm bed, and water it well in the evening. ".repeat(8);

async function listen(handler) {
  const server = http.createServer(handler);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A Hugo project with these posts, of which the diary is kept from assistants. */
function project(url, names) {
  const post = (name) => `---\ntitle: ${name}\ndate: ${DATES[name]}\nai: ${name !== "diary"}\n---\n${PROSE}`;
  const posts = names.map((name) => [`content/posts/${name}.md`, post(name)]);
  return temporaryFolder({ "hugo.toml": `baseURL = "${url}/"`, ...Object.fromEntries(posts) });
}

/** A static site with the posts `onSite`, and a server on another port with those `onServer`. */
async function deploy({ onSite, onServer, inIndex }) {
  const requests = [];
  const output = temporaryFolder();
  const url = await listen((request, response) => {
    requests.push(request.url);
    const name = /^\/posts\/(\w+)\/$/.exec(request.url)?.[1];
    const file = path.join(output, request.url.split("?")[0]);
    const html = (body) => response.writeHead(200, { "content-type": "text/html" }).end(body);
    if (request.url === "/") html(onSite.map((each) => `<a href="/posts/${each}/">${each}</a>`).join(""));
    else if (onSite.includes(name)) {
      const head = `<title>${name}</title><meta property="article:published_time" content="${DATES[name]}">`;
      html(`${head}<article><h1>${name}</h1><p>${PROSE}</p></article>`);
    } else if (file.endsWith(".bin") && fs.existsSync(file)) response.end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  if (inIndex) await runCli(["build", project(url, inIndex), "--static", output]);
  const entries = onServer.map((name) => ({ kind: "post", title: name, url: `/posts/${name}/`, date: DATES[name] }));
  const source = { list: async () => ({ entries }), read: async () => PROSE };
  const endpoint = await listen(toNodeHandler(createBlogMcp({ url, source })));
  const doctor = (cwd = temporaryFolder(), ...flags) => runCli(["doctor", endpoint, ...flags], { cwd });
  return { url, requests, doctor };
}

it.each([
  ["the same posts", { onSite: ["kale", "leeks"], onServer: ["kale", "leeks"] }, /ok +Site's posts/],
  ["a new post", { onSite: ["kale", "leeks"], onServer: ["kale"] }, /FAIL +Site's posts.*lacks: \S+leeks/],
  ["a withdrawn post", { onSite: ["kale"], onServer: ["kale", "leeks"] }, /FAIL +Post links.*leeks\/ got 404/],
  [
    "an older post in the index alone",
    { onSite: ["kale", "leeks"], inIndex: ["kale", "leeks"], onServer: ["leeks"] },
    /FAIL +Site's posts.*lacks: \S+kale/,
  ],
  [
    "a post that the index has dropped, though its page stays",
    { onSite: ["kale", "diary"], inIndex: ["kale", "diary"], onServer: ["kale", "diary"] },
    /FAIL +Site's posts.*withdrawn: \S+diary/,
  ],
  [
    "a newest post that the index keeps from assistants",
    { onSite: ["kale", "diary"], inIndex: ["kale", "diary"], onServer: ["kale"] },
    /ok +Site's posts.*1 kept from assistants/,
  ],
  [
    "an older post that may be kept from assistants",
    { onSite: ["diary", "leeks"], onServer: ["leeks"] },
    /warn +Site's posts.*diary/,
  ],
])("compares a site and a server with %s", async (_name, state, expected) => {
  const { code, stdout } = await (await deploy(state)).doctor();
  expect(stdout).toMatch(expected);
  expect(code).toBe(expected.source.startsWith("FAIL") ? 1 : 0);
});

it("tells a kept post from a missing one in the site's folder", async () => {
  const kept = await deploy({ onSite: ["kale", "diary"], onServer: ["kale"] });
  expect((await kept.doctor(project(kept.url, ["kale", "diary"]))).stdout).toMatch(/ok +Site's posts.*1 kept/);
  const missing = await deploy({ onSite: ["kale", "leeks"], onServer: ["leeks"] });
  expect((await missing.doctor(project(missing.url, ["kale", "leeks"]))).stdout).toMatch(/FAIL +Site's posts.*kale/);
});

it("sends nothing to the site's host with --same-host", async () => {
  const { doctor, requests } = await deploy({ onSite: ["kale", "leeks"], onServer: ["kale"] });
  const { code, stdout } = await doctor(undefined, "--same-host");
  expect(stdout).toMatch(/skip +Site's posts/);
  expect({ code, requests }).toEqual({ code: 0, requests: [] });
});

it("says how old the content is", () => {
  const updated = new Date(Date.now() - 3.5 * 86_400_000).toISOString();
  expect(checkAge({ updated, posts: [] })).toEqual({ level: "ok", detail: `the content is 3 days old (${updated})` });
  expect(checkAge({ posts: [] }).level).toBe("skip");
});
