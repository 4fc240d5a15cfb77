import { existsSync, readdirSync } from "node:fs";
import { asFields, field } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { join } from "../files/paths.js";
import { BUILDERS, type Builder, USUAL_OUTPUTS } from "./builders.js";

/** A project whose rules are code. */
export interface CodeProject {
  /** Absent if it is known only by its kind. */
  builder?: Builder;
  /** The folder below the project's top that holds the generator's config, as `docs` holds `.vitepress`. */
  site: string;
}

/** What a project has at its top, in the usual languages. */
const MANIFEST =
  /^(pyproject\.toml|requirements\.txt|Pipfile|conf\.py|Gemfile|Rakefile|config\.rb|Cargo\.toml|go\.mod|composer\.json|deno\.jsonc?|mix\.exs|pom\.xml|stack\.yaml|site\.hs|Package\.swift|deps\.edn|Makefile|[Jj]ustfile|build\.([cm]?[jt]s|sh|py|rb|zig|sbt|gradle(\.kts)?)|.+\.(cabal|csproj|Rproj|lektorproject))$/;
/** Code that makes a site's pages, whatever the framework. */
const ROUTES = ["src/routes", "app/routes", "src/pages", "src/app", "routes"];
const FRAMEWORK_CONFIG = /^(vite|app|react-router|remix|waku)\.config\.[cm]?[jt]s$|^angular\.json$/;

function packageOf(folder: Folder) {
  let manifest: unknown;
  try {
    manifest = folder.has("package.json") ? folder.data("package.json") : {};
  } catch {
    // One that cannot be read still says that this is a project.
    manifest = { scripts: { build: "" } };
  }
  const table = (key: string) => asFields(field(manifest, key));
  return { scripts: table("scripts"), needs: table("dependencies"), tools: table("devDependencies") };
}

/** Whether the folder is the top of some project. A package.json that is only there to run blogmcp makes it none. */
export function isProjectTop(folder: Folder): boolean {
  if (topNames(folder).some((name) => MANIFEST.test(name))) return true;
  const { scripts, needs } = packageOf(folder);
  const runs = ([name, line]: [string, unknown]): boolean =>
    /^(build|generate|dev|start)\b/.test(name) && !/^(npx )?(blogmcp|wrangler) [^&;]*$/.test(`${line}`);
  return Object.entries(scripts).some(runs) || Object.keys(needs).some((name) => !name.includes("blogmcp"));
}

const topNames = (folder: Folder): string[] => [...folder.entries("").keys()];

/** The project whose generator has its config file in this folder. */
export function byConfig(folder: Folder): CodeProject | undefined {
  const names = topNames(folder);
  const builder = BUILDERS.find(({ config }) => names.some((name) => config?.test(name)));
  return builder && { builder, site: "" };
}

/** Whether there is more than the shell of an app that makes its pages in the browser. */
function hasPage(folder: string, shell = /^(index|200|404)\.html$/): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((entry) =>
    entry.isDirectory()
      ? hasPage(`${folder}/${entry.name}`, /^$/)
      : entry.name.endsWith(".html") && !shell.test(entry.name),
  );
}

/** A project with no config file that is known here: by what it installs, by its routes, or by what it has built. */
export function byKind(folder: Folder): CodeProject | undefined {
  const { needs, tools } = packageOf(folder);
  const installed = Object.keys({ ...needs, ...tools });
  const builder = BUILDERS.find(({ packages }) => installed.some((name) => packages?.test(name)));
  const exists = (path: string): boolean => existsSync(`${folder.root}/${path}`);
  if (builder) return { builder, site: topNames(folder).find((name) => exists(join(name, `.${builder.name}`))) ?? "" };
  if (!isProjectTop(folder)) return undefined;
  const hasRoutes = topNames(folder).some((name) => FRAMEWORK_CONFIG.test(name)) && ROUTES.some(exists);
  const outputs = exists("public/sitemap.xml") ? ["public", ...USUAL_OUTPUTS] : USUAL_OUTPUTS;
  const isBuilt = outputs.some((output) => exists(`${output}/index.html`) && hasPage(`${folder.root}/${output}`));
  return hasRoutes || isBuilt ? { site: "" } : undefined;
}

/** Folders that only a generator's project has side by side. Without its config, its rules are not known. */
const LAYOUTS = [
  ["content", "archetypes", "layouts", "themes", "templates", ".hugo_build.lock"],
  ["source", "scaffolds", "themes"],
];

/** The config files of the generators whose rules are data. */
const DATA_CONFIG = /^((hugo|zola|config)\.(toml|ya?ml)|hugo\.json|_config\.ya?ml)$/;

export const isConfigName = (name: string): boolean =>
  DATA_CONFIG.test(name) || BUILDERS.some(({ config }) => config?.test(name));

/** The content folder of a project that has lost its config, if this is one. A config that was set aside shows that too. */
export function contentWithoutConfig(folder: Folder): string | undefined {
  const isSetAside = topNames(folder).some((name) =>
    isConfigName(/^(.+)(~|\.(bak|old|orig|backup|disabled))$/.exec(name)?.[1] ?? ""),
  );
  const content = LAYOUTS.find(([content = "", ...others]) => folder.has(content) && others.some(folder.has))?.[0];
  return content ?? (isSetAside ? folder.find("content", "source", "src", "docs", "_posts") : undefined);
}

/** The command that builds the site. */
export function buildCommand(folder: Folder, { builder, site }: CodeProject): string | undefined {
  const { scripts } = packageOf(folder);
  const script = ["docs:build", "generate", "build"].find((name) => name in scripts);
  const lockFiles = { pnpm: "pnpm-lock.yaml", yarn: "yarn.lock", bun: "bun.lock" };
  const manager = Object.entries(lockFiles).find(([, file]) => folder.has(file))?.[0] ?? "npm";
  // Beside a generator in another language, a script builds only the styles.
  const isScripted = script && (!builder || builder.command.startsWith("npx "));
  return isScripted ? `${manager} run ${script}` : builder && `${builder.command} ${site}`.trim();
}
