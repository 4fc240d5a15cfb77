import type { Server } from "@modelcontextprotocol/server";
import { createOwner, type OwnerOptions } from "./base/errors.js";
import { notFound } from "./base/replies.js";
import { baseUrl } from "./content/catalogue.js";
import type { Item, Site } from "./content/item.js";
import { type ContentOptions, createLibrary } from "./content/library.js";
import type { Plugin, PluginContext } from "./http/plugin.js";
import { createRouter, type Handler } from "./http/router.js";
import { createGuard, type GuardOptions } from "./limits/guard.js";
import type { HostContext } from "./limits/host.js";
import { itemsOf } from "./limits/list.js";
import { mcpRoute } from "./mcp/endpoint.js";
import { registerTools, type ToolHost } from "./mcp/register.js";
import { serverFactory } from "./mcp/server.js";
import { type Summary, summarise } from "./render/summary.js";
import type { Hidden } from "./source/contract.js";
import { TOOLS } from "./tools/all.js";

export interface BlogOptions extends ContentOptions, GuardOptions, OwnerOptions {
  /** Optional parts, from `@blogmcp/core/pages` and `@blogmcp/core/usage`. */
  plugins?: Plugin[];
  /** The path that all routes lie below, such as `/blog`. */
  basePath?: string;
  /** This server's own public address, where it is not the site's. It also opens a loopback server to every origin. */
  publicUrl?: string;
  /** Answer `/.well-known/oauth-*` with 404. Turn it off if the site has OAuth of its own. Default: true. */
  answerOAuthProbes?: boolean;
}

/** What the owner may know of the content. It names hidden files, so never show it to readers. */
export interface Inventory {
  site: Site;
  published: (Summary & { kind: Item["kind"] })[];
  hidden: Hidden[];
}

export interface Blog {
  /** Answers any request, with 404 for a route that is not ours. */
  fetch(request: Request, host?: HostContext): Promise<Response>;
  /** Like `fetch`, but gives `undefined` for a route that is not ours, so that the site can answer. */
  handle: Handler;
  /** Adds the tools to an MCP server that you already have. */
  register(server: ToolHost): void;
  /** A new SDK server with everything on it, for a transport other than HTTP. */
  createServer(): Server;
  /** Loads the list now. Rejects with the source's own error. */
  check(): Promise<Inventory>;
  /** Does ahead of time what the first search would have to. */
  warm(): Promise<void>;
  /** Stops watching the source and flushes what plugins hold. */
  close(): Promise<void>;
}

const ADVICE =
  "To answer a question, call search_content, then get_post with the best hit's slug and section. " +
  "Read a whole post only when the section is not enough. Cite the URL of what you use. " +
  "get_homepage gives an overview, and list_series the reading order of a series.";

/** Only gives a config file its types. */
export function defineConfig<Config extends Partial<BlogOptions>>(config: Config): Config {
  return config;
}

export function createBlogMcp(options: BlogOptions): Blog {
  const library = createLibrary(options, createOwner(options));
  const context: PluginContext = {
    library,
    ...mountOf(options),
    requireAuth: Boolean(options.requireAuth),
    hasKeys: itemsOf(options.apiKeys).length > 0,
    countsUsage: Boolean(options.plugins?.some(({ id }) => id === "usage")),
    apiKeys: options.apiKeys,
  };
  const plugins = (options.plugins ?? []).map((plugin) => plugin(context));
  const createServer = serverFactory(library, { tools: TOOLS, advice: ADVICE, complete: true }, context.requireAuth);
  const handle = createRouter({
    ...context,
    routes: [...plugins.flatMap(({ routes }) => routes ?? []), { ...mcpRoute("/mcp", createServer), name: "mcp" }],
    guard: createGuard(options, library.owner),
    answerOAuthProbes: options.answerOAuthProbes ?? true,
    onCall(call, visit) {
      for (const plugin of plugins) plugin.onCall?.(call, visit);
    },
  });

  return {
    handle,
    fetch: async (request, host) => (await handle(request, host)) ?? notFound(),
    register: (server) => registerTools(server, TOOLS, library),
    createServer: () => createServer(() => {}),
    async check() {
      const { site, items, listing, rejected, withheld } = await library.load();
      const published = items.map((item) => ({ ...summarise(item), kind: item.kind }));
      return { site, published, hidden: [...(listing.hidden ?? []), ...withheld, ...rejected] };
    },
    warm: async () => library.warm(await library.catalogue()),
    async close() {
      library.close();
      await Promise.all(plugins.map((plugin) => plugin.close?.()));
    },
  };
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
