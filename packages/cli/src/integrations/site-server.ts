import {
  type Assets,
  assetIndex,
  type Environment,
  type HostOptions,
  vercelAddress,
  withDefaults,
} from "@blogmcp/adapter-edge/hosting";
import {
  type Blog,
  CATALOGUE_FILE,
  type ContentSource,
  createBlogMcp,
  PUBLISHED_FOLDER,
  snapshot,
} from "@blogmcp/core";

// This runs wherever the framework's adapter puts it, so it imports none of Node's modules.

/** What an integration tells the route that it writes. */
export interface Deployment {
  /** Where the site's files may be on this machine. The first that has the index is used. */
  folders: string[];
  basePath: string;
  url?: string;
}

/** The blog on a site's own server. It serves what the build published, whatever source that was read from. */
export function siteBlog(config: HostOptions, { folders, basePath, url }: Deployment, bindings?: Bindings): Blog {
  const env = { ...globalThis.process?.env, ...bindings } as Environment;
  const index = bindings?.ASSETS ? assetIndex(bindings.ASSETS, basePath) : indexOnDisk(folders);
  const origin = vercelAddress(env) ?? ("Netlify" in globalThis ? env.URL : undefined);
  const address = url ?? (origin && origin + basePath);
  return createBlogMcp(withDefaults({ basePath, ...config, source: undefined }, env, { index, address }));
}

/** The request at the address that the caller used. Both frameworks may put localhost there, and Next cuts off the base path. */
export function asSent(request: Request, cutOff = ""): Request {
  const { method, headers, body, signal } = request;
  const url = new URL(request.url);
  url.pathname = cutOff + url.pathname;
  if (headers.has("host")) Object.assign(url, { port: "", host: headers.get("host") });
  return new Request(url, { method, headers, body, signal, duplex: "half" } as RequestInit);
}

/** A Cloudflare Worker's. */
export interface Bindings {
  ASSETS?: Assets;
}

function indexOnDisk(folders: string[]): ContentSource | undefined {
  const fs = globalThis.process?.getBuiltinModule?.("node:fs");
  const data = folders
    .map((folder) => `${folder}/${PUBLISHED_FOLDER}`)
    .find((folder) => fs?.existsSync(`${folder}/${CATALOGUE_FILE}`));
  if (!data) return undefined;
  return snapshot((name) => (fs.existsSync(`${data}/${name}`) ? fs.readFileSync(`${data}/${name}`) : undefined));
}
