import path from "node:path";
import { locateProject, type Place } from "@blogmcp/source-markdown";
import { findOutput } from "./find-output.js";

/** What can be told of a folder's project without running any of it. */
export interface ProjectInfo extends Pick<Place, "rules" | "generator" | "root" | "command"> {
  /** The folder below `root` that the last build wrote, or else the one that the generator writes by default. */
  output?: string;
  /** Whether that folder holds a build. */
  isBuilt: boolean;
}

const BUILDS: Record<string, { output: string; command: string }> = {
  hugo: { output: "public", command: "hugo" },
  zola: { output: "public", command: "zola build" },
  hexo: { output: "public", command: "npx hexo generate" },
  jekyll: { output: "_site", command: "bundle exec jekyll build" },
  eleventy: { output: "_site", command: "npx @11ty/eleventy" },
  "markdown-site": { output: "dist", command: "npm run build" },
};

/**
 * The project that a folder is, or lies in.
 *
 * @example describeProject("."); // { rules: "code", generator: "astro", output: "dist", command: "npm run build", … }
 */
export function describeProject(folder: string): ProjectInfo {
  const place = locateProject(folder);
  const { rules, generator, root } = place;
  const usual = BUILDS[generator ?? ""];
  const outputs = place.outputs ?? (usual ? [usual.output] : []);
  const found = findOutput({ ...place, outputs });
  return {
    rules,
    generator,
    root,
    output: found ? path.relative(root, found).replaceAll(path.sep, "/") : outputs[0],
    isBuilt: found !== undefined,
    command: place.command ?? usual?.command,
  };
}
