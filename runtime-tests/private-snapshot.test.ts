import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { isSnapshotFile } from "../packages/core/dist/index.js";
import { type Example, installExample } from "./hosts/examples.js";
import { startWorker } from "./hosts/miniflare.js";
import { run } from "./hosts/processes.js";
import { bundleWorker } from "./hosts/wrangler.js";
import { API_KEY, getRaw } from "./reader.js";
import { CONTENT, servesTheBlog } from "./suites.js";

// Workers that carry a snapshot, written with the @blogmcp/* packages.

const FOLDER = ".blogmcp/snapshot";
/** Cloudflare now gives a Worker Node's modules unless it is told not to, but a site with an older date has none. */
const WEB_ONLY = { compatibility_flags: ["no_nodejs_compat", "no_nodejs_compat_v2"] };
const config = (more) =>
  JSON.stringify({ name: "blog", main: "mcp-worker.mjs", compatibility_date: "2026-12-25", ...WEB_ONLY, ...more });
const code = (
  source,
) => `import { assetSnapshot, bundledSnapshot, createWorker } from "@blogmcp/adapter-edge/cloudflare";
import { pages } from "@blogmcp/core/pages";
export default await createWorker((env) => ({ source: ${source}, apiKeys: env.MCP_API_KEY, plugins: [pages()] }));`;

const BUNDLED = {
  "mcp-worker.mjs": code("bundledSnapshot()"),
  "wrangler.jsonc": config({ find_additional_modules: true, base_dir: FOLDER }),
};
const inAssets = (run_worker_first) => ({
  "mcp-worker.mjs": `import catalogue from "./${FOLDER}/catalogue.bin";\n${code("assetSnapshot(catalogue, env.SNAPSHOT)")}`,
  "wrangler.jsonc": config({ assets: { directory: FOLDER, binding: "SNAPSHOT", run_worker_first } }),
});

let example: Example;
beforeAll(async () => {
  example = await installExample("cloudflare", { "@blogmcp/adapter-edge": "*", "@blogmcp/core": "*" });
  example.write(CONTENT);
  await run(`node_modules/.bin/blogmcp build content --url https://example.com --out ${FOLDER}`, example.folder);
});
afterAll(() => example?.remove());

async function deploy(files) {
  example.write(files);
  return startWorker(example, await bundleWorker(example), { MCP_API_KEY: API_KEY });
}

const encodeAll = (text) => text.replace(/[^/]/g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);

function spellings(file) {
  return ["", `${FOLDER}/`, "mcp/", "ai/data/", "ai/../", "mcp/..%2f"]
    .map((folder) => folder + file)
    .flatMap((path) => [
      path,
      path.toUpperCase(),
      encodeAll(path),
      path.replaceAll("/", "%2F"),
      `/${path}`,
      `${path}?.md`,
    ])
    .map((path) => `/${path}`);
}

/** The paths at which the Worker gives out a file of the snapshot, to a program or to a browser. */
async function leakedPaths({ origin }) {
  const leaked = [];
  for (const path of ["catalogue.bin", example.list(FOLDER).find((name) => name.includes("/"))].flatMap(spellings)) {
    for (const headers of [{}, { "sec-fetch-mode": "navigate", accept: "text/html" }]) {
      if (isSnapshotFile((await getRaw(origin, path, headers)).body)) leaked.push(path);
    }
  }
  return leaked;
}

describe.each([
  ["its modules", BUNDLED],
  ["its assets", inAssets(true)],
])("a Worker with the snapshot in %s", (_, files) => {
  let worker: Awaited<ReturnType<typeof deploy>>;
  beforeAll(async () => {
    worker = await deploy(files);
  });
  afterAll(() => worker?.stop());

  servesTheBlog(() => worker);
  it("has no address for a snapshot's file, and reports no fault", async () => {
    expect(await leakedPaths(worker)).toEqual([]);
    expect(worker.output()).toBe("");
  });
});

it("assets owe their privacy to run_worker_first", async () => {
  const worker = await deploy(inAssets(false));
  onTestFinished(worker.stop);
  expect(await leakedPaths(worker)).toContain("/catalogue.bin");
});

it("a damaged snapshot fails the deploy", async () => {
  example.write({ [`${FOLDER}/catalogue.bin`]: "damaged" });
  await expect(deploy(BUNDLED)).rejects.toThrow("catalogue.bin");
});
