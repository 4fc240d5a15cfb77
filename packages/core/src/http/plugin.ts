import type { Library } from "../content/library.js";
import type { HostContext } from "../limits/host.js";
import type { List } from "../limits/list.js";
import type { Bucket, Caller } from "../limits/policy.js";

/** Something that was asked for. Only `unmatched` holds text that came from the caller. */
export interface Call {
  kind: "tool" | "prompt" | "resource" | "route";
  name: string;
  /** The slug of the published entry that was returned. */
  subject?: string;
  /** It was a search with no hits. */
  foundNothing?: boolean;
  /** The words of a search that the blog lacks. */
  unmatched?: string[];
  outcome: "ok" | "error" | "limited" | "unauthorized";
}

export type Report = (call: Call) => void;

/** One request to one of our routes. */
export interface Visit {
  request: Request;
  host: HostContext;
  /** The request's path below the base path. */
  path: string;
  caller: Caller;
  /** The parsed JSON-RPC body, once an MCP route has read it. */
  message?: unknown;
  /** Checks the key and takes `cost` from the caller's bucket. Gives the refusal, if there is one. */
  charge(cost: number): Promise<Response | undefined>;
  /** Takes one from a bucket of the route's own, whatever the policy and the keys say. Gives the refusal, if any. */
  limit(bucket: Bucket): Promise<Response | undefined>;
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
  library: Library;
  /** Starts with a slash, or is empty. */
  basePath: string;
  /** With no final slash. */
  publicUrl?: string;
  requireAuth: boolean;
  hasKeys: boolean;
  countsUsage: boolean;
  /** The keys that readers may send. */
  apiKeys?: List;
}

/** An optional part of the server, such as the pages or the usage counters. */
export interface Plugin {
  (
    context: PluginContext,
  ): {
    routes?: Route[];
    onCall?(call: Call, visit: Visit): void;
    close?(): Promise<void>;
  };
  /** Lets `blogmcp serve` see that a config file already has this part. */
  id?: string;
}
