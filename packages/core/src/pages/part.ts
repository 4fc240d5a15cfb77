import type { Library } from "../content/library.js";
import type { Plugin, PluginContext, Route, Visit } from "../http/plugin.js";

export type PartName = "ai" | "widget" | "llms" | "twins" | "research" | "card";

export interface PartContext extends PluginContext {
  /** The parts that this blog has, so that none links to one that is off. It is complete by the first request. */
  parts: ReadonlySet<PartName>;
}

const partsOf = new WeakMap<Library, Set<PartName>>();

export function definePart(name: PartName, routes: (context: PartContext) => Route[]): Plugin {
  return (context) => {
    const parts = partsOf.get(context.library) ?? new Set();
    partsOf.set(context.library, parts.add(name));
    return { routes: routes({ ...context, parts }) };
  };
}

/** A read, or the preflight of one. */
export function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD" || method === "OPTIONS";
}

/** Answers reads of these paths. Each is counted under the first. */
export function readRoute(paths: [string, ...string[]], respond: (visit: Visit) => Promise<Response>): Route {
  return {
    name: paths[0],
    matches: (path, request) => paths.includes(path) && isRead(request),
    async respond(visit) {
      let outcome: "ok" | "error" = "error";
      try {
        const response = await respond(visit);
        outcome = "ok";
        return response;
      } finally {
        visit.report({ kind: "route", name: paths[0], outcome });
      }
    },
  };
}

/** What a page needs to know to link to the rest. */
export interface Setting {
  /** The address or path that the pages lie below, with no final slash. */
  base: string;
  /** The MCP endpoint. With static files, it may be on another host. */
  endpoint: string;
  parts: ReadonlySet<PartName>;
}
