import path from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import type { Example } from "./examples.js";
import type { Variables } from "./processes.js";

/** Runs what wrangler would upload in workerd, with the routes and bindings that wrangler reads from the config. */
export async function startWorker(example: Example, modules: string[], secrets: Variables = {}) {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(path.join(example.folder, "wrangler.jsonc"));
  const modulesRoot = path.join(example.folder, "upload");
  let output = "";
  // Wrangler still gives the options in the form of Miniflare 4.
  const options = convertV4MiniflareOptions({
    ...workerOptions,
    modulesRoot,
    modules: modules.map((name) => ({
      type: name.endsWith(".js") ? "ESModule" : "Data",
      path: path.join(modulesRoot, name),
    })),
    bindings: { ...workerOptions.bindings, ...secrets },
    host: "127.0.0.1",
    // Otherwise it asks Cloudflare for a sample `request.cf`.
    cf: false,
    handleStructuredLogs({ message }) {
      output += `${message}\n`;
    },
  });
  const miniflare = new Miniflare(options);
  const stop = () => miniflare.dispose();
  const { origin } = await miniflare.ready.catch(async (cause) => {
    await stop().catch(() => {});
    throw new Error(`The Worker did not start:\n${output}`, { cause });
  });
  return { origin, miniflare, output: () => output, stop };
}
