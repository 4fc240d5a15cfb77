import { conditional } from "./conditional.js";
import { FetchError } from "./errors.js";
import { ConnectionError, exchange, type Outgoing, type Reply } from "./exchange.js";
import { followOnSite } from "./redirects.js";
import { createThrottle, sleep } from "./throttle.js";

export interface FetchOptions {
  /** For each try, from sending the request to the last byte of the body. Default: 20 s. */
  timeoutMs?: number;
  /** The largest body, after decompression. Default: 32 MiB. */
  maxBytes?: number;
  /** Requests in flight at once. Default: 6. */
  concurrency?: number;
  /** Spaces requests evenly. Default: no limit. */
  requestsPerSecond?: number;
  /** Further tries after a lost connection or a status that says "later". Default: 3. */
  retries?: number;
  /** The wait before the first retry, doubled for each next one, unless `Retry-After` names it. Default: 250 ms. */
  backoffMs?: number;
  /** Retry POST too. Only for APIs whose POSTs are queries. */
  retryPosts?: boolean;
  /** Keep replies, and ask by `ETag` or `Last-Modified` whether they still hold. Default: true. */
  revalidate?: boolean;
  /** What sends the requests. Default: the global `fetch`. */
  fetch?: typeof fetch;
}

const RETRY_STATUSES = [408, 429, 500, 502, 503, 504, 529];
const LONGEST_WAIT_MS = 120_000;

function retryAfterMs({ headers }: Reply): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const ms = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

function parseSite(site: string | URL): URL {
  const url = URL.canParse(site) ? new URL(site) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new FetchError("The address must start with http:// or https://, and hold no user name or password.");
}

async function toOutgoing(site: URL, input: RequestInfo | URL, init?: RequestInit): Promise<Outgoing> {
  try {
    const request = new Request(typeof input === "string" ? new URL(input, site) : input, init);
    const { method, redirect } = request;
    const headers = new Headers(request.headers);
    if (!headers.has("user-agent")) headers.set("user-agent", "blogmcp");
    const body = request.body && (await request.arrayBuffer());
    return { url: new URL(request.url), method, headers, body, redirect, signal: init?.signal ?? request.signal };
  } catch {
    // The runtime's message would quote the header, which is usually a token.
    throw new FetchError(`A request to ${site.origin} is not valid; check the address and token for stray characters.`);
  }
}

function toResponse({ url, status, headers, body }: Reply): Response {
  const response = new Response(body.length > 0 ? body : null, { status, headers });
  return Object.defineProperty(response, "url", { value: url });
}

/**
 * A `fetch` that only talks to `site`, against which it resolves relative addresses. Like `fetch`, it resolves for any
 * status; the body has arrived by then. It throws a `FetchError` when there is no usable answer.
 */
export function createSiteFetch(site: string | URL, options: FetchOptions = {}): typeof fetch {
  const base = parseSite(site);
  const { timeoutMs = 20_000, maxBytes = 32 * 1024 * 1024, concurrency = 6, retries = 3, backoffMs = 250 } = options;
  const { requestsPerSecond = Number.POSITIVE_INFINITY } = options;
  if (!(timeoutMs > 0 && maxBytes > 0 && concurrency > 0 && requestsPerSecond > 0)) {
    throw new RangeError("timeoutMs, maxBytes, concurrency and requestsPerSecond must be above zero.");
  }
  const throttle = createThrottle(concurrency, 1000 / requestsPerSecond, timeoutMs);
  const once = (request: Outgoing): Promise<Reply> =>
    throttle.run(() => exchange(request, { timeoutMs, maxBytes, fetch: options.fetch ?? fetch }));

  async function withRetries(request: Outgoing): Promise<Reply> {
    const repeatable = ["GET", "HEAD"].includes(request.method) || (request.method === "POST" && options.retryPosts);
    for (let tried = 0; repeatable && tried < retries; tried++) {
      const reply = await once(request).catch((error: unknown) => {
        if (!(error instanceof ConnectionError)) throw error;
      });
      if (reply && !RETRY_STATUSES.includes(reply.status)) return reply;
      const asked = reply && retryAfterMs(reply);
      if (asked === undefined) await sleep(backoffMs * 2 ** tried * (1 + Math.random() / 4));
      else if (reply && asked > LONGEST_WAIT_MS) return reply;
      else throttle.pause(asked);
    }
    return once(request);
  }

  const send = options.revalidate === false ? withRetries : conditional(withRetries);
  return async (input, init) => toResponse(await followOnSite(base, await toOutgoing(base, input, init), send));
}
