const rpcErrors = new WeakSet<Response>();

/** A refusal, in the form that MCP clients show to their users. */
export function rpcError(status: number, message: string, code = -32000): Response {
  const response = Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status });
  rpcErrors.add(response);
  return response;
}

/** Tells our refusals from the JSON of someone's own route. */
export function isRpcError(response: Response): boolean {
  return rpcErrors.has(response);
}

export function notFound(): Response {
  return new Response("Not found\n", { status: 404, headers: { "content-type": "text/plain; charset=utf-8" } });
}
