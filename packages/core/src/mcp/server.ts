import { type Tool as ListedTool, ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import { oneLine } from "../base/text.js";
import { VERSION } from "../base/version.js";
import type { Report } from "../http/plugin.js";
import type { Library } from "../library/library.js";
import { callTool } from "../tools/call.js";
import { describeTool, type Tool } from "../tools/tool.js";
import { addPromptsAndResources } from "./prompts-and-resources.js";

/** What one MCP endpoint offers. */
export interface Offer {
  tools: Tool[];
  /** Tells a model how to use these tools. It follows a line on what the blog is. */
  advice: string;
  /** The owner's own words, which come last. */
  instructions?: string;
  /** Whether it also has the prompts and resources. */
  complete: boolean;
}

/** `method` is that of the only request that the server will get, where that is known. */
export type ServerFactory = (report: Report, method?: string) => Server;

export function siteName(library: Library): string {
  const { name, url } = library.knownSite();
  return name || (url && new URL(url).host) || "this blog";
}

/** Short enough that the advice after it survives the 2,048 characters at which Claude Code cuts. */
function introduce(library: Library): string {
  const { url, description } = library.knownSite();
  const about = description ? ` It says of itself: ${oneLine(description, 500)}` : "";
  return `Read-only access to what ${oneLine(siteName(library), 100)} has published${url ? ` at ${url}` : ""}.${about}`;
}

/** HTTP takes a new server for each request, so everything costly is made once, out here. */
export function serverFactory(library: Library, offer: Offer, isPrivate: boolean): ServerFactory {
  const { tools, advice, complete } = offer;
  const hint = { ttlMs: 60_000, cacheScope: isPrivate ? "private" : "public" } as const;
  const cacheHints = {
    "server/discover": hint,
    "tools/list": hint,
    "prompts/list": hint,
    "resources/list": hint,
    "resources/templates/list": hint,
    "resources/read": hint,
  };
  // No `listChanged`: clients would hold a stream open for it, which serverless hosts bill for.
  const capabilities = { tools: {}, ...(complete && { prompts: {}, resources: {}, completions: {} }) };
  let listed: { site: string; tools: ListedTool[] } | undefined;

  function listTools(site: string): ListedTool[] {
    if (listed?.site !== site) listed = { site, tools: tools.map((tool) => describeTool(tool, site) as ListedTool) };
    return listed.tools;
  }

  return (report, method) => {
    const site = siteName(library);
    const instructions = [introduce(library), advice, offer.instructions].filter(Boolean).join("\n");
    const server = new Server(
      { name: "blogmcp", title: site, version: VERSION },
      { capabilities, instructions, cacheHints },
    );

    server.setRequestHandler("tools/list", () => ({ tools: listTools(site) }));
    server.setRequestHandler("tools/call", async ({ params }) => {
      const tool = tools.find(({ name }) => name === params.name);
      if (!tool) {
        report({ kind: "tool", name: "other", outcome: "error" });
        throw new ProtocolError(
          ProtocolErrorCode.InvalidParams,
          `Unknown tool. Use: ${tools.map(({ name }) => name).join(", ")}.`,
        );
      }
      const { result, details } = await callTool(tool, params.arguments, library);
      report({ kind: "tool", name: tool.name, ...details, outcome: result.isError ? "error" : "ok" });
      return result;
    });
    if (complete && method !== "tools/call") addPromptsAndResources(server, library, report);
    return server;
  };
}
