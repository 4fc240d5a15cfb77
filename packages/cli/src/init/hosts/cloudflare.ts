import path from "node:path";
import { readJson, setJson } from "../edit/json.js";
import { addLines } from "../ignore.js";
import { addScript } from "../manifest.js";
import { addOwnFile, type Plan } from "../plan.js";
import { addServerModule, type Host, type Setup } from "./host.js";

export interface WranglerConfig {
  main?: string;
  build?: { command?: string };
  compatibility_flags?: string[];
  assets?: { directory?: string; run_worker_first?: boolean | string[] };
}

export const WORKER = "mcp-worker.mjs";
export const SNAPSHOT = ".blogmcp/snapshot";
/** Wrangler would prefer a new wrangler.jsonc to the site's own config, and Cloudflare Pages would deploy by it. */
const OWN_CONFIG = "wrangler.mcp.jsonc";
const SITE_CONFIGS = ["wrangler.jsonc", "wrangler.json"];
const WORKER_PATHS = ["/mcp", "/mcp/*", "/ai/usage*", "/.well-known/*"];
/** Without it, a Worker cannot fetch a site that another Worker of the same account serves. */
const PUBLIC_FETCH = "global_fetch_strictly_public";
const DEPLOY = "mcp:deploy";

const read = (plan: Plan, name: string): WranglerConfig => readJson<WranglerConfig>(plan, name);

/** The config that deploys our Worker, once there is one. */
export function workerConfig(plan: Plan): (WranglerConfig & { file: string }) | undefined {
  return [OWN_CONFIG, ...SITE_CONFIGS]
    .map((file) => ({ ...read(plan, file), file }))
    .find(({ main }) => main === WORKER);
}

/** The config of a site that Cloudflare serves as assets, with no code of its own. */
export function assetsConfig(plan: Plan): string | undefined {
  return [OWN_CONFIG, ...SITE_CONFIGS].find((file) => {
    const { main = WORKER, assets } = read(plan, file);
    return main === WORKER && assets?.directory && assets.directory !== SNAPSHOT;
  });
}

/** Makes a config run the Worker, and gives its name. */
function addConfig({ site, plan }: Setup, suffix: string, file = workerConfig(plan)?.file ?? OWN_CONFIG): string {
  if (plan.read(file) === undefined) {
    const name =
      `${path.basename(site.root).toLowerCase().slice(0, 40)}${suffix}`.match(/[a-z\d]+/g)?.join("-") ?? "blog";
    const config = { name, main: WORKER, compatibility_date: "2026-12-25", keep_names: false };
    plan.write(file, `${JSON.stringify(config, null, 2)}\n`);
  }
  setJson(plan, file, ["main"], WORKER);
  // Not a dependency, since the site's own builds have no use for its 150 MB.
  addScript(plan, DEPLOY, `npx wrangler@4 deploy --minify --config ${file}`);
  addLines(plan, ".gitignore", [".wrangler"]);
  return file;
}

export const workerBesideSite: Host = {
  title: "a Cloudflare Worker that reads the site's index",
  hasOwnAddress: true,
  deployScript: DEPLOY,
  add(setup) {
    const { plan, address } = setup;
    addServerModule(plan, WORKER, "cloudflare", { address });
    const file = addConfig(setup, "-mcp");
    const flags = read(plan, file).compatibility_flags ?? [];
    if (!flags.includes(PUBLIC_FETCH)) setJson(plan, file, ["compatibility_flags"], [...flags, PUBLIC_FETCH]);
  },
};

export const workerWithSite: Host = {
  title: "a Cloudflare Worker that also serves the site",
  nodeSetting: "file",
  output: (plan) => read(plan, assetsConfig(plan) ?? "").assets?.directory,
  add(setup) {
    const { plan, output } = setup;
    const present = assetsConfig(plan);
    addServerModule(plan, WORKER, "cloudflare");
    const file = addConfig(setup, "", present);
    if (!present) setJson(plan, file, ["assets"], { directory: output, not_found_handling: "404-page" });
    setJson(plan, file, ["assets", "binding"], "ASSETS");
    const first = read(plan, file).assets?.run_worker_first;
    if (first !== true)
      setJson(plan, file, ["assets", "run_worker_first"], [...new Set([...(first || []), ...WORKER_PATHS])]);
    if (file === OWN_CONFIG) plan.leave("Whenever you publish, build the site and deploy it:", `npm run ${DEPLOY}`);
  },
};

/** For a site whose build cannot publish an index. */
export const workerWithSnapshot: Host = {
  title: "a Cloudflare Worker with its own copy of the posts",
  nodeSetting: "file",
  hasOwnContent: true,
  add(setup) {
    const { plan } = setup;
    addOwnFile(
      plan,
      WORKER,
      'import blogmcp, { assetSnapshot } from "blogmcp/cloudflare";',
      `import catalogue from "./${SNAPSHOT}/catalogue.bin";`,
      "",
      "export default blogmcp((env) => ({ source: assetSnapshot(catalogue, env.SNAPSHOT) }));",
    );
    const file = addConfig(setup, "-mcp");
    setJson(plan, file, ["build", "command"], `npx --no blogmcp build . --out ${SNAPSHOT}`);
    // Unless the Worker runs first, Cloudflare serves the snapshot's files to anyone.
    setJson(plan, file, ["assets"], { directory: SNAPSHOT, binding: "SNAPSHOT", run_worker_first: true });
    addLines(plan, ".gitignore", [".blogmcp"]);
    plan.leave("Deploy the Worker now, and whenever you publish:", `npm run ${DEPLOY}`);
  },
};
