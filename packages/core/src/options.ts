import { baseUrl } from "./base/addresses.js";
import type { OwnerOptions } from "./base/errors.js";
import type { Plugin, PluginContext } from "./http/plugin.js";
import type { ContentOptions } from "./library/library.js";
import type { GuardOptions } from "./limits/guard.js";
import { nearestNames } from "./search/nearest.js";
import type { Tool } from "./tools/tool.js";

export interface BlogOptions extends ContentOptions, GuardOptions, OwnerOptions {
  /** Tools of your own, from `defineTool`. */
  tools?: Tool[];
  /** What you want every assistant to know, in at most 1,000 characters. */
  instructions?: string;
  /** Optional parts, from `blogmcp/pages`, `blogmcp/usage` or `definePlugin`. */
  plugins?: Plugin[];
  /** The path that all routes lie below, such as `/blog`. */
  basePath?: string;
  /** This server's own public address, where it is not the site's. It also opens a loopback server to every origin. */
  publicUrl?: string;
  /** Answer `/.well-known/oauth-*` with 404. Turn it off if the site has OAuth of its own. Default: true. */
  answerOAuthProbes?: boolean;
}

const OPTION_NAMES = Object.keys({
  source: 0,
  name: 0,
  url: 0,
  fallbackUrl: 0,
  description: 0,
  language: 0,
  languages: 0,
  exclude: 0,
  cacheSeconds: 0,
  tools: 0,
  instructions: 0,
  plugins: 0,
  basePath: 0,
  publicUrl: 0,
  answerOAuthProbes: 0,
  rateLimit: 0,
  apiKeys: 0,
  requireAuth: 0,
  trustProxy: 0,
  onError: 0,
  onWarning: 0,
} satisfies Record<keyof BlogOptions, 0>);

/** Clients cut a server's instructions at about twice this, and ours come first. */
const MAX_INSTRUCTIONS = 1000;

/** A mistyped `exclude` or `requireAuth` would otherwise serve what the owner meant to keep back. */
export function checkOptions(options: BlogOptions): void {
  for (const [name, value] of Object.entries(options ?? {})) {
    if (value === undefined || OPTION_NAMES.includes(name)) continue;
    const [near] = nearestNames(
      name.toLowerCase(),
      OPTION_NAMES.map((known) => known.toLowerCase()),
    );
    const help =
      near === undefined ? `The options are: ${OPTION_NAMES.join(", ")}.` : `Did you mean \`${OPTION_NAMES[near]}\`?`;
    throw new Error(`blogmcp has no option \`${name}\`. ${help}`);
  }
  const { instructions = "", tools = [], plugins = [] } = options ?? {};
  if (typeof instructions !== "string" || instructions.length > MAX_INSTRUCTIONS) {
    throw new Error("`instructions` must be text of at most 1,000 characters.");
  }
  if (!Array.isArray(tools)) throw new Error("`tools` must be a list of tools from defineTool().");
  if (!Array.isArray(plugins) || plugins.some((plugin) => typeof plugin !== "function")) {
    throw new Error("`plugins` must be a list of plugins, such as [pages()].");
  }
}

/**
 * Only gives a config file its types.
 *
 * @example
 * export default defineConfig({ url: "https://example.com", exclude: ["/diary/**"] });
 */
export function defineConfig<Config extends Partial<BlogOptions>>(config: Config): Config {
  return config;
}

/** Where the routes lie. People often give the endpoint's address as `publicUrl`, so its path is taken off. */
export function mountOf(
  options: Pick<BlogOptions, "basePath" | "publicUrl">,
): Pick<PluginContext, "basePath" | "publicUrl"> {
  const basePath = `/${options.basePath ?? ""}/`.replace(/\/+/g, "/").slice(0, -1);
  if (!options.publicUrl) return { basePath };
  const given = baseUrl(options.publicUrl, "`publicUrl` (--public-url)");
  const ending = [`${basePath}/mcp`, "/mcp"].find((each) => new URL(given).pathname.endsWith(each));
  return { basePath, publicUrl: ending ? given.slice(0, -ending.length) : given };
}
