import { addressOf, publish } from "../integrations/publish.js";

/** The part of VitePress's config that is used. */
interface SiteConfig {
  outDir: string;
  site: { base: string };
  sitemap?: { hostname: string };
  buildEnd?(config: SiteConfig): unknown;
}

export interface VitePlugin {
  name: string;
  configResolved(config: object): void;
}

/**
 * Publishes the index and the pages with each build.
 * @example export default defineConfig({ vite: { plugins: [blogmcp()] } });
 */
export function blogmcp(): VitePlugin {
  let isFollowed = false;
  return {
    name: "blogmcp",
    // Vite runs twice in a build, and both times before VitePress renders the pages.
    configResolved({ vitepress: config }: { vitepress?: SiteConfig }) {
      if (!config) throw new Error("blogmcp/vitepress goes in `vite.plugins` of a VitePress config.");
      if (isFollowed) return;
      isFollowed = true;
      const { buildEnd } = config;
      config.buildEnd = async (finished) => {
        await buildEnd?.(finished);
        const { outDir, sitemap, site } = finished;
        publish({ root: process.cwd(), built: outDir, url: addressOf(sitemap?.hostname, site.base) });
      };
    },
  };
}

export default blogmcp;
