import { exec, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished, vi } from "vitest";

/** A user's environment: without what npm and vitest have added, which would lead back to the checkout. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|(NODE_ENV|BASE_URL|DEV|PROD|MODE|SSR)$)/.test(name)),
  ),
  PATH: process.env.PATH?.split(":")
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(":"),
  npm_config_audit: "false",
  // Without these, the tools would call their makers for news and telemetry.
  NEXT_TELEMETRY_DISABLED: "1",
  ASTRO_TELEMETRY_DISABLED: "1",
  ASTRO_DISABLE_UPDATE_CHECK: "true",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** Runs a line as a user would type it. A failure rejects with all that it printed. */
export function type(line: string, cwd: string): Promise<string> {
  return new Promise((resolve, reject) =>
    exec(line, { cwd, env: ENVIRONMENT }, (error, stdout, stderr) =>
      error ? reject(new Error(`${line}\n${stdout}${stderr}`)) : resolve(stdout),
    ),
  );
}

/** Runs a server on loopback until the test ends, and gives its endpoint. */
export async function startServer(line: string, cwd: string, port: number, variables = {}): Promise<string> {
  const env = { ...ENVIRONMENT, HOST: "127.0.0.1", HOSTNAME: "127.0.0.1", PORT: `${port}`, ...variables };
  // In a group of its own, since npm does not pass every signal on.
  const child = spawn(line, { cwd, env, shell: true, detached: true, stdio: ["ignore", "ignore", "inherit"] });
  onTestFinished(() => void (child.exitCode === null && process.kill(-Number(child.pid), "SIGKILL")));
  const endpoint = `http://127.0.0.1:${port}/mcp`;
  // npx may have to download the server first.
  await vi.waitFor(() => fetch(endpoint), { timeout: 240_000, interval: 100 });
  return endpoint;
}

/** The servers keep their default limit, which a test's own calls may use up. */
async function fetchWithinLimit(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.status !== 429) return response;
  await sleep(Number(response.headers.get("retry-after")) * 1000);
  // The client's GET runs beside its POSTs, and may take the token that this waited for.
  return fetchWithinLimit(url, init);
}

/** The text of a tool's result, through the official client. */
export async function callTool(endpoint: string, name: string, args = {}): Promise<string> {
  const client = new Client({ name: "install-test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(endpoint), { fetch: fetchWithinLimit }));
  const { content } = await client.callTool({ name, arguments: args }).finally(() => client.close());
  return content.map((part) => ("text" in part ? part.text : "")).join("");
}
