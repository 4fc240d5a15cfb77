import { type Environment, type HostOptions, withDefaults } from "@blogmcp/adapter-edge/hosting";
import { createBlogMcp } from "@blogmcp/core";
import { type ActionContext, type ConvexOptions, convex, SMALL_BLOG } from "@blogmcp/source-convex";

export * from "@blogmcp/source-convex";

export interface ConvexHostOptions extends HostOptions {
  /** How to read the deployment's own tables, as for `convex()`. Default: as a markdown-site. */
  convex?: ConvexOptions;
}

/** The parts of an HTTP action's `ctx` that are used. `meta` came with Convex 1.38. */
interface HttpContext extends ActionContext {
  meta?: { getRequestMetadata?(): Promise<{ ip: string | null }> };
}

type Method = "GET" | "POST" | "DELETE" | "OPTIONS";
type Handler = (context: HttpContext, request: Request) => Promise<Response>;

/** The parts of Convex's `httpRouter()` that are used. */
interface Router<Action> {
  route(spec: ({ path: string } | { pathPrefix: string }) & { method: Method; handler: Action }): void;
  getRoutes(): readonly (readonly [path: string, method: string, action: unknown])[];
}

export interface ConvexHost {
  /** Adds our routes, except those that the site already has. `httpAction` is from `./_generated/server`. */
  addHttpRoutes<Action>(http: Router<Action>, httpAction: (handler: Handler) => Action): void;
}

const METHODS: Method[] = ["GET", "POST", "DELETE", "OPTIONS"];
const PAGES = ["/mcp/*", "/ai", "/ai/*"];
const TEXTS = ["/llms.txt", "/llms-full.txt"];
const DISCOVERY = ["/.well-known/ai-catalog.json", "/.well-known/ard.json"];
/** A single-page site would answer these with its HTML, which some clients take for a sign-in. */
const OAUTH_PROBES = ["protected-resource", "protected-resource/*", "authorization-server"].map(
  (name) => `/.well-known/oauth-${name}`,
);

/** Convex writes its own web APIs, and not every release has these two. */
function addMissingApis(): void {
  URL.canParse ??= (address, base) => {
    try {
      return Boolean(new URL(address, base));
    } catch {
      return false;
    }
  };
  AbortSignal.timeout ??= (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  };
}

/** Convex keeps no memory between requests, so each has a blog of its own, which reads through that request's `ctx`. */
function handlerFor({ convex: reading, ...options }: ConvexHostOptions, env: Environment): Handler {
  if (options.rateLimit && !options.rateLimit.store) {
    throw new Error("On Convex, `rateLimit` needs a `store`, since nothing is kept in memory between requests.");
  }
  return async (context, request) => {
    const url = options.site ? undefined : env.SITE_URL || env.CONVEX_SITE_URL;
    const index = convex(context, { indexUpTo: SMALL_BLOG, ...reading });
    // Convex picks the deployment by this name, so it is the owner's. The site itself may be hosted elsewhere.
    const { origin } = new URL(request.url);
    const blog = createBlogMcp(withDefaults({ url, publicUrl: origin, rateLimit: false, ...options }, env, { index }));
    const background: Promise<unknown>[] = [];
    const response = await blog.fetch(request, {
      ip: (await context.meta?.getRequestMetadata?.())?.ip ?? undefined,
      fromPlatform: true,
      origin,
      waitUntil: (work) => background.push(work),
    });
    // An action ends with its response, and what is still running is lost.
    await Promise.allSettled([blog.close(), ...background]);
    return response;
  };
}

/**
 * Serves `/mcp` from a Convex deployment, in its `convex/http.ts`.
 * @example blogmcp({ url: "https://example.com" }).addHttpRoutes(http, httpAction);
 */
export function blogmcp(settings: ConvexHostOptions | ((env: Environment) => ConvexHostOptions) = {}): ConvexHost {
  return {
    addHttpRoutes(http, httpAction) {
      addMissingApis();
      const options = typeof settings === "function" ? settings(process.env) : settings;
      const handler = httpAction(handlerFor(options, process.env));
      const taken = new Set(http.getRoutes().map(([path, method]) => `${method} ${path}`));
      const below = (path: string): string => `/${options.basePath ?? ""}${path}`.replace(/\/+/g, "/");
      if (taken.has(`POST ${below("/mcp")}`)) {
        throw new Error(`convex/http.ts already has a route for ${below("/mcp")}. Delete it, or set \`basePath\`.`);
      }
      // A site whose files Convex serves may have an llms.txt among them.
      const pages = options.pages === false ? [] : [...PAGES, ...(taken.has("GET /*") ? [] : TEXTS)];
      const wellKnown = [
        ...(options.pages === false ? [] : DISCOVERY),
        ...(options.answerOAuthProbes === false ? [] : OAUTH_PROBES),
      ];
      for (const path of [...["/mcp", ...pages].map(below), ...wellKnown]) {
        const place = path.endsWith("*") ? { pathPrefix: path.slice(0, -1) } : { path };
        for (const method of METHODS) if (!taken.has(`${method} ${path}`)) http.route({ ...place, method, handler });
      }
    },
  };
}

export default blogmcp;
