import { publish } from "../integrations/publish.js";

interface AfterBuild {
  runMode: string;
  outputMode: string;
  /** From Eleventy 3. Unlike `dir`, it follows `--output`. */
  directories?: { output: string };
  dir: { output: string };
}

/**
 * Publishes the index and the pages with each build. `--serve` and `--watch`, which may show drafts, write none.
 * @example eleventyConfig.addPlugin(blogmcp);
 */
export function blogmcp(eleventyConfig: {
  on(event: "eleventy.after", listener: (build: AfterBuild) => void): void;
}): void {
  eleventyConfig.on("eleventy.after", ({ runMode, outputMode, directories, dir }) => {
    if (runMode === "build" && outputMode === "fs")
      publish({ root: process.cwd(), built: (directories ?? dir).output });
  });
}

export default blogmcp;
