import type { Visit } from "../http/plugin.js";

/** The only client names that are ever recorded, besides `other`. The first match wins. */
const CLIENTS: [name: string, label: string, pattern: RegExp][] = [
  // Before their makers' assistants, since a crawler reads for no one in particular.
  ["crawler", "Crawlers", /\wbot\b|crawler|spider/],
  ["claude-code", "Claude Code", /claude[- ]code/],
  ["claude", "Claude", /claude|anthropic/],
  ["codex", "Codex", /codex/],
  ["chatgpt", "ChatGPT", /openai|chatgpt/],
  ["cursor", "Cursor", /cursor/],
  ["windsurf", "Windsurf", /windsurf/],
  ["vscode", "VS Code", /visual studio code|vscode/],
  ["copilot", "Copilot", /copilot/],
  ["gemini", "Gemini", /gemini/],
  ["perplexity", "Perplexity", /perplexity/],
  ["mistral", "Mistral", /mistral/],
  ["inspector", "MCP Inspector", /inspector/],
  ["browser", "Agents in a browser", /^mozilla\//],
];

export function clientLabel(client: string): string {
  return client === "other" ? "Other" : (CLIENTS.find(([name]) => name === client)?.[1] ?? client);
}

interface Message {
  params?: { _meta?: { "io.modelcontextprotocol/clientInfo"?: { name?: unknown } } };
}

/** Since 2026-07-28 each request names its client. Before that, only the User-Agent does. */
export function clientOf({ message, request }: Visit): string {
  const declared = (message as Message | undefined)?.params?._meta?.["io.modelcontextprotocol/clientInfo"]?.name;
  return recognise(declared) ?? recognise(request.headers.get("user-agent")) ?? "other";
}

function recognise(text: unknown): string | undefined {
  if (typeof text !== "string") return undefined;
  const start = text.slice(0, 256).toLowerCase();
  return CLIENTS.find(([, , pattern]) => pattern.test(start))?.[0];
}
