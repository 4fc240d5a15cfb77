import path from "node:path";
import { fileURLToPath } from "node:url";
import { addressOf, type FinishedBuild, publish } from "../integrations/publish.js";
import { SERVER_PATHS, writeRouteFile } from "../integrations/route-file.js";

/** The part of Astro's config that is used. */
interface AstroConfig {
  root: URL;
  site?: string;
  base: string;
  adapter?: { name: string };
  build: { client: URL };
}

export interface AstroIntegration {
  name: string;
  hooks: {
    "astro:config:setup"(options: {
      config: AstroConfig;
      injectRoute(route: { pattern: string; entrypoint: string; prerender: boolean }): void;
    }): void;
    "astro:config:done"(options: { config: AstroConfig }): void;
    "astro:build:done"(options: { dir: URL }): void;
  };
}

/**
 * Publishes the index and the pages with each build. On a site with an adapter, it also mounts `/mcp`.
 * @example export default defineConfig({ integrations: [blogmcp()] });
 */
export function blogmcp(): AstroIntegration {
  let final: AstroConfig;
  return {
    name: "blogmcp",
    hooks: {
      "astro:config:setup"({ config, injectRoute }) {
        if (!config.adapter) return;
        const entrypoint = writeRoute(config);
        for (const pattern of ["/mcp/[...path]", ...SERVER_PATHS])
          injectRoute({ pattern, entrypoint, prerender: false });
      },
      "astro:config:done"({ config }) {
        final = config;
      },
      "astro:build:done": ({ dir }) => publish({ ...describe(final), built: fileURLToPath(dir) }),
    },
  };
}

function describe({ root, site, base, adapter }: AstroConfig): Omit<FinishedBuild, "built"> {
  const server = adapter && { basePath: base.replace(/\/$/, "") };
  return { root: fileURLToPath(root), url: addressOf(site, base), server };
}

function writeRoute(config: AstroConfig): string {
  const { root, url, server } = describe(config);
  const deployment = { ...server, url, client: path.resolve(fileURLToPath(config.build.client)) };
  const file = path.join(root, ".astro/blogmcp/route.js");
  const code = `import { astroRoute } from "blogmcp/astro/route";
export const ALL = astroRoute(config, ${JSON.stringify(deployment)}, import.meta.url);`;
  writeRouteFile(file, root, code);
  return file;
}

export default blogmcp;
