import type { Library } from "../library/library.js";
import type { Allowance } from "../limits/guard.js";
import type { HostContext } from "../limits/host.js";
import type { List } from "../limits/list.js";
import type { BlogReader, CallDetails } from "../tools/reader.js";

/** Something that was asked for. Only `unmatched` holds text that came from the caller. */
export interface Call extends CallDetails {
  kind: "tool" | "prompt" | "resource" | "route";
  name: string;
  outcome: "ok" | "error" | "limited" | "unauthorized";
}

export type Report = (call: Call) => void;

/** One request to one of our routes. */
export interface Visit extends Allowance {
  request: Request;
  host: HostContext;
  /** The request's path below the base path. */
  path: string;
  /** The parsed JSON-RPC body, once an MCP route has read it. */
  message?: unknown;
  report: Report;
}

export interface Route {
  /** What a refused request is counted as. Default: `other`. */
  name?: string;
  /** Must not load anything: it runs for every request to the site. */
  matches(path: string, request: Request): boolean;
  /** The route is not charged before `respond`: it serves no content, or calls `charge` itself. */
  free?: boolean;
  /** `undefined` leaves the request to the site after all. */
  respond(visit: Visit): Promise<Response | undefined> | Response | undefined;
}

export interface PluginContext {
  /** Searches and reads the blog, as a tool does. */
  blog: BlogReader;
  library: Library;
  /** Starts with a slash, or is empty. */
  basePath: string;
  /** With no final slash. */
  publicUrl?: string;
  /** The owner's own words for assistants. */
  instructions?: string;
  requireAuth: boolean;
  hasKeys: boolean;
  countsUsage: boolean;
  /** The keys that readers may send. */
  apiKeys?: List;
}

/** What a plugin adds to a blog. */
export interface PluginParts {
  routes?: Route[];
  /** Hears of every call and route, once it has been answered or refused. */
  onCall?(call: Call, visit: Visit): void;
  close?(): Promise<void>;
}

/** An optional part of the server, such as the pages or the usage counters. */
export interface Plugin {
  (context: PluginContext): PluginParts;
  /** Lets `blogmcp serve` see that a config file already has this part. */
  id?: string;
}

/**
 * Makes a plugin. Its routes lie below `basePath`, behind the keys and the rate limit.
 *
 * @example
 * const latest = definePlugin("latest", ({ blog }) => ({
 *   routes: [{ matches: (path) => path === "/latest", respond: async () => Response.json(await blog.listPosts()) }],
 * }));
 */
export function definePlugin(id: string, setUp: (context: PluginContext) => PluginParts): Plugin {
  return Object.assign((context: PluginContext) => setUp(context), { id });
}
