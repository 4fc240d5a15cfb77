import { type HostSettings, optionsFrom, withDefaults } from "@blogmcp/adapter-edge/hosting";
import { type NodeHandler, toNodeHandler } from "@blogmcp/adapter-node";
import { createBlogMcp } from "@blogmcp/core";

export * from "@blogmcp/adapter-node";

/**
 * A `node:http` listener, and Express middleware that passes on the routes that are not ours.
 * @example app.use(blogmcp({ source: markdown("content") }));
 */
export function blogmcp(settings: HostSettings = {}): NodeHandler {
  return toNodeHandler(createBlogMcp(withDefaults(optionsFrom(settings, process.env), process.env)));
}

export default blogmcp;
