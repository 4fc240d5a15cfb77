import type { Plugin, PluginContext, Route, Visit } from "../http/plugin.js";
import type { Library } from "../library/library.js";
import type { CallDetails } from "../tools/reader.js";

export type PartName = "ai" | "widget" | "llms" | "twins" | "research" | "card" | "word-counts";

export interface PartContext extends PluginContext {
  /** The parts that this blog has, so that none links to one that is off. It is complete by the first request. */
  parts: ReadonlySet<PartName>;
}

const partsByLibrary = new WeakMap<Library, Set<PartName>>();

/** The set that all plugins of one blog share. */
export function partsOf({ library }: PluginContext): Set<PartName> {
  const parts = partsByLibrary.get(library) ?? new Set();
  partsByLibrary.set(library, parts);
  return parts;
}

export function definePart(name: PartName, routes: (context: PartContext) => Route[]): Plugin {
  return (context) => ({ routes: routes({ ...context, parts: partsOf(context).add(name) }) });
}

/** A read, or the preflight of one. */
export function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD" || method === "OPTIONS";
}

/** Answers reads of these paths. Each is counted under the first, with what `respond` puts in `details`. */
export function readRoute(
  paths: [string, ...string[]],
  respond: (visit: Visit, details: CallDetails) => Promise<Response>,
): Route {
  return {
    name: paths[0],
    matches: (path, request) => paths.includes(path) && isRead(request),
    async respond(visit) {
      let outcome: "ok" | "error" = "error";
      const details: CallDetails = {};
      try {
        const response = await respond(visit, details);
        outcome = "ok";
        return response;
      } finally {
        visit.report({ kind: "route", name: paths[0], outcome, ...details });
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
  /** Whether a server answers there. A static build may not know. */
  hasServer: boolean | undefined;
  parts: ReadonlySet<PartName>;
}
