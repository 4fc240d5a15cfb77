import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import manifest from "../../package.json" with { type: "json" };
import { count } from "../inventory.js";
import { type Finding, ok } from "./finding.js";
import { requestEndpoint, type Target } from "./http.js";
import { expectAnswer } from "./refusals.js";

export const MODERN = "2026-07-28";

type Era = "legacy" | { pin: string };

/** Runs `work` on the official client. A refusal is explained from the HTTP reply, which the client's errors lose. */
export async function withClient<T>(target: Target, mode: Era, work: (client: Client) => Promise<T>): Promise<T> {
  let problem: unknown;
  async function diagnosingFetch(_url: unknown, init: RequestInit = {}): Promise<Response> {
    // The client's own GET is left to the check that looks at it.
    if (init.method !== "POST") return new Response(null, { status: 405 });
    try {
      const response = await requestEndpoint(target, init);
      await expectAnswer(response, target);
      return response;
    } catch (error) {
      problem = error;
      throw error;
    }
  }
  const client = new Client({ name: "blogmcp-doctor", version: manifest.version }, { versionNegotiation: { mode } });
  try {
    await client.connect(new StreamableHTTPClientTransport(target.url, { fetch: diagnosingFetch }));
    return await work(client);
  } catch (error) {
    throw problem ?? error;
  } finally {
    await client.close();
  }
}

export function checkConnection(target: Target, era: Era): Promise<Finding> {
  return withClient(target, era, async (client) => {
    const { tools } = await client.listTools();
    return ok(`${count(tools.length, "tool")}, on revision ${client.getNegotiatedProtocolVersion()}`);
  });
}
