import { env } from "cloudflare:workers";
import { type Blog, createBlogMcp } from "@blogmcp/core";
import { type Assets, assetIndex, WORKER_READ_LIMIT } from "../hosting/assets.js";
import { withDefaults } from "../hosting/defaults.js";
import { type Configure, type HostSettings, optionsFrom } from "../hosting/options.js";
import { cloudflareVisitor } from "../hosting/platforms.js";
import { type WorkerEnvironment, withBindings } from "./bindings.js";
import { listsAtStartUp } from "./snapshots.js";

export interface Worker {
  fetch(
    request: Request,
    env: { ASSETS?: Assets },
    context: { waitUntil(work: Promise<unknown>): void },
  ): Promise<Response>;
}

/**
 * The default export of a Worker. With no `site`, it reads the index among the Worker's own `ASSETS`.
 * @example export default blogmcp({ site: "https://example.com" });
 */
export function blogmcp<Env = WorkerEnvironment>(settings: HostSettings<Env> = {}): Worker {
  const bindings = env as WorkerEnvironment;
  const options = withBindings(optionsFrom(settings, env as Env), bindings);
  const index = bindings.ASSETS && assetIndex(bindings.ASSETS, options.basePath);
  return workerFor(createBlogMcp(withDefaults(options, bindings, { index, readLimit: WORKER_READ_LIMIT })));
}

/**
 * A Worker with exactly the options that you give. Await it at the top level: it opens a private snapshot during
 * start-up, which does not count towards a request's CPU time.
 */
export async function createWorker<Env = WorkerEnvironment>(configure: Configure<Env>): Promise<Worker> {
  const options = configure(env as Env);
  const blog = createBlogMcp(options);
  if (listsAtStartUp(options.source)) {
    // Unlike `warm`, `overview` sets no timer, which start-up does not allow.
    await blog.overview();
    // An `exclude` that the snapshot was not built with needs files that start-up may not be able to read.
    await blog.warm().catch(() => {});
  }
  return workerFor(blog);
}

function workerFor(blog: Blog): Worker {
  // Start-up does not count towards a request's CPU time.
  blog.rehearse().catch(console.error);
  return {
    async fetch(request, { ASSETS }, context) {
      const host = cloudflareVisitor(request, context);
      return ASSETS ? ((await blog.handle(request, host)) ?? ASSETS.fetch(request)) : blog.fetch(request, host);
    },
  };
}
