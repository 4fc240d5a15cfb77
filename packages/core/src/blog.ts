import type { Server } from "@modelcontextprotocol/server";
import { createOwner } from "./base/errors.js";
import { type Catalogue, hiddenOf } from "./catalogue/catalogue.js";
import type { Item, Site } from "./catalogue/item.js";
import { allItems } from "./catalogue/tables.js";
import type { PluginContext } from "./http/plugin.js";
import { createRouter, type Handler } from "./http/router.js";
import { createLibrary } from "./library/library.js";
import { createGuard } from "./limits/guard.js";
import type { HostContext } from "./limits/host.js";
import { itemsOf } from "./limits/list.js";
import { mcpRoute } from "./mcp/endpoint.js";
import { registerTools, type ToolHost } from "./mcp/register.js";
import { serverFactory } from "./mcp/server.js";
import { type BlogOptions, checkOptions, mountOf } from "./options.js";
import { type Summary, summarise } from "./render/summary.js";
import type { Hidden } from "./source/contract.js";
import { TOOLS } from "./tools/all.js";
import { createBlogReader } from "./tools/reader.js";
import { rehearse } from "./tools/rehearsal.js";
import { checkTools, describeTool } from "./tools/tool.js";

/** What the owner may know of the content. It names hidden files, so never show it to readers. */
export interface Inventory {
  site: Site;
  published: (Summary & { kind: Item["kind"] })[];
  hidden: Hidden[];
  /** The next scheduled entry. */
  nextDue?: Catalogue["nextDue"];
}

/** How many entries are published, and how many are not. */
export interface Overview {
  site: Site;
  posts: number;
  pages: number;
  hidden: number;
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
  /** Like `check`, but gives only the site and the counts, which costs nothing for each entry of a snapshot. */
  overview(): Promise<Overview>;
  /** Does ahead of time what the first search would have to. */
  warm(): Promise<void>;
  /** Compiles the code of a first conversation, with no I/O or timer. For a host whose start-up is free. */
  rehearse(): Promise<void>;
  /** Stops watching the source and flushes what plugins hold. */
  close(): Promise<void>;
}

const ADVICE =
  "To answer a question, call search_content with the words that a post would use, and alternatives for other wordings. " +
  "Its passages usually hold the answer: read on with get_post only if they fall short. " +
  "If it reports unmatched words or weak matches, the blog may not cover the subject, so say that. Cite the URL of what you use.";

/**
 * Makes a blog's server. Nothing is read until the first request.
 *
 * @example
 * const blog = createBlogMcp({ url: "https://example.com", source: markdown("content") });
 * export default { fetch: (request) => blog.fetch(request) };
 */
export function createBlogMcp(options: BlogOptions): Blog {
  checkOptions(options);
  const { instructions } = options;
  const tools = checkTools([...TOOLS, ...(options.tools ?? [])]);
  const library = createLibrary(options, createOwner(options));
  const context: PluginContext = {
    library,
    blog: createBlogReader(library),
    ...mountOf(options),
    instructions,
    requireAuth: Boolean(options.requireAuth),
    hasKeys: itemsOf(options.apiKeys).length > 0,
    countsUsage: Boolean(options.plugins?.some(({ id }) => id === "usage")),
    apiKeys: options.apiKeys,
  };
  const plugins = (options.plugins ?? []).map((plugin) => plugin(context));
  const createServer = serverFactory(
    library,
    { tools, advice: ADVICE, instructions, complete: true },
    context.requireAuth,
  );
  const router = createRouter({
    ...context,
    routes: [...plugins.flatMap(({ routes }) => routes ?? []), { ...mcpRoute("/mcp", createServer), name: "mcp" }],
    guard: createGuard(options, library.owner),
    answerOAuthProbes: options.answerOAuthProbes ?? true,
    onCall(call, visit) {
      for (const plugin of plugins) plugin.onCall?.(call, visit);
    },
  });

  return {
    ...router,
    register: (server) => registerTools(server, tools, library),
    createServer: () => createServer(() => {}),
    async check() {
      const { index, catalogue } = await library.load();
      const published = (await allItems(index)).map((item) => ({ ...summarise(item), kind: item.kind }));
      const due = catalogue?.nextDue;
      return {
        site: index.site,
        published,
        hidden: catalogue ? hiddenOf(catalogue) : [],
        ...(due && { nextDue: due }),
      };
    },
    async overview() {
      const { index, catalogue } = await library.load();
      const hidden = catalogue ? hiddenOf(catalogue).length : 0;
      return { site: index.site, posts: index.posts, pages: index.size - index.posts, hidden };
    },
    async warm() {
      const index = await library.index();
      await Promise.all([index.analysers(), index.ownSearch ? undefined : index.terms()]);
    },
    async rehearse() {
      createServer(() => {});
      for (const tool of tools) describeTool(tool, "");
      await rehearse();
    },
    async close() {
      library.close();
      await Promise.all(plugins.map((plugin) => plugin.close?.()));
    },
  };
}
