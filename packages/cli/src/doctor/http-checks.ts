import { type Finding, ok, Problem, warn } from "./finding.js";
import {
  isLoopback,
  mediaType,
  openLink,
  ROUTE_EVERY_METHOD,
  requestEndpoint,
  type Target,
  withoutBody,
} from "./http.js";

const BROWSER_HEADERS = ["content-type", "mcp-protocol-version", "mcp-method", "mcp-name"];
const USER_AGENTS = ["Claude-User", "openai-mcp/1.0.0"];

export function ping(target: Target, headers: Record<string, string> = {}): Promise<Response> {
  return withoutBody(
    requestEndpoint(target, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }),
    }),
  );
}

export function checkAddress({ url, key }: Target): Finding {
  if (isLoopback(url)) return ok("local, so for assistants on this machine only");
  if (url.protocol !== "https:") return warn("Hosted assistants refuse plain HTTP.", "Serve it over HTTPS.");
  if (key) return warn("It needs a key, which not every assistant can send.", "For readers, turn `requireAuth` off.");
  return ok("HTTPS, with no sign-in");
}

export async function checkGet(target: Target): Promise<Finding> {
  const response = await withoutBody(requestEndpoint(target, { headers: { accept: "text/event-stream" } }));
  expectNotLimited(response);
  if (response.status === 405) return ok("405, so no client holds a connection open");
  const type = mediaType(response);
  throw new Problem(
    type === "text/event-stream"
      ? "GET opens an event stream, which stays open, and is billed, until the host's time limit."
      : `GET got ${response.status} (${type}) instead of 405, which makes some clients reconnect in a loop.`,
    ROUTE_EVERY_METHOD,
  );
}

export async function checkCors(target: Target): Promise<Finding> {
  // A local server rightly refuses pages from elsewhere.
  const origin = isLoopback(target.url) ? "http://localhost:6274" : "https://assistant.example";
  const allows = ({ headers }: Response, name: string, value: string): boolean =>
    (headers.get(`access-control-allow-${name}`) ?? "")
      .toLowerCase()
      .split(/\s*,\s*/)
      .some((allowed) => allowed === "*" || allowed === value);
  const problem = (what: string): Problem =>
    new Problem(
      `${what}, so clients that run in a browser cannot connect.`,
      "Route OPTIONS to blogmcp, and let no proxy or middleware drop or repeat its Access-Control-* headers.",
    );
  const expectOrigin = (response: Response, what: string): void => {
    const allowed = response.headers.get("access-control-allow-origin");
    if (allowed !== "*" && allowed !== origin)
      throw problem(`${what} has ${allowed ? `Access-Control-Allow-Origin: ${allowed}` : "no CORS headers"}`);
  };

  const headers = {
    origin,
    "access-control-request-method": "POST",
    "access-control-request-headers": BROWSER_HEADERS.join(", "),
  };
  const preflight = await withoutBody(requestEndpoint({ ...target, key: undefined }, { method: "OPTIONS", headers }));
  if (!preflight.ok) throw problem(`The preflight got ${preflight.status}`);
  expectOrigin(preflight, "The preflight");
  const refused = BROWSER_HEADERS.filter((name) => !allows(preflight, "headers", name));
  if (refused.length > 0) throw problem(`The preflight does not allow ${refused.join(", ")}`);
  expectOrigin(await ping(target, { origin }), "The reply to POST");
  return ok("clients in a browser may connect");
}

/** Assistants look for these documents even on an open server, and take any page there for a sign-in service. */
export async function checkOAuthProbes(target: Target): Promise<Finding> {
  const { url } = target;
  const probes = ["protected-resource", "authorization-server"]
    .flatMap((name) => [`/.well-known/oauth-${name}${url.pathname}`, `/.well-known/oauth-${name}`])
    .map(async (path) => ({ path, response: await withoutBody(openLink(target, new URL(path, url))) }));
  const answered = (await Promise.all(probes)).filter(({ response }) => response.status !== 404);
  const worst = answered.find(({ response }) => response.ok && mediaType(response) !== "application/json");
  const first = worst ?? answered[0];
  if (!first) return ok("404, so no assistant asks readers to sign in");

  const detail = `${first.path} got ${first.response.status} (${mediaType(first.response)}) instead of 404.`;
  const fix = "Route /.well-known/oauth-* to blogmcp, or answer it with 404, ahead of any catch-all page.";
  if (worst) throw new Problem(`${detail} Claude's connector then tries to sign in, and fails.`, fix);
  return warn(`${detail} Assistants may ask readers to sign in.`, `Unless the site has OAuth of its own: ${fix}`);
}

export async function checkUserAgents(target: Target): Promise<Finding> {
  for (const agent of USER_AGENTS) {
    const response = await ping(target, { "user-agent": `${agent} (blogmcp doctor)` });
    expectNotLimited(response);
    if (!response.ok) {
      throw new Problem(
        `A request from ${agent} got ${response.status}.`,
        "Exempt this path from the host's rule that blocks AI bots.",
      );
    }
  }
  return ok("Claude's and ChatGPT's are let in");
}

function expectNotLimited({ status }: Response): void {
  if (status === 429) throw new Problem("The rate limit was reached.", "Wait a minute, then run this again.");
}
