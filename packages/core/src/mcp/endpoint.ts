import {
  createMcpHandler,
  isJsonContentType,
  isLegacyRequest,
  readRequestBody,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { rpcError } from "../base/replies.js";
import type { Route, Visit } from "../http/plugin.js";
import type { ServerFactory } from "./server.js";

const MAX_BODY = 64 * 1024;
const MAX_BATCH = 10;
const ACCEPT = "application/json, text/event-stream";

/** Stateless Streamable HTTP with plain JSON replies, in both protocol eras. */
export function mcpRoute(path: string, createServer: ServerFactory): Route {
  const servers = new WeakMap<Request, Server>();
  const modern = createMcpHandler(({ requestInfo }) => servers.get(requestInfo as Request) as Server, {
    legacy: "reject",
    responseMode: "json",
    logger: {},
  });

  async function respond(visit: Visit): Promise<Response> {
    const { request } = visit;
    if (request.method !== "POST") return notAllowed();
    if (!isJsonContentType(request.headers.get("content-type"))) {
      return rpcError(415, "Send the request as Content-Type: application/json.");
    }
    let body: unknown;
    try {
      const text = await readBody(request);
      if (text === undefined) return rpcError(413, "The request body is over the limit of 64 KiB.");
      body = JSON.parse(text);
    } catch {
      return rpcError(400, "Parse error: the request body is not valid JSON.", -32700);
    }
    if (Array.isArray(body) && body.length > 1) {
      if (body.length > MAX_BATCH) return rpcError(400, `A batch holds at most ${MAX_BATCH} messages.`, -32600);
      const refusal = await visit.charge(body.length - 1);
      if (refusal) return refusal;
    }

    visit.message = body;
    const server = createServer(visit.report, (body as { method?: string } | null)?.method);
    if (await isLegacyRequest(request, body)) return serveLegacy(server, request, body);
    servers.set(request, server);
    return modern.fetch(request, { parsedBody: body });
  }

  return { matches: (requested) => requested === path || requested === `${path}/`, respond };
}

/** The SDK's own route for the 2025 era answers only as an event stream, and only to a client that accepts both forms. */
async function serveLegacy(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  // A batch that cancelled one of its own requests would never be answered.
  server.removeNotificationHandler("notifications/cancelled");
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  if (request.headers.get("accept") === ACCEPT) return transport.handleRequest(request, { parsedBody });
  const headers = new Headers(request.headers);
  headers.set("accept", ACCEPT);
  return transport.handleRequest(new Request(request.url, { method: "POST", headers }), { parsedBody });
}

/** The body, or `undefined` if it is too large. One of declared length is read at once, which spares a stream. */
async function readBody(request: Request): Promise<string | undefined> {
  const declared = Number(request.headers.get("content-length"));
  if (declared > 0 && declared <= MAX_BODY) {
    const text = await request.text();
    return text.length <= MAX_BODY ? text : undefined;
  }
  const body = await readRequestBody(request, MAX_BODY);
  return body.tooLarge ? undefined : body.text;
}

function notAllowed(): Response {
  const response = rpcError(405, "This is an MCP endpoint, which answers POST. Add its address to your assistant.");
  response.headers.set("allow", "POST, OPTIONS");
  return response;
}
