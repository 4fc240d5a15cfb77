import type { AsyncLocalStorage } from "node:async_hooks";
import type { Socket } from "node:net";
import { cloudflareVisitor, netlifyVisitor, vercelVisitor } from "@blogmcp/adapter-edge/hosting";
import type { HostContext } from "@blogmcp/core";

export type Background = Parameters<typeof cloudflareVisitor>[1];

/**
 * Gives a function that says who sent a request. Astro and Next hide the connection, or take a caller's word for its
 * address. So on a platform this asks the platform, and on Node it follows the connection itself.
 */
export function visitorFinder(): (request: Request, background?: Background) => HostContext {
  const env = globalThis.process?.env ?? {};
  const header = env.CLIENT_IP_HEADER;
  if (header) return ({ headers }) => ({ ip: headers.get(header)?.split(",").at(-1)?.trim(), fromPlatform: true });
  if (globalThis.navigator?.userAgent === "Cloudflare-Workers") return cloudflareVisitor;
  if (env.VERCEL) return vercelVisitor;
  if ("Netlify" in globalThis) return (request) => netlifyVisitor(request, Reflect.get(globalThis, "Netlify").context);

  const sockets = followSockets();
  let isFirst = true;
  return ({ headers }) => {
    const ip = sockets?.getStore()?.remoteAddress;
    // The request that loads this module began before connections were followed, so it counts as the machine's own.
    const isEarly = isFirst && !ip;
    isFirst = false;
    if (isEarly) return { ip: "127.0.0.1", fromPlatform: true };
    // Next writes the peer into this header when there is none, which is no sign of a proxy.
    return { ip, fromPlatform: headers.get("x-forwarded-for") === ip };
  };
}

/** Keeps each HTTP request's socket at hand for the code that answers it. */
function followSockets(): AsyncLocalStorage<Socket> | undefined {
  if (!globalThis.process?.getBuiltinModule) return undefined;
  const sockets = new (process.getBuiltinModule("node:async_hooks").AsyncLocalStorage)<Socket>();
  process
    .getBuiltinModule("node:diagnostics_channel")
    .subscribe("http.server.request.start", (message) => sockets.enterWith((message as { socket: Socket }).socket));
  return sockets;
}
