import { gzipSync } from "node:zlib";
import { installExample } from "../../runtime-tests/hosts/examples.js";
import { listen, type Running } from "../../runtime-tests/hosts/processes.js";
import { bundleWorker } from "../../runtime-tests/hosts/wrangler.js";

export interface BuiltWorker {
  codeKb: number;
  start(site?: string): Promise<Running>;
}

/** For the server that has nothing else. */
export const SDK = { "@modelcontextprotocol/server": "2.6.0" };

const OURS = `import blogmcp from "blogmcp/cloudflare";
export default blogmcp((env) => ({ site: env.SITE }));`;

/** workerd has no limit of its own, and so collects late. This stays within a Worker's 128 MB. */
const HEAP_MB = 80;

/** Bare workerd, since Miniflare's routers would run in the same process and be counted. It can fetch only loopback. */
const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  v8Flags = ["--max-heap-size=${HEAP_MB}"],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
  services = [
    (name = "internet", network = (allow = ["127.0.0.1/32"])),
    (name = "main", worker = (
      compatibilityDate = "2026-12-25",
      modules = [(name = "main.js", esModule = embed "upload/mcp-worker.js")],
      bindings = [(name = "SITE", fromEnvironment = "SITE")],
    )),
  ],
);`;

/** Bundles this code as the Cloudflare example's Worker. */
export async function buildWorker(code = OURS): Promise<BuiltWorker> {
  const example = await installExample("cloudflare", SDK);
  process.on("exit", example.remove);
  example.write({ "mcp-worker.mjs": code, "workerd.capnp": CONFIG });
  await bundleWorker(example);
  return {
    codeKb: gzipSync(example.read("upload/mcp-worker.js")).length / 1000,
    start: (site = "") => listen("workerd serve workerd.capnp --control-fd 1", example.folder, { SITE: site }),
  };
}
