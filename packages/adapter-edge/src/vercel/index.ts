import { createBlogMcp } from "@blogmcp/core";
import { withDefaults } from "../hosting/defaults.js";
import { type Configure, type Environment, type HostSettings, optionsFrom } from "../hosting/options.js";
import { vercelAddress, vercelVisitor } from "../hosting/platforms.js";

declare const process: { env: Environment };

export interface VercelFunction {
  fetch(request: Request): Promise<Response>;
}

/**
 * The default export of a Vercel Function. Rewrites choose the paths that reach it.
 * @example export default blogmcp();
 */
export function blogmcp(settings: HostSettings = {}): VercelFunction {
  return vercelFunction((env) => withDefaults(optionsFrom(settings, env), env, { address: vercelAddress(env) }));
}

/** Like `blogmcp`, with exactly the options that you give. */
export function vercelFunction(configure: Configure): VercelFunction {
  const blog = createBlogMcp(configure(process.env));
  return { fetch: (request) => blog.fetch(request, vercelVisitor(request)) };
}

export default blogmcp;
