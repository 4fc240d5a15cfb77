import { validateManifest } from "@netlify/edge-bundler";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startDeployment } from "../packages/source-convex/test/deployment.js";
import { type Example, installExample } from "./hosts/examples.js";
import { bundleEdgeFunctions, startEdgeFunction } from "./hosts/netlify.js";
import type { Running } from "./hosts/processes.js";
import { API_KEY, getRaw, newVisitor } from "./reader.js";
import { limitsEachVisitor, OUR_PATHS, SITE_PATHS, servesTheBlog } from "./suites.js";

let example: Example;
let convex: Awaited<ReturnType<typeof startDeployment>>;
beforeAll(async () => {
  convex = await startDeployment();
  example = await installExample("netlify-convex");
});
afterAll(async () => {
  await convex?.stop();
  example?.remove();
});

const manifest = () => JSON.parse(example.read("upload/manifest.json"));
const ruleOf = (windowLimit) => ({
  type: "rate_limit",
  config: {
    rate_limit_config: { algorithm: "sliding_window", window_limit: windowLimit, window_size: 60 },
    aggregate: { keys: [{ type: "ip" }, { type: "domain" }] },
  },
});

describe("netlify-convex, from Netlify's bundler, on Deno", () => {
  let server: Running;
  beforeAll(async () => {
    await bundleEdgeFunctions(example);
    server = await startEdgeFunction(example, { VITE_CONVEX_URL: convex.url, MCP_API_KEY: API_KEY });
  });
  afterAll(() => server?.stop());

  it("has a bundle, our routes and no others", () => {
    validateManifest(manifest());
    const { bundles, routes } = manifest();
    expect(example.list("upload")).toContain(bundles[0].asset);
    const isRouted = (path) => routes.some(({ pattern }) => new RegExp(pattern).test(path));
    expect([...OUR_PATHS, ...SITE_PATHS].filter(isRouted)).toEqual(OUR_PATHS);
  });

  it("has Netlify count 50 a minute for each address", () => {
    expect(manifest().function_config.blogmcp.traffic_rules.action).toEqual(ruleOf(50));
  });

  servesTheBlog(() => server);
  limitsEachVisitor(() => server);

  it("leaves other routes to the site, without calling Convex", async () => {
    const fresh = await startEdgeFunction(example, { CONVEX_URL: convex.url });
    onTestFinished(fresh.stop);
    convex.calls.length = 0;
    for (const path of ["/ai/history", "/mcp/nothing"])
      expect(String((await getRaw(fresh.origin, path, newVisitor())).body)).toContain("stands in for your built site");
    expect(convex.calls).toEqual([]);
  });
});
