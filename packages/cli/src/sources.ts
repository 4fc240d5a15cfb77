import fs from "node:fs";
import path from "node:path";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { CATALOGUE_FILE, type ContentSource } from "@blogmcp/core";
import type { ProjectOptions } from "@blogmcp/source-project";
import { siteAt } from "./site-address.js";

/** The settings of a source, from flags or from a config file. */
export interface SourceFlags extends Omit<ProjectOptions, "generator"> {
  generator?: string;
}

/** Whether a `<source>` names a path, and not a service or a site. */
export const isPath = (name: string): boolean => !/^(convex:|notion:|[a-z]+:\/\/)/i.test(name);

/** The source that the command line names. Each package is loaded only when it is needed. */
export async function openSource(name: string, flags: SourceFlags): Promise<ContentSource> {
  if (name.startsWith("convex:")) return openConvex(name.slice("convex:".length), flags);
  if (name.startsWith("notion:")) return openNotion(name.slice("notion:".length), flags);
  if (/^[a-z]+:\/\//i.test(name)) return openAddress(name, flags);
  if (/^([\w-]+(\.[\w-]+)*\.(?!mdx?\b|html\b)[a-z]{2,}|localhost)(:\d+)?(\/|$)/i.test(name) && !fs.existsSync(name)) {
    throw new Error(`There is no folder ${name}. If it is a site's address, start it with https://.`);
  }
  return openFolder(name, flags);
}

/** A flag that did nothing would leave the owner believing that it had. */
export function refuseFlags(flags: SourceFlags, source: string): void {
  const given = (["built", "generator", "prefix", "series"] as const).find((name) => flags[name] !== undefined);
  if (given) throw new Error(`--${given} does not apply to ${source}. Leave it out.`);
}

async function openConvex(given: string, flags: SourceFlags): Promise<ContentSource> {
  refuseFlags(flags, "a Convex deployment");
  const url = given || process.env.CONVEX_URL || process.env.VITE_CONVEX_URL;
  if (!url) throw new Error("Name the deployment, as in convex:https://NAME.convex.cloud, or set CONVEX_URL.");
  const { convex, SMALL_BLOG } = await import("@blogmcp/source-convex");
  return convex(url, { indexUpTo: SMALL_BLOG });
}

async function openNotion(database: string, { prefix, ...others }: SourceFlags): Promise<ContentSource> {
  refuseFlags(others, "a Notion database");
  const { notion } = await import("@blogmcp/source-notion");
  return notion(database, { token: process.env.NOTION_TOKEN, prefix });
}

async function openAddress(address: string, flags: SourceFlags): Promise<ContentSource> {
  refuseFlags(flags, "a site or feed, whose posts already have their addresses");
  return siteAt(address);
}

async function openFolder(folder: string, flags: SourceFlags): Promise<ContentSource> {
  // project() knows a snapshot too, but loads a markdown parser that a snapshot's fast start can do without.
  const isBare = Object.values(flags).every((value) => value === undefined);
  if (isBare && fs.existsSync(path.join(folder, CATALOGUE_FILE))) return snapshotFolder(folder);
  const { project } = await import("@blogmcp/source-project");
  return project(folder, flags as ProjectOptions);
}
