import http from "node:http";
import { buffer } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";

export const API_KEY = "reader-key-0123456789abcdef";
export const ADMIN_KEY = "owner-key-0123456789abcdef";

let visitors = 0;

/** An address that has not called yet, in the headers from which each host or its stand-in takes it. */
export function newVisitor(address = `198.51.100.${++visitors}`) {
  return { "cf-connecting-ip": address, "x-visitor": address };
}

/** The official client, in either era of the protocol. `call` gives a tool's result, and rejects on an error. */
export async function connect(endpoint, era = "legacy") {
  const mode = era === "modern" ? { pin: "2026-07-28" } : "legacy";
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(endpoint), { requestInit: { headers: newVisitor() } }),
  );
  onTestFinished(() => client.close());
  // From here on, the client checks each result against its tool's output schema.
  await client.listTools();

  async function call(name, args = {}) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
    if (isError) throw new Error(content[0].text);
    return structuredContent ?? content[0].text;
  }
  return { client, call };
}

export async function ping(origin, headers, count = 1) {
  const messages = Array.from({ length: count }, (_, id) => ({ jsonrpc: "2.0", id, method: "ping" }));
  const response = await fetch(`${origin}/mcp`, {
    method: "POST",
    // workerd closes an idle connection, which a request could be about to use.
    headers: { "content-type": "application/json", connection: "close", ...headers },
    body: JSON.stringify(count === 1 ? messages[0] : messages),
  });
  await response.arrayBuffer();
  return response;
}

/** Sends batches of ten until one is refused. Gives how many messages got through, and the refusal. */
export async function exhaust(origin, headers) {
  for (let allowed = 0; allowed < 5000; allowed += 10) {
    const response = await ping(origin, headers, 10);
    if (!response.ok) return { allowed, refusal: response };
  }
  throw new Error("Nothing was refused.");
}

/** Gets a path exactly as it is written, which `fetch` would tidy, and follows redirects on the same server. */
export async function getRaw(origin, path, headers = {}, hops = 5) {
  const response = await new Promise((resolve, reject) =>
    http.get(origin, { path, headers, agent: false }, resolve).on("error", reject),
  );
  const body = await buffer(response);
  const { location } = response.headers;
  if (!location || hops === 0) return { status: response.statusCode, body };
  const target = new URL(location, origin);
  return getRaw(origin, target.pathname + target.search, headers, hops - 1);
}
