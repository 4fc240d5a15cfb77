import type { IncomingMessage, ServerResponse } from "node:http";
import type { Server } from "node:net";
import type { Blog } from "@blogmcp/core";
import { getRequestListener } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";

export type NodeHandler = (request: IncomingMessage, response: ServerResponse, next?: () => void) => void;

export interface NodeHandlerOptions {
  /** Swaps the global `Request` and `Response` for lighter ones, which is faster. For a process that is all yours. */
  replaceGlobals?: boolean;
}

/** What Express and its body parsers add to a request. */
interface ExpressRequest extends IncomingMessage {
  originalUrl?: string;
  body?: unknown;
  rawBody?: unknown;
}

/** A `node:http` listener that is also Express middleware: given `next`, it passes on the routes that are not ours. */
export function toNodeHandler(blog: Blog, { replaceGlobals = false }: NodeHandlerOptions = {}): NodeHandler {
  return (incoming: ExpressRequest, outgoing, next) => {
    const host = { ip: incoming.socket.remoteAddress, loopback: listensOnLoopback(incoming) };
    const { url, rawBody } = incoming;

    function passOn(): Response {
      Object.assign(incoming, { url, rawBody });
      next?.();
      return RESPONSE_ALREADY_SENT;
    }

    async function respond(request: Request): Promise<Response> {
      return next ? ((await blog.handle(request, host)) ?? passOn()) : blog.fetch(request, host);
    }

    // Express cuts the mount path off `url`, but our routes lie below `basePath`.
    incoming.url = incoming.originalUrl ?? url;
    if (incoming.readableEnded && incoming.body !== undefined) incoming.rawBody = toBytes(incoming.body);
    getRequestListener(respond, {
      overrideGlobalObjects: replaceGlobals,
      hostname: "localhost",
      // What is no web `Request`, such as `OPTIONS *`, is not for us either.
      errorHandler: next && passOn,
    })(incoming, outgoing);
  };
}

/** A body that a parser has already taken from the stream. */
function toBytes(body: unknown): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
}

const loopbackServers = new WeakMap<Server, boolean>();

function listensOnLoopback({ socket }: IncomingMessage): boolean {
  const { server } = socket;
  if (!server) return false;
  if (!loopbackServers.has(server)) {
    const bound = server.address();
    loopbackServers.set(server, typeof bound === "object" && /^(127\.|::1$|::ffff:127\.)/.test(bound?.address ?? ""));
  }
  return loopbackServers.get(server) === true;
}
