import path from "node:path";
import { appendToStrings, type TomlString, tomlStrings } from "../edit/toml.js";
import { addOwnFile, type Plan } from "../plan.js";
import { addServerModule, type Host, inlineSettings } from "./host.js";

export const NETLIFY_CONFIG = "netlify.toml";
export const EDGE_FUNCTION = "netlify/edge-functions/blogmcp.js";

const PATHS = ["/mcp", "/mcp/*", "/.well-known/ai-catalog.json", "/.well-known/ard.json", "/.well-known/oauth-*"];

const strings = (plan: Plan): TomlString[] => tomlStrings(plan.read(NETLIFY_CONFIG) ?? "");
const setting = (plan: Plan, ...names: string[]): string | undefined =>
  strings(plan).find(({ table, key }) => names.includes(`${table}.${key}`))?.text;

/** Netlify reads this without running the file. Its limit holds across all of the function's instances. */
function routes(paths: string[]): string[] {
  return [
    "",
    "export const config = {",
    `  path: [${paths.map((each) => `"${each}"`).join(", ")}],`,
    '  rateLimit: { windowLimit: 50, windowSize: 60, aggregateBy: ["ip", "domain"] },',
    "};",
  ];
}

export const netlify: Host = {
  title: "a Netlify Function",
  nodeSetting: "file",
  output: (plan) => setting(plan, "build.publish"),
  addToBuild(plan, command, isRun) {
    const builds = strings(plan).filter(
      ({ table, key }) => key === "command" && /^(build$|context\.(?!dev$))/.test(table),
    );
    const lacking = builds.filter(({ text }) => !isRun(text));
    if (lacking.length > 0)
      plan.write(NETLIFY_CONFIG, appendToStrings(plan.read(NETLIFY_CONFIG) ?? "", lacking, ` && ${command}`));
    return builds.some(({ table }) => table === "build" || table === "context.production");
  },
  add({ plan }) {
    const folder = setting(plan, "functions.directory", "build.functions") ?? "netlify/functions";
    addServerModule(plan, path.posix.join(folder, "blogmcp.mjs"), "netlify", { more: routes(PATHS) });
  },
};

export const netlifyWithConvex: Host = {
  title: "a Netlify Edge Function that reads Convex",
  nodeSetting: "file",
  readsConvex: true,
  hasOwnContent: true,
  add(setup) {
    const { site, plan, settings } = setup;
    const given = inlineSettings(setup, EDGE_FUNCTION, plan.read(EDGE_FUNCTION) !== undefined);
    const options = [
      ...(settings.url ? [] : ["url: env.URL"]),
      ...given,
      "source: convex(env.CONVEX_URL || env.VITE_CONVEX_URL)",
    ];
    addOwnFile(
      plan,
      EDGE_FUNCTION,
      'import { convex } from "blogmcp/convex";',
      'import blogmcp from "blogmcp/netlify";',
      "",
      `export default blogmcp((env) => ({ ${options.join(", ")} }));`,
      ...routes([...PATHS, "/ai", "/ai/*"]),
    );
    if (site.has("netlify/edge-functions/mcp.ts"))
      plan.leave("Delete netlify/edge-functions/mcp.ts and its entry in netlify.toml, since it also answers /mcp.");
    plan.leave("In Netlify's environment variables, set CONVEX_URL unless VITE_CONVEX_URL is there.");
  },
};
