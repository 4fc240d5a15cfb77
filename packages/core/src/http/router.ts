import { isReaderError, readerMessage } from "../base/errors.js";
import { notFound, rpcError } from "../base/replies.js";
import type { Guard } from "../limits/guard.js";
import type { HostContext } from "../limits/host.js";
import { CORS_HEADERS, guardLoopback, preflight } from "./origins.js";
import type { Call, PluginContext, Route, Visit } from "./plugin.js";

export type Handler = (request: Request, host?: HostContext) => Promise<Response | undefined>;

export interface RouterOptions extends PluginContext {
  routes: Route[];
  guard: Guard;
  answerOAuthProbes: boolean;
  onCall(call: Call, visit: Visit): void;
}

/** Takes a request past the origin check, the key and the limit to its route. Other paths cost nothing. */
export function createRouter(options: RouterOptions): Handler {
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

  return async (request, host = {}) => {
    const { pathname } = new URL(request.url);
    // A site's catch-all page at these paths makes Claude's connector believe that it has to sign in.
    if (options.answerOAuthProbes && pathname.startsWith("/.well-known/oauth-"))
      return withHeaders(notFound(), CORS_HEADERS);
    if (!pathname.startsWith(`${basePath}/`)) return undefined;
    const path = pathname.slice(basePath.length);
    const route = routes.find((each) => each.matches(path, request));
    if (!route) return undefined;

    const forbidden = host.loopback && guardLoopback(request, library.knownSite().url, publicUrl);
    if (forbidden) return forbidden;
    const headers = { ...CORS_HEADERS };
    const response = await respond(route, request, host, path, headers).catch((error) =>
      rpcError(isReaderError(error) ? 503 : 500, readerMessage(error, library.owner), -32603),
    );
    return response && withHeaders(response, headers);
  };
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
