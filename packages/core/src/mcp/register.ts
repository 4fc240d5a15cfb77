import * as z from "zod";
import type { Library } from "../library/library.js";
import { callTool } from "../tools/call.js";
import { describeTool, type Tool } from "../tools/tool.js";
import { siteName } from "./server.js";

/** An `McpServer` from `@modelcontextprotocol/server` or `@modelcontextprotocol/sdk`. */
export interface ToolHost {
  registerTool(name: string, config: never, handler: never): unknown;
}

export function registerTools(host: ToolHost, tools: Tool[], library: Library): void {
  // Only the older SDK has `tool()`. It labels output schemas draft-07, for which some clients refuse the tool.
  const isOlderSdk = "tool" in host;
  for (const tool of tools) {
    const { name, inputSchema, outputSchema, ...about } = describeTool(tool, siteName(library));
    const config = {
      ...about,
      inputSchema: listedAs(inputSchema),
      outputSchema: outputSchema && !isOlderSdk ? listedAs(outputSchema) : undefined,
    };
    const handler = async (args: Record<string, unknown>): Promise<unknown> =>
      (await callTool(tool, args, library)).result;
    host.registerTool(name, config as never, handler as never);
  }
}

/** A schema that the SDK lists as `json` but that lets anything through, so that `callTool` words the errors. */
function listedAs(json: object): z.ZodObject {
  return z.looseObject({}).meta({ ...json });
}
