import type { HostOptions } from "@blogmcp/adapter-edge/hosting";
import type { Blog } from "@blogmcp/core";
import { asSent, type Deployment, siteBlog } from "../../integrations/site-server.js";
import { visitorFinder } from "../../integrations/visitor.js";

/** The handler in the route that `withBlogmcp` writes. */
export function nextRoute(config: HostOptions, deployment: Deployment): (request: Request) => Promise<Response> {
  const visitorOf = visitorFinder();
  let blog: Blog | undefined;
  return async (request) => {
    // Not before the first request, since the build imports the route before there is an index.
    blog ??= siteBlog(config, deployment);
    const sent = asSent(request, deployment.basePath);
    return blog.fetch(sent, visitorOf(sent));
  };
}
