import { configFileOf } from "../frameworks.js";
import type { Plan } from "../plan.js";
import type { Site } from "../site.js";
import {
  assetsConfig,
  SNAPSHOT,
  WORKER,
  workerBesideSite,
  workerConfig,
  workerWithSite,
  workerWithSnapshot,
} from "./cloudflare.js";
import { convex, hostingOf } from "./convex.js";
import type { Host } from "./host.js";
import { EDGE_FUNCTION, netlify, netlifyWithConvex } from "./netlify.js";
import { bun, deno, express, framework, SERVER } from "./servers.js";
import { vercel } from "./vercel.js";

/** By the name that the command takes. */
export const HOSTS = {
  cloudflare: workerBesideSite,
  "cloudflare-static": workerWithSite,
  "cloudflare-large": workerWithSnapshot,
  netlify,
  "netlify-convex": netlifyWithConvex,
  vercel,
  convex,
  deno,
  bun,
  next: framework,
  astro: framework,
  express,
} satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

const ASTRO_ADAPTERS = ["node", "vercel", "netlify", "cloudflare"];

/** The framework, if it runs a server in which routes can be mounted. */
function serverOf(site: Site, plan: Plan): HostName | undefined {
  const config = plan.read(configFileOf(site) ?? "") ?? "";
  if (site.generator === "next") return /^[^/\n]*\boutput:\s*["']export["']/m.test(config) ? undefined : "next";
  if (site.generator === "astro")
    return ASTRO_ADAPTERS.some((name) => site.uses(`@astrojs/${name}`)) ? "astro" : undefined;
  return site.uses("express") && !site.generator ? "express" : undefined;
}

/** The host that an earlier run set up apart from the site's own. */
function chosenBefore(site: Site, plan: Plan): HostName | undefined {
  // Version 0.1 wrote this function even for a site that Netlify does not serve.
  const isUnused = plan.read(EDGE_FUNCTION)?.includes("@blogmcp/") && hostingOf(site, plan) === "convex";
  if (site.has(EDGE_FUNCTION) && !isUnused) return "netlify-convex";
  if (site.has(SERVER)) return /\/bun["']/.test(plan.read(SERVER) ?? "") ? "bun" : "deno";
  if (!site.has(WORKER)) return undefined;
  const assets = workerConfig(plan)?.assets?.directory;
  return assets === undefined ? "cloudflare" : assets === SNAPSHOT ? "cloudflare-large" : "cloudflare-static";
}

/** A site whose host runs no code, or is not known, gets a Worker beside it. */
export function chooseHost(site: Site, plan: Plan, isOnPages: boolean): HostName {
  const before = chosenBefore(site, plan);
  if (before) return before;
  if (site.generator === "markdown-site") return hostingOf(site, plan) === "netlify" ? "netlify-convex" : "convex";
  // GitHub's workflow makes a Next site static, whatever its config says.
  if (isOnPages) return "cloudflare";
  const server = serverOf(site, plan);
  if (server) return server;
  if (["netlify.toml", ".netlify", "netlify"].some(site.has)) return "netlify";
  if (["vercel.json", ".vercel"].some(site.has)) return "vercel";
  if (assetsConfig(plan)) return "cloudflare-static";
  return ["deno.json", "deno.jsonc"].some(site.has) ? "deno" : "cloudflare";
}

/** Refuses a host that was asked for by name and cannot serve this site. */
export function expectFit(name: string, site: Site, plan: Plan): HostName {
  if (!Object.hasOwn(HOSTS, name))
    throw new Error(`${name} is an example for an empty folder. In a site, name the posts with --source.`);
  if (["next", "astro", "express"].includes(name) && serverOf(site, plan) !== name)
    throw new Error(`This site runs no ${name} server. Leave "${name}" out, or name an empty folder.`);
  const before = chosenBefore(site, plan);
  if (before && before !== name && site.has(WORKER) && name.startsWith("cloudflare"))
    throw new Error(`The site is set up for ${before}. Delete ${WORKER} and its wrangler config first.`);
  return name as HostName;
}
