import { isReaderError, ReaderError } from "../../base/errors.js";

/** Gives a tool's object or its text. */
export type CallTool = (name: string, input: Record<string, unknown>, signal?: AbortSignal) => Promise<object | string>;

/** What to tell a person or an agent. The browser's own messages, such as "Failed to fetch", help neither. */
export function describeFailure(error: unknown): string {
  return isReaderError(error) ? error.message : "The blog did not answer. Check your connection, and try again.";
}

interface RpcReply {
  jsonrpc?: string;
  result?: { content: { text: string }[]; structuredContent?: object };
  error?: { message: string };
}

export async function post(endpoint: string, message: object, signal?: AbortSignal): Promise<RpcReply> {
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, ...message });
  return (
    await fetch(endpoint, { method: "POST", headers: { "content-type": "application/json" }, body, signal })
  ).json();
}

/** Makes the very call that an assistant makes. */
export function callServer(endpoint: string): CallTool {
  return async (name, input, signal) => {
    const { result, error } = await post(
      endpoint,
      { method: "tools/call", params: { name, arguments: input } },
      signal,
    );
    if (!result) throw error ? new ReaderError(error.message) : new Error();
    return result.structuredContent ?? result.content[0]?.text ?? "";
  };
}

const unfinished = new Map<string, number>();

/** A browser does not fetch a module again whose import failed or hangs, so each further try has its own address. */
export async function importFresh<Module>(url: string): Promise<Module> {
  const tries = unfinished.get(url) ?? 0;
  unfinished.set(url, tries + 1);
  const module = await import(tries > 0 ? `${url}?try=${tries}` : url);
  unfinished.set(url, tries);
  return module;
}

/** Fetches a static site's search code, the first time that it is used. `base` ends in a slash. */
export function loadSearch(base: string): Promise<typeof import("./search-module.js")> {
  return importFresh(`${base}ai/search/index.js`);
}

export function callIndex(base: string): CallTool {
  return async (...call) => (await loadSearch(base)).callTool(...call);
}
