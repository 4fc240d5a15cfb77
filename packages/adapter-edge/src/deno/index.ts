import { type ContentSource, snapshot } from "@blogmcp/core";
import { withDefaults } from "../hosting/defaults.js";
import { type Configure, type Environment, type HostSettings, optionsFrom } from "../hosting/options.js";
import { createListener, type ServeOptions } from "../listen.js";

/** What `Deno.serve` returns. */
export interface DenoServer {
  addr: { hostname: string; port: number };
  shutdown(): Promise<void>;
}

/** What `deno serve` serves when it is a file's default export. */
export interface DenoHandler {
  onListen(address: DenoServer["addr"]): void;
  fetch(request: Request, info: { remoteAddr: { hostname?: string } }): Promise<Response>;
}

declare const Deno: {
  env: { toObject(): Environment };
  readFile(path: string): Promise<Uint8Array>;
  serve(options: ServeOptions, handler: DenoHandler["fetch"]): DenoServer;
};

/**
 * The default export of a file for `deno serve`.
 * @example export default blogmcp({ site: "https://example.com" });
 */
export function blogmcp(settings: HostSettings = {}): DenoHandler {
  const env = Deno.env.toObject();
  const respond = createListener(withDefaults(optionsFrom(settings, env), env));
  let boundTo: string | undefined;
  return {
    onListen({ hostname, port }) {
      boundTo = hostname;
      console.log(`Listening on http://${hostname}:${port}/`);
    },
    fetch: (request, { remoteAddr }) => respond(request, remoteAddr.hostname, boundTo),
  };
}

/** Starts `Deno.serve` with exactly the options that you give. */
export function serve(configure: Configure, options: ServeOptions = {}): DenoServer {
  const respond = createListener(configure(Deno.env.toObject()), options.site);
  return Deno.serve(options, (request, { remoteAddr }) => respond(request, remoteAddr.hostname, options.hostname));
}

/** The snapshot that `blogmcp build` wrote to this folder. */
export function snapshotFolder(folder: string): ContentSource {
  return snapshot((name) =>
    Deno.readFile(`${folder}/${name}`).catch((error) =>
      error.name === "NotFound" ? undefined : Promise.reject(error),
    ),
  );
}

export default blogmcp;
