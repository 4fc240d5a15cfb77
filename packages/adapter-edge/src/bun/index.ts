import { type ContentSource, snapshot } from "@blogmcp/core";
import { withDefaults } from "../hosting/defaults.js";
import { type Configure, type Environment, type HostSettings, optionsFrom } from "../hosting/options.js";
import { createListener, type ServeOptions } from "../listen.js";

/** What `Bun.serve` returns. */
export interface BunServer {
  url: URL;
  hostname?: string;
  requestIP(request: Request): { address: string } | null;
  stop(): Promise<void>;
}

declare const Bun: {
  env: Environment;
  file(path: string): { exists(): Promise<boolean>; bytes(): Promise<Uint8Array> };
  serve(options: object): BunServer;
};

/** What Bun serves when it is a file's default export. */
export interface BunHandler {
  idleTimeout: number;
  development: boolean;
  fetch(request: Request, server: BunServer): Promise<Response>;
}

/**
 * The default export of a file for Bun to run.
 * @example export default blogmcp({ site: "https://example.com" });
 */
export function blogmcp(settings: HostSettings = {}): BunHandler {
  return handlerFor(createListener(withDefaults(optionsFrom(settings, Bun.env), Bun.env)));
}

/** Starts `Bun.serve` with exactly the options that you give, and prints its address as Deno does. */
export function serve(configure: Configure, options: ServeOptions = {}): BunServer {
  const server = Bun.serve({ ...handlerFor(createListener(configure(Bun.env), options.site)), ...options });
  console.log(`Listening on ${server.url}`);
  return server;
}

function handlerFor(respond: ReturnType<typeof createListener>): BunHandler {
  return {
    // Bun's own 10 s would cut off a reply that is waiting on a slow source.
    idleTimeout: 30,
    // Unless NODE_ENV is "production", Bun answers an error with its stack and source lines.
    development: false,
    fetch: (request, server) => respond(request, server.requestIP(request)?.address, server.hostname),
  };
}

/** The snapshot that `blogmcp build` wrote to this folder. */
export function snapshotFolder(folder: string): ContentSource {
  return snapshot(async (name) => {
    const file = Bun.file(`${folder}/${name}`);
    return (await file.exists()) ? file.bytes() : undefined;
  });
}

export default blogmcp;
