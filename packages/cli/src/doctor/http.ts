import { setTimeout as sleep } from "node:timers/promises";
import { Problem } from "./finding.js";

/** The endpoint under test, and how to reach it. */
export interface Target {
  url: URL;
  timeoutMs: number;
  /** Sent to the endpoint alone, and only once it has asked for a key. */
  key?: string;
  /** No request may go to another host than the endpoint's. */
  sameHost?: boolean;
}

const MAX_REDIRECTS = 10;

export const ROUTE_EVERY_METHOD = "Route every HTTP method at this path to blogmcp, ahead of any catch-all page.";

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

export function mediaType(response: Response): string {
  return response.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() || "no content type";
}

/** Waits out a rate limit that ends within the timeout, since two runs in a row use up an address's allowance. */
export async function request(url: URL, timeoutMs: number, init: RequestInit = {}): Promise<Response> {
  const deadline = performance.now() + timeoutMs;
  while (true) {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) }).catch((error: Error) => {
      throw unreachable(url, error, timeoutMs);
    });
    const waitMs = response.status === 429 ? Number(response.headers.get("retry-after")) * 1000 : 0;
    if (!(waitMs >= 1000 && performance.now() + waitMs < deadline)) return response;
    await response.body?.cancel();
    await sleep(waitMs);
  }
}

/** Redirects are not followed, since assistants cannot be relied on to follow them. */
export function requestEndpoint({ url, timeoutMs, key }: Target, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  if (key) headers.set("authorization", `Bearer ${key}`);
  return request(url, timeoutMs, { ...init, headers, redirect: "manual" });
}

/** A server that others can reach has no business sending us to this machine. */
export function mayVisit({ url: endpoint, sameHost }: Target, url: URL): boolean {
  if (sameHost) return url.host === endpoint.host;
  return /^https?:$/.test(url.protocol) && (isLoopback(endpoint) || !isLoopback(url));
}

/** Opens a link as a reader would. It gives the redirect itself where that leads somewhere that we may not visit. */
export async function openLink(target: Target, link: URL, hopsLeft = MAX_REDIRECTS): Promise<Response> {
  const response = await request(link, target.timeoutMs, { redirect: "manual" });
  const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
  if (!location || !URL.canParse(location, link.href) || !mayVisit(target, new URL(location, link))) return response;
  await response.body?.cancel();
  if (hopsLeft === 0) throw new Problem(`${link} redirects without end.`, "Correct the site's redirect rules.");
  return openLink(target, new URL(location, link), hopsLeft - 1);
}

export function isGone({ status }: { status: number }): boolean {
  return status === 404 || status === 410;
}

/** For a reply of which only the status and headers matter. */
export async function withoutBody(reply: Promise<Response>): Promise<Response> {
  const response = await reply;
  await response.body?.cancel();
  return response;
}

function unreachable(url: URL, error: Error, timeoutMs: number): Problem {
  if (error.name === "TimeoutError") {
    return new Problem(
      `${url} did not answer within ${timeoutMs / 1000} s.`,
      "Read the server's log. If the source is slow to load, serve a snapshot (blogmcp build).",
    );
  }
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
  const detail = `Cannot reach ${url.origin} (${code ?? message}).`;
  if (/ENOTFOUND|EAI_AGAIN/.test(code ?? "")) return new Problem(detail, "Check the host's spelling and DNS record.");
  if (/CERT|SSL|TLS|SIGNATURE/.test(code ?? ""))
    return new Problem(detail, "Serve HTTPS there, with a valid certificate and its whole chain.");
  return new Problem(detail, "Check that the server is running, and on that port.");
}
