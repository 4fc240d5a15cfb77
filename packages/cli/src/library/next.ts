import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import {
  addServerFiles,
  PUBLIC_FOLDER,
  REWRITES,
  type Rewrite,
  removeServerFiles,
} from "../integrations/next-files.js";
import { type FinishedBuild, publish } from "../integrations/publish.js";

type Rewrites = Rewrite[] | { afterFiles?: Rewrite[] };

/** The part of Next's config that is used. */
interface NextConfig {
  output?: string;
  distDir?: string;
  basePath?: string;
  pageExtensions?: string[];
  adapterPath?: string;
  rewrites?(): Rewrites | Promise<Rewrites>;
}

type ConfigFunction<Config> = (phase: string, context: never) => Config | Promise<Config>;

/**
 * Publishes the index and the pages with each build. Unless the site is a static export, it also mounts `/mcp`.
 * @example export default withBlogmcp(nextConfig);
 */
export function withBlogmcp<Config extends object>(given: Config | ConfigFunction<Config>): ConfigFunction<Config> {
  return async (phase, context) => {
    const config = (await (typeof given === "function" ? given(phase, context) : given)) as NextConfig;
    const changed = config.output === "export" ? config : { ...config, rewrites: () => withOurRewrites(config) };
    // Next also loads the config in its workers, and for commands that build nothing.
    const command = process.argv[2];
    const isBuild = command === "build" && phase === "phase-production-build";
    if (isBuild || phase === "phase-development-server") prepare(config);
    return (isBuild ? followBuild(changed) : changed) as Config;
  };
}

async function withOurRewrites(config: NextConfig): Promise<Rewrites> {
  const own = (await config.rewrites?.()) ?? [];
  return Array.isArray(own) ? [...REWRITES, ...own] : { ...own, afterFiles: [...REWRITES, ...(own.afterFiles ?? [])] };
}

/** The folder that the command names, as in `next build site`, or the current one. */
function projectFolder(): string {
  const isProject = (folder: string): boolean =>
    ["js", "mjs", "ts", "mts"].some((ending) => fs.existsSync(path.join(folder, `next.config.${ending}`)));
  return path.resolve(process.argv.slice(3).find(isProject) ?? ".");
}

function prepare({ output, basePath = "", pageExtensions }: NextConfig): void {
  if (output === "export") removeServerFiles(projectFolder());
  else addServerFiles(projectFolder(), basePath, pageExtensions);
}

/** A build asks for the config more than once. */
let isFollowed = false;

function followBuild(config: NextConfig): NextConfig {
  const { output, distDir = ".next", basePath = "", adapterPath = process.env.NEXT_ADAPTER_PATH } = config;
  const root = projectFolder();
  const build: FinishedBuild =
    output === "export"
      ? { root, built: distDir === ".next" ? "out" : distDir }
      : { root, built: distDir, published: PUBLIC_FOLDER, server: { basePath } };

  // A host's adapter collects the files before Next exits, so ours goes in front of it.
  if (adapterPath) {
    process.env.BLOGMCP_NEXT_BUILD = JSON.stringify({ build, adapterPath });
    return { ...config, adapterPath: createRequire(import.meta.url).resolve("blogmcp/next/adapter") };
  }
  // Without one, Next has no hook that runs once the pages are rendered.
  if (isFollowed) return config;
  isFollowed = true;
  process.once("exit", (code) => {
    try {
      if (code === 0) publish(build);
    } catch {
      process.exitCode = 1;
    }
  });
  return config;
}

export default withBlogmcp;
