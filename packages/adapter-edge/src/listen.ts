import { type BlogOptions, createBlogMcp, type HostContext } from "@blogmcp/core";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[?::1\]?)$/i;

export interface ServeOptions {
  /** Default: the runtime's own. */
  port?: number;
  /** Default: every interface. */
  hostname?: string;
  /** Answers the routes that are not ours. Without it, they get 404. */
  site?(request: Request): Response | Promise<Response>;
}

/** The handler for a runtime that listens on a socket of its own. It starts loading the content at once. */
export function createListener(
  options: BlogOptions,
  site?: ServeOptions["site"],
): (request: Request, ip?: string, hostname?: string) => Promise<Response> {
  const blog = createBlogMcp(options);
  // The owner has heard of a failure through `onError`, and the first request tries again.
  blog.warm().catch(() => {});
  return async (request, ip, hostname = "") => {
    const host: HostContext = { ip, loopback: LOOPBACK.test(hostname) };
    return site ? ((await blog.handle(request, host)) ?? site(request)) : blog.fetch(request, host);
  };
}
