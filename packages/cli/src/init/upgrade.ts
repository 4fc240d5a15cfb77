import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { globbySync } from "globby";
import { CONFIG_FILE } from "../blog-options.js";
import { BUILD_SCRIPT } from "./build-step.js";
import { readJson, setJson } from "./edit/json.js";
import { SNAPSHOT, WORKER, workerConfig } from "./hosts/cloudflare.js";
import { EDGE_FUNCTION, NETLIFY_CONFIG } from "./hosts/netlify.js";
import { MIDDLEWARE, SERVER } from "./hosts/servers.js";
import { DESTINATION, VERCEL_CONFIG, VERCEL_FUNCTION, type VercelConfig } from "./hosts/vercel.js";
import { isInstalledIn, isOurs, MANIFEST, type Manifest, removeDependency, scriptsOf, setScript } from "./manifest.js";
import type { Plan } from "./plan.js";
import type { Settings } from "./settings.js";
import type { Site } from "./site.js";

// Version 0.1's init gave a site a private snapshot, glue code, and tarballs of several packages. This takes them out.

const NEXT_ROUTE = "app/mcp/[[...path]]/route.js";

/** Each file that it wrote, with the fingerprints of what it put there. */
const GLUE: Record<string, string[]> = {
  [WORKER]: ["fee24794ff76", "bf33c818ba9f"],
  [SERVER]: ["b79074807f8b", "8c487e6eda18"],
  [MIDDLEWARE]: ["3f597cf91348"],
  [EDGE_FUNCTION]: ["94c385979f18"],
  [VERCEL_FUNCTION]: ["4093b7b45aec"],
  "netlify/functions/blogmcp.mjs": ["c9277a0fa062"],
  [NEXT_ROUTE]: ["6232c7e43859"],
  [`src/${NEXT_ROUTE}`]: ["6232c7e43859"],
  "src/pages/mcp/[...path].js": ["6c5feda65600"],
};
/** The part of the Express middleware that differed from site to site. */
const EXPRESS_SETTINGS =
  /(?<=createBlogMcp\(\{)(\s*(name|url|language): (".*"|'.*'|process\.env\.SITE_URL),)*\s*source: markdown\([^()]*\),/;
const QUOTED = /"[^"]*"|'[^']*'/.source;
const SNAPSHOT_COMMAND = new RegExp(
  `^blogmcp build (${QUOTED}|\\S+)(?: --(?:url|name|language|generator|prefix) (?:${QUOTED}|\\S+))* --out ${SNAPSHOT}$`,
);
const TARBALLS = ".blogmcp-packages";
const SNAPSHOT_SCRIPTS = ["mcp:snapshot", "snapshot"];
const NETLIFY_SNAPSHOT =
  /\n?(# The snapshot is packed.*\n)?\[functions\.blogmcp\]\n *included_files = \["\.blogmcp.*\n?(?=\s*(\[|#|$))/;
const OLD_WORKER_PATHS = ["/ai", "/ai/*", "/llms.txt", "/llms-full.txt", "/*.md"];

/** The same however a formatter has laid the code out. */
function fingerprint(name: string, code: string): string {
  const fixed = name === MIDDLEWARE ? code.replace(EXPRESS_SETTINGS, "") : code;
  return createHash("sha256")
    .update(fixed.replace(/\/\/ .*/g, "").replace(/[\s"',;()]/g, ""))
    .digest("hex")
    .slice(0, 12);
}

/** Takes the old set-up out of the plan, if the site has one, and gives the settings that it held. */
export function removeOldSetUp(site: Site, plan: Plan): Settings | undefined {
  const glue = Object.keys(GLUE).filter((name) => plan.read(name)?.includes("@blogmcp/"));
  const scripts = scriptsOf(plan);
  const script = SNAPSHOT_SCRIPTS.find((name) => scripts[name]?.includes("blogmcp build"));
  if (glue.length === 0 && !script) return undefined;

  const command = (script && scripts[script]) ?? "";
  const edited = glue.find((name) => !GLUE[name]?.includes(fingerprint(name, plan.read(name) ?? "")));
  const own = edited ?? (script && !SNAPSHOT_COMMAND.test(command) ? `The ${script} script` : undefined);
  if (own)
    throw new Error(
      `${own} has changes of your own, and keeps working as it is. To upgrade, put its options in ${CONFIG_FILE}, remove it, and run this again.`,
    );

  const settings = script ? settingsInCommand(command) : settingsInMiddleware(plan.read(MIDDLEWARE) ?? "");
  for (const name of glue) plan.remove(name);
  if (script) removeSnapshotScript(site, plan, script);
  if (glue.includes(SERVER)) setScript(plan, "mcp:start", undefined);
  removeFromWrangler(plan);
  removeFromVercel(plan);
  removePackages(site, plan);
  return settings;
}

function settingsInCommand(command: string): Settings {
  const words =
    command.match(new RegExp(`${QUOTED}|\\S+`, "g"))?.map((word) => word.replace(/^(["'])(.*)\1$/, "$2")) ?? [];
  const [source, ...flags] = words.slice(2, -2);
  const pairs = flags.flatMap((flag, index) => (index % 2 === 0 ? [[flag.slice(2), flags[index + 1]]] : []));
  return { source: source === "." || source === CONFIG_FILE ? undefined : source, ...Object.fromEntries(pairs) };
}

function settingsInMiddleware(code: string): Settings {
  const text = EXPRESS_SETTINGS.exec(code)?.[0].replace("markdown(", "") ?? "";
  const pairs = text.matchAll(/(\w+)"?: ?(["'])((?:\\.|(?!\2).)*)\2/g);
  return Object.fromEntries([...pairs].map(([, key, , value = ""]) => [key, value.replace(/\\(.)/g, "$1")]));
}

function removeSnapshotScript(site: Site, plan: Plan, script: string): void {
  const call = `npm run ${script}(?![\\w:-])`;
  const calls = new RegExp(` *&& ${call}|${call} && `, "g");
  const isInHostConfig = [NETLIFY_CONFIG, VERCEL_CONFIG].some((name) => plan.read(name)?.match(calls));
  const isInBuild = scriptsOf(plan).build?.match(calls);
  for (const name of [MANIFEST, NETLIFY_CONFIG, VERCEL_CONFIG]) {
    const text = plan.read(name);
    const rest = text?.replace(calls, "").replace(NETLIFY_SNAPSHOT, "");
    if (rest !== undefined && rest !== text) rest.trim() ? plan.write(name, rest) : plan.remove(name);
  }
  // A build command in the host's settings, or a workflow, would fail if the script were gone.
  const workflows = globbySync(".github/workflows/*", { cwd: site.root });
  const isCalled = [NETLIFY_CONFIG, VERCEL_CONFIG, ...workflows].some((name) => plan.read(name)?.match(call));
  const mayBeCalled =
    !isInHostConfig && !isInBuild && ["netlify/functions/blogmcp.mjs", VERCEL_FUNCTION].some(site.has);
  setScript(plan, script, isCalled || mayBeCalled ? `npm run --if-present ${BUILD_SCRIPT}` : undefined);
}

function removeFromWrangler(plan: Plan): void {
  const { file, assets, build } = workerConfig(plan) ?? {};
  if (!file) return;
  if (/^npm run (mcp:)?snapshot$/.test(build?.command ?? "")) setJson(plan, file, ["build"], undefined);
  for (const key of ["find_additional_modules", "base_dir"]) setJson(plan, file, [key], undefined);
  if (assets?.directory === SNAPSHOT) setJson(plan, file, ["assets"], undefined);
  else if (Array.isArray(assets?.run_worker_first))
    setJson(
      plan,
      file,
      ["assets", "run_worker_first"],
      assets.run_worker_first.filter((each) => !OLD_WORKER_PATHS.includes(each)),
    );
}

function removeFromVercel(plan: Plan): void {
  const { functions = {}, rewrites = [] } = readJson<VercelConfig>(plan, VERCEL_CONFIG);
  if (functions[VERCEL_FUNCTION])
    setJson(
      plan,
      VERCEL_CONFIG,
      Object.keys(functions).length > 1 ? ["functions", VERCEL_FUNCTION] : ["functions"],
      undefined,
    );
  const others = rewrites.filter(({ destination }) => destination !== DESTINATION);
  if (others.length < rewrites.length) setJson(plan, VERCEL_CONFIG, ["rewrites"], others);
}

/** Removes our separate packages, unless the owner's own code imports one, and the tarballs that nothing names. */
function removePackages(site: Site, plan: Plan): void {
  const code = globbySync("**/*.{js,mjs,cjs,jsx,ts,mts,tsx,astro}", {
    cwd: site.root,
    gitignore: true,
    ignore: ["**/node_modules"],
  });
  const isImported = code.some((name) => /["']@blogmcp\//.test(plan.read(name) ?? ""));
  const { dependencies, devDependencies } = readJson<Manifest>(plan, MANIFEST);
  for (const [name, spec] of Object.entries({ ...dependencies, ...devDependencies }))
    if (
      name.startsWith("@blogmcp/") ? !isImported : isOurs(name) && spec.includes(TARBALLS) && !isInstalledIn(site.root)
    )
      removeDependency(plan, name);

  const names = site.has(TARBALLS)
    ? fs.readdirSync(path.join(site.root, TARBALLS)).map((name) => `${TARBALLS}/${name}`)
    : [];
  const kept = names.filter((name) => plan.read(MANIFEST)?.includes(name));
  for (const name of names)
    if (kept.length === 0 ? /\.(tgz|gitignore)$/.test(name) : name.endsWith(".tgz") && !kept.includes(name))
      plan.remove(name);
}
