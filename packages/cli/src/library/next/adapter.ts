import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type FinishedBuild, publish } from "../../integrations/publish.js";

interface Adapter {
  name: string;
  onBuildComplete?(context: unknown): unknown;
}

const { build, adapterPath }: { build: FinishedBuild; adapterPath: string } = JSON.parse(
  process.env.BLOGMCP_NEXT_BUILD ?? "",
);
const file = createRequire(path.join(build.root, "next.config.js")).resolve(adapterPath);
const loaded = (await import(pathToFileURL(file).href)).default;
const hosts: Adapter = loaded.default ?? loaded;

/** The host's adapter, as `withBlogmcp` gives it to Next: it writes our files first. */
const adapter: Adapter = {
  ...hosts,
  onBuildComplete(context) {
    publish(build);
    return hosts.onBuildComplete?.(context);
  },
};

export default adapter;
