import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { BlogOptions } from "@blogmcp/core";
import type { FlagValues } from "./command.js";
import { realPath } from "./paths.js";
import { isPath, openSource, refuseFlags, type SourceFlags } from "./sources.js";

export const SOURCE_FLAGS = {
  url: { value: "BASE", help: "The site's address, if its config does not give it" },
  name: { value: "NAME", help: "The site's name" },
  language: { value: "CODE", help: "The language of posts that name none (default: en)" },
  built: { value: "DIR|URL", help: "The build's folder, if it is not found, or the running site" },
  exclude: { value: "GLOB", multiple: true, help: "A URL path to keep from assistants, such as /diary/**. Repeatable" },
  series: { value: "KEY", help: "The front matter key that names a post's series" },
  generator: { value: "NAME", help: "The site's generator, if it is not detected" },
  prefix: { value: "PATH", help: "The path that posts are published below, such as /blog" },
} as const;

export const SOURCE_HELP = `[source] is this folder, with its blogmcp.config.mjs if it has one, or:
  a folder              a site's project, plain markdown, built HTML or a snapshot
  an address            a site or a feed (Ghost: set GHOST_CONTENT_KEY)
  convex:<url>          a Convex deployment (or convex: with CONVEX_URL)
  notion:<id>           a Notion database (set NOTION_TOKEN)
  blogmcp.config.mjs    a module whose default export is the library's options`;

/** Stands in for the address of a site that names none. */
export const UNKNOWN_URL = "http://127.0.0.1:8787";

/** Standard output is kept for results, and for the protocol under --stdio. */
export function printNotice(message: unknown): void {
  console.error(`blogmcp: ${message instanceof Error ? message.message : message}`);
}

export const CONFIG_FILE = "blogmcp.config.mjs";

/** A config file's default export. Its source may be written as on the command line, with its settings beside it. */
type Config = Omit<BlogOptions, "source"> & SourceFlags & { source?: string | BlogOptions["source"] };

/** A config file runs only if it is named, or if it lies in the current folder and that is the source. */
function configFileFor(source: string): string | undefined {
  if (!isPath(source)) return undefined;
  if (!fs.statSync(source, { throwIfNoEntry: false })?.isDirectory())
    return /\.m?js$/.test(source) ? source : undefined;
  return realPath(source) === realPath(".") && fs.existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined;
}

async function importConfig(file: string): Promise<Config> {
  if (!fs.existsSync(file)) throw new Error(`There is no file ${file}. Check the path.`);
  const { default: config } = await import(pathToFileURL(file).href);
  if (typeof config !== "object" || !config)
    throw new Error(`${file} must export its options as the default: export default { url: … }.`);
  const fromFile = (name: unknown): unknown =>
    typeof name === "string" && isPath(name) && !path.isAbsolute(name) ? path.join(path.dirname(file), name) : name;
  return { ...config, source: fromFile(config.source ?? "."), built: fromFile(config.built) };
}

/**
 * The library's options for a `[source]`. Flags win over a config file. `justBuilt` is the folder that a framework has
 * just written, which stands in for `--built` where the source is a folder and the config names no other.
 */
export async function blogOptions(
  name: string,
  flags: FlagValues<typeof SOURCE_FLAGS>,
  justBuilt?: string,
): Promise<BlogOptions> {
  const file = configFileFor(name);
  const {
    source = name,
    built,
    generator,
    prefix,
    series,
    ...config
  } = file ? await importConfig(file) : ({} as Config);
  const settings: SourceFlags = {
    built: flags.built ?? built,
    generator: flags.generator ?? generator,
    prefix: flags.prefix ?? prefix,
    series: flags.series ?? series,
  };
  if (typeof source !== "string") refuseFlags(settings, `the source in ${file}, which has options of its own`);
  else if (justBuilt && isPath(source) && !(settings.built && isPath(settings.built))) settings.built = justBuilt;
  return {
    onError: printNotice,
    onWarning: printNotice,
    ...config,
    source: typeof source === "string" ? await openSource(source, settings) : source,
    url: flags.url ?? config.url,
    name: flags.name ?? config.name,
    language: flags.language ?? config.language,
    exclude: flags.exclude ? [...(config.exclude ?? []), ...flags.exclude] : config.exclude,
  };
}
