import { type BlogOptions, type ContentSource, publishedIndex } from "@blogmcp/core";
import { pages } from "@blogmcp/core/pages";
import type { Environment, HostOptions } from "./options.js";

/** How a host reaches the site that it serves. */
export interface OwnSite {
  /** Its index, where the host can read that without the network. */
  index?: ContentSource;
  /** Its address, as the platform gives it. A request's `Host` never chooses what is fetched. */
  address?: string;
  /** The most posts that one call may read, where the host limits how much a request fetches. */
  readLimit?: number;
}

/** Fills in what the owner left out, in the same way on every host. */
export function withDefaults(given: HostOptions, env: Environment, own: OwnSite = {}): BlogOptions {
  const { site, source, pages: hasPages = true, ...options } = withoutBuildSettings(given);
  return {
    apiKeys: env.MCP_API_KEY,
    trustProxy: env.TRUST_PROXY,
    ...options,
    source: (site ? undefined : (source ?? own.index)) ?? indexAt(site || options.url || own.address, own.readLimit),
    plugins: [...(options.plugins ?? []), ...(hasPages ? [pages()] : [])],
  };
}

/** A host may be given all of blogmcp.config.mjs, which also tells the build where the content is. */
function withoutBuildSettings(given: HostOptions): HostOptions {
  const isForBuild = (name: string, value: unknown): boolean =>
    ["built", "generator", "prefix", "series"].includes(name) || (name === "source" && typeof value === "string");
  return Object.fromEntries(Object.entries(given).filter(([name, value]) => !isForBuild(name, value)));
}

function indexAt(site: string | undefined, readLimit?: number): ContentSource {
  if (site) return publishedIndex(site, { readLimit });
  throw new Error(
    `blogmcp() needs the site's address, as in blogmcp({ site: "https://example.com" }), or a \`source\`.`,
  );
}
