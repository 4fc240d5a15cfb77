/** What a tool gives, as MCP shapes it. */
export interface ToolResult {
  content: { text?: string }[];
  structuredContent?: unknown;
}

export type CallTool = (name: string, input: Record<string, unknown>, signal?: AbortSignal) => Promise<ToolResult>;

/** Makes the very call that an assistant makes. It rejects with a sentence for a person. */
export function callServer(endpoint: string): CallTool {
  return async (name, input, signal) => {
    const { result, error } = await fetch(endpoint, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
      signal,
    })
      .then((response) => response.json())
      .catch(() => ({}));
    if (!result) throw new Error(error?.message ?? "The server did not answer. Try again later.");
    return result;
  };
}
