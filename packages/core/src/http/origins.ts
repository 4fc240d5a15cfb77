import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";
import { rpcError } from "../base/replies.js";

export const CORS_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers":
    "ETag, Retry-After, WWW-Authenticate, X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset",
};

export function preflight(): Response {
  const headers = {
    "access-control-allow-methods": "GET, HEAD, POST, DELETE, OPTIONS",
    // The wildcard does not cover Authorization. The MCP headers are named for clients that do not know the wildcard.
    "access-control-allow-headers": "Authorization, Content-Type, MCP-Protocol-Version, Mcp-Method, Mcp-Name, *",
    "access-control-max-age": "86400",
  };
  return new Response(null, { status: 204, headers });
}

export const LOOPBACK_HOST = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])(:\d+)?$/;

/** Keeps web pages from reaching a server on the owner's own machine, directly or by DNS rebinding. */
export function guardLoopback(request: Request, siteUrl?: string, publicUrl?: string): Response | undefined {
  const host = request.headers.get("host") ?? new URL(request.url).host;
  const origin = request.headers.get("origin");
  if (!origin && LOOPBACK_HOST.test(host)) return undefined;

  const own = [siteUrl, publicUrl].flatMap((url) => (url ? new URL(url).hostname : []));
  const allowed = [...localhostAllowedHostnames(), ...own];
  const isOwnHost = LOOPBACK_HOST.test(host) || validateHostHeader(host, allowed).ok;
  if (isOwnHost && (publicUrl || validateOriginHeader(origin, allowed).ok)) return undefined;
  return rpcError(
    403,
    `This server is local, and refuses that ${isOwnHost ? "Origin" : "Host"}. Its owner can open it with --public-url.`,
  );
}
