import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type FinishedBuild, publish } from "../../integrations/publish.js";

interface Output {
  pathname: string;
  filePath?: string;
  fallback?: { filePath?: string; initialStatus?: number };
}

interface Adapter {
  name: string;
  onBuildComplete?(context: { distDir: string; outputs: { prerenders: Output[]; staticFiles: Output[] } }): unknown;
}

const { build, adapterPath }: { build: FinishedBuild; adapterPath: string } = JSON.parse(
  process.env.BLOGMCP_NEXT_BUILD ?? "",
);
const file = createRequire(path.join(build.root, "next.config.js")).resolve(adapterPath);
const loaded = (await import(pathToFileURL(file).href)).default;
const hosts: Adapter = loaded.default ?? loaded;

/** For an adapter, Next names its files by hashes. This lays the pages out by their addresses. */
function gather(outputs: Output[], folder: string): string {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  for (const { pathname, filePath, fallback } of outputs) {
    const page = fallback?.filePath ?? filePath;
    const address = pathname.slice(build.server?.basePath.length).replace(/\/$/, "") || "/index";
    // A name in brackets is the shell of a dynamic route.
    if (!page?.endsWith(".html") || (fallback?.initialStatus ?? 200) !== 200 || address.includes("[")) continue;
    fs.cpSync(page, path.join(folder, `${address}.html`));
  }
  return folder;
}

/** The host's adapter, as `withBlogmcp` gives it to Next: it writes our files first. */
export default {
  ...hosts,
  onBuildComplete(context) {
    const { distDir, outputs } = context;
    const pages = [...outputs.prerenders, ...outputs.staticFiles];
    publish(build.server ? { ...build, built: gather(pages, path.join(distDir, "blogmcp-pages")) } : build);
    return hosts.onBuildComplete?.(context);
  },
} satisfies Adapter as Adapter;
