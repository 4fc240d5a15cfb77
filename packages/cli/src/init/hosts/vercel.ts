import { prependJson, readJson, setJson } from "../edit/json.js";
import { addServerModule, type Host } from "./host.js";

export interface VercelConfig {
  buildCommand?: string;
  outputDirectory?: string;
  functions?: Record<string, unknown>;
  rewrites?: { source: string; destination: string }[];
  routes?: unknown[];
}

export const VERCEL_CONFIG = "vercel.json";
export const VERCEL_FUNCTION = "api/blogmcp.mjs";
export const DESTINATION = "/api/blogmcp";

const SOURCES = ["/(mcp|mcp/.*)", "/.well-known/(ai-catalog\\.json|ard\\.json|oauth-.*)"];

export const vercel: Host = {
  title: "a Vercel Function",
  nodeSetting: "engines",
  output: (plan) => readJson<VercelConfig>(plan, VERCEL_CONFIG).outputDirectory,
  addToBuild(plan, command, isRun) {
    const { buildCommand } = readJson<VercelConfig>(plan, VERCEL_CONFIG);
    if (buildCommand && !isRun(buildCommand))
      setJson(plan, VERCEL_CONFIG, ["buildCommand"], `${buildCommand} && ${command}`);
    // Without a command of its own, Vercel runs the build script.
    return Boolean(buildCommand) || isRun("npm run build");
  },
  add({ plan }) {
    addServerModule(plan, VERCEL_FUNCTION, "vercel");
    const { rewrites = [], routes } = readJson<VercelConfig>(plan, VERCEL_CONFIG);
    if (JSON.stringify([rewrites, routes]).includes(DESTINATION)) return;
    // Vercel refuses a config that has both.
    if (routes)
      plan.leave(
        `Put these first in "routes" in ${VERCEL_CONFIG}:`,
        ...SOURCES.map((src) => `${JSON.stringify({ src, dest: DESTINATION })},`),
      );
    // The first match wins, and the site may have a catch-all.
    else
      for (const source of SOURCES.toReversed())
        prependJson(plan, VERCEL_CONFIG, ["rewrites"], { source, destination: DESTINATION });
  },
};
