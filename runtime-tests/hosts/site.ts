import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import type { Example } from "./examples.js";
import { run } from "./processes.js";

/** Builds the example's `content` folder into `public`, as a site's own build would. */
export function buildSite({ folder }: Example): Promise<string> {
  return run("node_modules/.bin/blogmcp build content --url https://example.com --static public", folder);
}

/** Stands in for a static host, and lists the size of each reply. */
export async function serveFolder(folder: string): Promise<{ origin: string; sent: number[]; stop(): void }> {
  const sent: number[] = [];
  const server = createServer(({ url = "" }, response) => {
    const file = path.join(folder, new URL(url, "http://site").pathname);
    fs.readFile(file, (error, bytes) => {
      sent.push(bytes?.length ?? 0);
      response.writeHead(error ? 404 : 200).end(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as { port: number };
  return { origin: `http://127.0.0.1:${port}`, sent, stop: () => server.close().closeAllConnections() };
}
