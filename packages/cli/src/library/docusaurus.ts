import path from "node:path";
import { addressOf, publish } from "../integrations/publish.js";

/** The part of what Docusaurus gives `postBuild` that is used. */
interface Built {
  siteDir: string;
  outDir: string;
  siteConfig: { url: string; baseUrl: string };
  i18n: { currentLocale: string; defaultLocale: string };
}

export interface DocusaurusPlugin {
  name: string;
  postBuild(built: Built): void;
}

/**
 * Publishes the index and the pages with each build.
 * @example plugins: ["blogmcp/docusaurus"]
 */
export function blogmcp(): DocusaurusPlugin {
  return {
    name: "blogmcp",
    postBuild({ siteDir, outDir, siteConfig: { url, baseUrl }, i18n: { currentLocale, defaultLocale } }) {
      // Each further locale is built into a folder of the first, and the site has one index for them all.
      const isNested = currentLocale !== defaultLocale && baseUrl.endsWith(`/${path.basename(outDir)}/`);
      const [built, base] = isNested ? [path.dirname(outDir), path.posix.dirname(baseUrl)] : [outDir, baseUrl];
      publish({ root: siteDir, built, url: addressOf(url, base) });
    },
  };
}

export default blogmcp;
