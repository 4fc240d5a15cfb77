import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { serveStdio, toNodeHandler } from "@blogmcp/adapter-node";
import { type Blog, createBlogMcp, mountOf } from "@blogmcp/core";
import { pages } from "@blogmcp/core/pages";
import { blogOptions, printNotice, SOURCE_FLAGS, SOURCE_HELP } from "../blog-options.js";
import { defineCommand } from "../command.js";
import { GUARD_FLAGS, GUARD_HELP, withGuards } from "../guard-options.js";
import { count, refuseIfEmpty } from "../inventory.js";

const GRACE_MS = 3000;

export const command = defineCommand({
  summary: "Serve a blog over MCP",
  operands: "[source]",
  flags: {
    port: { value: "NUMBER", help: "The port to listen on (default: 8787)" },
    host: { value: "ADDRESS", help: "The address to listen on (default: 127.0.0.1)" },
    stdio: { help: "Serve one client on standard input and output instead" },
    "public-url": { value: "URL", help: "This server's public address; opens it to every origin" },
    ...GUARD_FLAGS,
    ...SOURCE_FLAGS,
  },
  notes: `${SOURCE_HELP}\n\n${GUARD_HELP}`,

  async run([source = "."], flags) {
    const options = await withGuards(await blogOptions(source, flags), flags);
    const { host = "127.0.0.1", port = "8787" } = flags;
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65535)
      throw new Error(`--port must be a number up to 65535, not "${port}".`);

    // Listening comes first, to learn the port and to refuse a busy one before a long load.
    const server = flags.stdio ? undefined : await listen(host, Number(port));
    const ownUrl = addressOf(host, (server?.address() as AddressInfo | undefined)?.port ?? Number(port));
    const { basePath, publicUrl } = mountOf({ ...options, publicUrl: flags["public-url"] ?? options.publicUrl });
    const fallbackUrl = publicUrl ?? ownUrl;
    const blog = createBlogMcp({
      ...options,
      publicUrl,
      fallbackUrl,
      plugins: [...(options.plugins ?? []), pages()],
    });
    server?.on("request", toNodeHandler(blog, { replaceGlobals: true }));
    stopOnSignal(blog, server);

    const { site, posts, pages: standing, hidden } = await blog.overview();
    refuseIfEmpty(posts + standing + hidden, source);
    if (site.url === fallbackUrl && !options.url)
      printNotice(`The site's address is not known, so links point to ${fallbackUrl}. Set --url.`);
    const left = hidden > 0 ? ` (${hidden} hidden; blogmcp check says why)` : "";
    const summary = `Serving ${site.name}: ${count(posts, "post")} and ${count(standing, "page")}${left}`;
    if (server) {
      console.log(`${summary}\n\n${await describeAddresses(blog, fallbackUrl, basePath)}\n`);
    } else {
      serveStdio(blog);
      printNotice(summary);
    }
    blog.warm().catch(printNotice);
  },
});

async function describeAddresses(blog: Blog, address: string, basePath: string): Promise<string> {
  const base = `${address}${basePath}/`;
  // Only the blog knows whether a config file's usage() has an admin key. If so, the dashboard asks for it.
  const dashboard = await blog.handle(new Request(`http://localhost${basePath}/ai/usage`));
  return [
    `  Endpoint     ${base}mcp`,
    `  Claude Code  claude mcp add --transport http blog ${base}mcp`,
    `  For readers  ${base}ai`,
    dashboard
      ? `  Usage        ${base}ai/usage (any user name, and the admin key as the password)`
      : "  Usage        set BLOGMCP_ADMIN_KEY to see what assistants read",
  ].join("\n");
}

async function listen(host: string, port: number): Promise<http.Server> {
  // Requests are small, so one that dribbles in is only holding a connection.
  const server = http.createServer({
    headersTimeout: 10_000,
    requestTimeout: 15_000,
    connectionsCheckingInterval: 2000,
  });
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE")
      throw new Error(`Port ${port} is in use. Stop what is on it, or choose another with --port.`);
    throw new Error(`Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`);
  });
  return server;
}

function addressOf(host: string, port: number): string {
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** Lets requests in flight finish, then flushes and exits. */
function stopOnSignal(blog: Blog, server: http.Server | undefined): void {
  async function stop(): Promise<void> {
    if (server) {
      setInterval(() => server.closeIdleConnections(), 50);
      setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
    }
    await blog.close().catch(printNotice);
    process.exit(0);
  }
  process.once("SIGTERM", stop).once("SIGINT", stop);
  if (!server) process.stdin.once("end", () => blog.close().catch(printNotice));
}
