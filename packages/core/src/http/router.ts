import { isReaderError, readerMessage } from "../base/errors.js";
import { isRpcError, notFound, rpcError } from "../base/replies.js";
import type { Guard } from "../limits/guard.js";
import type { HostContext } from "../limits/host.js";
import { isFromPerson, noticeFor } from "./notices.js";
import { CORS_HEADERS, guardLoopback, preflight } from "./origins.js";
import type { Call, PluginContext, Route, Visit } from "./plugin.js";

export type Handler = (request: Request, host?: HostContext) => Promise<Response | undefined>;

export interface Router {
  handle: Handler;
  /** Also answers the paths that are not ours. */
  fetch(request: Request, host?: HostContext): Promise<Response>;
}

export interface RouterOptions extends PluginContext {
  routes: Route[];
  guard: Guard;
  answerOAuthProbes: boolean;
  onCall(call: Call, visit: Visit): void;
}

/** Takes a request past the origin check, the key and the limit to its route. Other paths cost nothing. */
export function createRouter(options: RouterOptions): Router {
  const { routes, guard, library, basePath, publicUrl, onCall } = options;

  async function respond(
    route: Route,
    request: Request,
    host: HostContext,
    path: string,
    headers: Record<string, string>,
  ): Promise<Response | undefined> {
    if (request.method === "OPTIONS") return preflight();
    const { caller, charge, chargeUpTo, limit } = guard(request, host, headers);
    function counted(refusal: Response | undefined): Response | undefined {
      const outcome = refusal?.status === 401 ? "unauthorized" : "limited";
      if (refusal) visit.report({ kind: "route", name: route.name ?? "other", outcome });
      return refusal;
    }
    const visit: Visit = {
      request,
      host,
      path,
      caller,
      charge: (cost) => charge(cost).then(counted),
      chargeUpTo: (cost) => chargeUpTo(cost).then(counted),
      limit,
      report: (call) => onCall(call, visit),
    };
    return (route.free ? undefined : await visit.charge(1)) ?? route.respond(visit);
  }

  /** The relative address of /ai, which holds behind any proxy. */
  function aiPageFrom(request: Request): string | undefined {
    if (!routes.some((route) => route.matches("/ai", request))) return undefined;
    const { pathname } = new URL(request.url);
    const [from, to] = pathname.startsWith(`${basePath}/`)
      ? [pathname.slice(basePath.length), ""]
      : [pathname, basePath];
    return `.${"/..".repeat(from.split("/").length - 2)}${to}/ai`;
  }

  /** Refusals are written as JSON-RPC, for assistants. A person gets a page. */
  function forCaller(request: Request, response: Response): Response {
    return isRpcError(response) && isFromPerson(request) ? noticeFor(response, aiPageFrom(request)) : response;
  }

  const handle: Handler = async (request, host = {}) => {
    const { pathname } = new URL(request.url);
    // A site's catch-all page at these paths makes Claude's connector believe that it has to sign in.
    if (options.answerOAuthProbes && pathname.startsWith("/.well-known/oauth-"))
      return withHeaders(notFound(), CORS_HEADERS);
    if (!pathname.startsWith(`${basePath}/`)) return undefined;
    const path = pathname.slice(basePath.length);
    const route = routes.find((each) => each.matches(path, request));
    if (!route) return undefined;

    const forbidden = host.loopback && guardLoopback(request, library.knownSite().url, publicUrl);
    if (forbidden) return forCaller(request, forbidden);
    const headers = { ...CORS_HEADERS };
    const response = await respond(route, request, host, path, headers).catch((error) =>
      rpcError(isReaderError(error) ? 503 : 500, readerMessage(error, library.owner), -32603),
    );
    return response && forCaller(request, withHeaders(response, headers));
  };

  function answerElsewhere(request: Request): Response {
    if (!isFromPerson(request)) return notFound();
    const location = aiPageFrom(request);
    const isRoot = ["/", basePath, `${basePath}/`].includes(new URL(request.url).pathname);
    return isRoot && location
      ? new Response(null, { status: 302, headers: { location } })
      : noticeFor(notFound(), location);
  }

  return { handle, fetch: async (request, host) => (await handle(request, host)) ?? answerElsewhere(request) };
}

function withHeaders(response: Response, headers: Record<string, string>): Response {
  try {
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    return response;
  } catch {
    // The headers of a redirect, or of a fetched response, cannot be changed.
    const copy = new Response(response.body, response);
    for (const [name, value] of Object.entries(headers)) copy.headers.set(name, value);
    return copy;
  }
}
