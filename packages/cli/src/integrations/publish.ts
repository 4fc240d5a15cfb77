import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";

/** What a framework knows of the build that it has just finished. */
export interface FinishedBuild {
  /** The project's folder, where blogmcp.config.mjs is. */
  root: string;
  /** Where the pages are. */
  built: string;
  /** Where our files go. Default: with the pages. */
  published?: string;
  /** The site's address, with its base path. The config file's wins. */
  url?: string;
  /** Set where the site's own server has our routes. */
  server?: { basePath: string };
}

/**
 * Does what `blogmcp build --static` does, and throws if that fails. It takes a process of its own, since a framework
 * loads its plugins through a compiler, and Next can only be followed while it exits.
 */
export function publish(build: FinishedBuild): void {
  const library = createRequire(import.meta.url).resolve("blogmcp");
  const program = path.join(library, "../../after-build.js");
  const { status } = spawnSync(process.execPath, [program, JSON.stringify(build)], {
    cwd: build.root,
    stdio: ["ignore", "inherit", "inherit"],
  });
  if (status !== 0) throw new Error("blogmcp could not write its files, for the reason above.");
}

/** The address of a site that is published below `base`, if its origin is known. */
export function addressOf(origin: string | undefined, base: string): string | undefined {
  return origin && (base === "/" ? origin : new URL(base, origin).href);
}
