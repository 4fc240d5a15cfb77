import type { HostOptions } from "@blogmcp/adapter-edge/hosting";
import type { Blog } from "@blogmcp/core";
import { asSent, type Bindings, type Deployment, siteBlog } from "../../integrations/site-server.js";
import { type Background, visitorFinder } from "../../integrations/visitor.js";

interface AstroContext {
  request: Request;
  /** Cloudflare's adapter gives `cfContext` from version 13, and `runtime` before. */
  locals: { cfContext?: Background; runtime?: { env: Bindings; ctx: Background } };
}

/** Not written into the import, where other adapters' bundlers would look for it. */
const WORKERS_MODULE = "cloudflare:workers";

/** The endpoint in the route that `blogmcp/astro` writes. `module` is that route's address in the server's bundle. */
export function astroRoute(
  config: HostOptions,
  { client, ...deployment }: Omit<Deployment, "folders"> & { client: string },
  module?: string,
): (context: AstroContext) => Promise<Response> {
  const visitorOf = visitorFinder();
  const folders = [...movedTo(client, module), client];
  let blog: Blog | undefined;
  return async ({ request, locals }) => {
    const bindings = locals.cfContext ? (await import(/* @vite-ignore */ WORKERS_MODULE)).env : locals.runtime?.env;
    blog ??= siteBlog(config, { ...deployment, folders }, bindings);
    const sent = asSent(request);
    return blog.fetch(sent, visitorOf(sent, locals.cfContext ?? locals.runtime?.ctx));
  };
}

/** The output may run elsewhere than it was built. The client's folder is then beside one of those above the module. */
function movedTo(client: string, module = ""): string[] {
  if (!module.startsWith("file:")) return [];
  const { fileURLToPath } = process.getBuiltinModule("node:url");
  const name = client.split(/[\\/]/).at(-1);
  return ["..", "../..", "../../.."].map((up) => fileURLToPath(new URL(`${up}/${name}`, module)));
}
