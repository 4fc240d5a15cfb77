import type { HostContext } from "@blogmcp/core";
import type { Environment } from "./options.js";

// What each platform vouches for. Off that platform, any caller could send these headers.

interface Background {
  waitUntil(work: Promise<unknown>): void;
}

function visitorAt(request: Request, ip: string | null, background?: Partial<Background>): HostContext {
  return {
    ip: ip ?? undefined,
    fromPlatform: true,
    // A platform picks the deployment by this name, so it is one of the owner's.
    origin: new URL(request.url).origin,
    waitUntil: (work) => background?.waitUntil?.(work),
  };
}

export function cloudflareVisitor(request: Request, context?: Background): HostContext {
  return visitorAt(request, request.headers.get("cf-connecting-ip"), context);
}

export function netlifyVisitor(request: Request, context?: Background & { ip: string }): HostContext {
  return visitorAt(request, context?.ip ?? request.headers.get("x-nf-client-connection-ip"), context);
}

/** Where Vercel's runtime keeps the context of the request in hand. */
const VERCEL_CONTEXT = Symbol.for("@vercel/request-context");

export function vercelVisitor(request: Request): HostContext {
  return visitorAt(request, request.headers.get("x-real-ip"), Reflect.get(globalThis, VERCEL_CONTEXT)?.get?.());
}

/** The production domain, since Deployment Protection closes each deployment's own address by default. */
export function vercelAddress({ VERCEL_PROJECT_PRODUCTION_URL: domain }: Environment): string | undefined {
  return domain && `https://${domain}`;
}
