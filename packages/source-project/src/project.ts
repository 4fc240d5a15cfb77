import fs from "node:fs";
import path from "node:path";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { CATALOGUE_FILE, type ContentSource } from "@blogmcp/core";
import { locateProject, markdown, projectAround } from "@blogmcp/source-markdown";
import { builtHtml, isBuiltHtml } from "./built-html.js";
import { builtProject } from "./built-project.js";
import { checkGenerator, type ProjectOptions, refuseOptions } from "./options.js";

/**
 * What the site in a folder publishes, whatever made it. Where code decides that, it is what the build's output has and
 * no source file marks hidden. What kind of folder it is is decided once, so a config that goes missing changes nothing.
 *
 * @example createBlogMcp({ source: project("my-blog") });
 * @example createBlogMcp({ url: "https://example.com", source: project(".", { built: "http://localhost:3000" }) });
 */
export function project(folder: string, options: ProjectOptions = {}): ContentSource {
  const { built, ...forMarkdown } = options;
  checkGenerator(options.generator);
  // markdown() says what is wrong with the path.
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return markdown(folder, forMarkdown);
  if (fs.existsSync(path.join(folder, CATALOGUE_FILE))) {
    refuseOptions(options, "a snapshot, whose addresses were fixed when it was built");
    return snapshotFolder(folder);
  }
  const place = locateProject(folder, options.generator);
  const isCodeTop = place.rules === "code" && !place.scope;
  if (options.generator === undefined && !isCodeTop && isBuiltHtml(folder)) {
    const isItself = built !== undefined && path.resolve(built) === path.resolve(folder);
    refuseOptions(isItself ? forMarkdown : options, "built HTML, whose base path goes in --url");
    // A mark such as `ai: false` is in no page, so it holds only if the sources are read too.
    const around = projectAround(folder);
    return around ? builtProject(around, { built: folder }) : builtHtml(folder);
  }
  return place.rules === "code" || built !== undefined ? builtProject(place, options) : markdown(folder, forMarkdown);
}
