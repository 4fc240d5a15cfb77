import fs from "node:fs";
import path from "node:path";
import { type Place, USUAL_OUTPUTS } from "@blogmcp/source-markdown";
import { isBuiltHtml } from "./built-html.js";
import { isNextBuild } from "./next.js";

/** Some sites build into these, and others keep their source files or a page to fill in there. */
const DOUBTFUL_OUTPUTS = ["public", "docs", "site", "www"];
/** Every build writes one of these, if it writes pages at all. */
const STAMPS = ["index.html", "sitemap.xml", "BUILD_ID"];

const timeOf = (file: string): number => (fs.existsSync(file) ? fs.statSync(file).mtimeMs : 0);

/** When the build in a folder was made, or 0 if it has none. */
export const builtAt = (folder: string): number => Math.max(...STAMPS.map((name) => timeOf(path.join(folder, name))));

const pagesIn = (folder: string): string[] =>
  fs.existsSync(path.join(folder, "/"))
    ? fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"))
    : [];

/** The folder that a project's last build wrote. Of the generator's own, the newest wins: another may be left over. */
export function findOutput({ root, outputs = [] }: Place): string | undefined {
  const newest = (folders: string[]): string | undefined => folders.sort((a, b) => builtAt(b) - builtAt(a))[0];
  const within = (names: string[]): string[] => names.map((name) => path.join(root, name));
  const hasHome = (folder: string): boolean => fs.existsSync(path.join(folder, "index.html"));
  const own = within(outputs);
  return (
    newest(own.filter((folder) => hasHome(folder) || isNextBuild(folder))) ??
    // A site may render its home page on demand, and only its posts ahead of time.
    own.findLast((folder) => path.basename(folder) !== ".next" && pagesIn(folder).length > 0) ??
    newest(within(USUAL_OUTPUTS).filter(hasHome)) ??
    newest(within(DOUBTFUL_OUTPUTS).filter((folder) => isBuiltHtml(folder) && pagesIn(folder).length > 1))
  );
}

/** Why a project with no output is refused, and what to do. */
export function notBuilt({ root, generator, command }: Place): Error {
  const build = command ? `Run "${command}" there first` : "Build it first";
  const message = `Code decides what the ${generator ?? "web"} project in ${root} publishes, so blogmcp serves its build, and found none. ${build}. If the build writes to a folder of your choice, or the site renders on demand, name the folder or the running site's address with --built.`;
  return Object.assign(new Error(message), { status: 404 });
}
