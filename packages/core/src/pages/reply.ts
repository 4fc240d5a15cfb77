import { digest } from "../base/hash.js";
import type { PluginContext } from "../http/plugin.js";

export interface Content {
  type: string;
  /** A function is called only if the body is to be sent. */
  body: string | (() => ReadableStream<Uint8Array>);
  /** Differs whenever the body does. */
  version: string;
}

export function textContent(type: string, body: string): Content {
  return { type, body, version: digest(body) };
}

/** Answers a GET or a HEAD, conditional or not. */
export function reply(
  { requireAuth }: Pick<PluginContext, "requireAuth">,
  request: Request,
  { type, body, version }: Content,
  extraHeaders: Record<string, string> = {},
): Response {
  const etag = `"${version}"`;
  const headers = {
    "content-type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    "cache-control": requireAuth ? "private, no-cache" : "public, max-age=60",
    "x-content-type-options": "nosniff",
    etag,
    ...extraHeaders,
  };
  // The header may be a list, and a proxy that compresses marks the tag as weak.
  const known = request.headers.get("if-none-match");
  if (known === "*" || known?.includes(etag)) return new Response(null, { status: 304, headers });
  if (request.method === "HEAD") return new Response(null, { headers });
  return new Response(typeof body === "string" ? body : body(), { headers });
}
