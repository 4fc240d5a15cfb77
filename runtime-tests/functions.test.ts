import fs from "node:fs";
import path from "node:path";
import { zipFunctions } from "@netlify/zip-it-and-ship-it";
import { build } from "@vercel/node";
import { getTransformedRoutes } from "@vercel/routing-utils";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { findProgram } from "../test/programs.js";
import { type Example, installExample } from "./hosts/examples.js";
import { here, listen, type Running, run } from "./hosts/processes.js";
import { API_KEY } from "./reader.js";
import { CONTENT, limitsEachVisitor, OUR_PATHS, SITE_PATHS, servesTheBlog } from "./suites.js";

// Each builds an example as its host would, and leaves the function's files in `packed`.

async function packForVercel({ folder, read }) {
  const { rewrites } = JSON.parse(read("vercel.json"));
  const entrypoint = "api/blogmcp.mjs";
  const { output } = await build({
    entrypoint,
    workPath: folder,
    files: { [entrypoint]: { fsPath: path.join(folder, entrypoint) } },
    // The packages are installed already.
    config: { functions: { [entrypoint]: { installCommand: "" } } },
    meta: { skipDownload: true },
  });
  for (const [name, file] of Object.entries(output.files)) {
    const target = path.join(folder, "packed", name);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, file.data ?? fs.readFileSync(file.fsPath));
  }
  const { routes } = getTransformedRoutes({ rewrites });
  const patterns = routes.filter(({ dest }) => dest?.startsWith("/api/blogmcp")).map(({ src }) => new RegExp(src));
  return { root: "packed", entry: output.handler, runtime: output.runtime, patterns };
}

async function packForNetlify({ folder }) {
  const [packed] = await zipFunctions(path.join(folder, "netlify/functions"), path.join(folder, "packed"), {
    archiveFormat: "none",
    basePath: folder,
  });
  const patterns = packed.routes.map(({ literal, expression }) => new RegExp(expression ?? `^${literal}$`));
  // Netlify has no Node 26 for functions yet, and falls back on its bundler's default.
  return { root: "packed/blogmcp", entry: "netlify/functions/blogmcp.mjs", runtime: packed.runtimeVersion, patterns };
}

/** The program of that major version: this one, or else conda-forge's. */
async function findNode(runtime: string, folder: string): Promise<string> {
  const major = /\d+/.exec(runtime)?.[0];
  if (process.versions.node.startsWith(`${major}.`) || !findProgram("micromamba")) return process.execPath;
  const flags = "--yes --quiet --override-channels --channel conda-forge";
  await run(`micromamba create ${flags} --prefix "${folder}/node" nodejs=${major}`, folder);
  return path.join(folder, "node/bin/node");
}

describe.each([
  ["vercel", packForVercel],
  ["netlify", packForNetlify],
])("%s, from its host's bundler, on the Node that the host gives it", (name, pack) => {
  let example: Example;
  let packed: Awaited<ReturnType<typeof pack>>;
  let server: Running;
  beforeAll(async () => {
    example = await installExample(name);
    example.write(CONTENT);
    await run("npm run build", example.folder);
    packed = await pack(example);
    // The function must manage with what was packed.
    await run("rm -r node_modules", example.folder);
    const node = await findNode(packed.runtime, example.folder);
    const command = `"${node}" "${here("node-function.mjs")}" ${packed.entry} "${path.join(example.folder, "public")}"`;
    server = await listen(command, path.join(example.folder, packed.root), { MCP_API_KEY: API_KEY });
  });
  afterAll(async () => {
    await server?.stop();
    example?.remove();
  });

  it("routes our paths to the function, and leaves the rest to the site", () => {
    const isRouted = (asked) => packed.patterns.some((pattern) => pattern.test(asked));
    expect([...OUR_PATHS, ...SITE_PATHS, "/ai/data/catalogue.bin"].filter(isRouted)).toEqual(OUR_PATHS);
  });

  it("is given the Node that the manual names", () => {
    expect(packed.runtime).toBe(name === "netlify" ? "nodejs24.x" : "nodejs26.x");
  });

  it("packs no post, and not the command", () => {
    expect(example.list(packed.root).filter((file) => /^(content|public)\/|dist\/cli\.js/.test(file))).toEqual([]);
  });

  servesTheBlog(() => server);
  limitsEachVisitor(() => server);
});
