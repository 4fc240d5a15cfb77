// The least that an MCP server on the SDK can be: two tools, which do no work.
import { McpServer, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import * as z from "zod";

const TOOLS = { search_content: z.object({ query: z.string() }), get_post: z.object({ slug: z.string() }) };

export async function answer(request) {
  const server = new McpServer({ name: "sdk-only", version: "1" });
  for (const [name, inputSchema] of Object.entries(TOOLS))
    server.registerTool(name, { inputSchema }, () => ({ content: [{ type: "text", text: name }] }));
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request);
}
