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
  let build: Omit<FinishedBuild, "built">;
  const routeFile = (root: URL): string => fileURLToPath(new URL(".astro/blogmcp/route.js", root));
  return {
    name: "blogmcp",
    hooks: {
      "astro:config:setup"({ config: { adapter, root }, injectRoute }) {
        for (const pattern of adapter ? ["/mcp/[...path]", ...SERVER_PATHS] : [])
          injectRoute({ pattern, entrypoint: routeFile(root), prerender: false });
      },
      "astro:config:done"({ config }) {
        const root = fileURLToPath(config.root);
        const url = addressOf(config.site, config.base);
        const server = config.adapter && { basePath: config.base.replace(/\/$/, "") };
        build = { root, url, server };
        const client = path.resolve(fileURLToPath(config.build.client));
        if (server) writeRouteFile(routeFile(config.root), root, routeCode({ ...server, url, client }));
      },
      "astro:build:done": ({ dir }) => publish({ ...build, built: fileURLToPath(dir) }),
    },
  };
}

function routeCode(deployment: object): string {
  return `import { astroRoute } from "blogmcp/astro/route";
export const ALL = astroRoute(config, ${JSON.stringify(deployment)}, import.meta.url);`;
}

export default blogmcp;
