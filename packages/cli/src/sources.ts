import fs from "node:fs";
import path from "node:path";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { CATALOGUE_FILE, type ContentSource } from "@blogmcp/core";
import { isBuiltHtml } from "./built-html.js";
import { siteAt } from "./site-address.js";

export interface SourceFlags {
  generator?: string;
  prefix?: string;
}

type Tell = (message: string) => void;

/** The source that the command line names. Each package is loaded only when it is needed. */
export async function openSource(name: string, flags: SourceFlags, tell: Tell): Promise<ContentSource> {
  if (name.startsWith("convex:")) return openConvex(name.slice("convex:".length), flags);
  if (name.startsWith("notion:")) return openNotion(name.slice("notion:".length), flags);
  if (/^[a-z]+:\/\//i.test(name)) return openAddress(name, flags);
  if (/^([\w-]+(\.[\w-]+)*\.(?!mdx?\b|html\b)[a-z]{2,}|localhost)(:\d+)?(\/|$)/i.test(name) && !fs.existsSync(name)) {
    throw new Error(`There is no folder ${name}. If it is a site's address, start it with https://.`);
  }
  return openFolder(name, flags, tell);
}

/** A flag that did nothing would leave the owner believing that it had. */
export function refuseFlags({ generator, prefix }: SourceFlags, source: string): void {
  if (generator === undefined && prefix === undefined) return;
  throw new Error(`${generator === undefined ? "--prefix" : "--generator"} does not apply to ${source}. Leave it out.`);
}

async function openConvex(given: string, flags: SourceFlags): Promise<ContentSource> {
  refuseFlags(flags, "a Convex deployment");
  const url = given || process.env.CONVEX_URL || process.env.VITE_CONVEX_URL;
  if (!url) throw new Error("Name the deployment, as in convex:https://NAME.convex.cloud, or set CONVEX_URL.");
  const { convex, SMALL_BLOG } = await import("@blogmcp/source-convex");
  return convex(url, { indexUpTo: SMALL_BLOG });
}

async function openNotion(database: string, { generator, prefix }: SourceFlags): Promise<ContentSource> {
  refuseFlags({ generator }, "a Notion database");
  const { notion } = await import("@blogmcp/source-notion");
  return notion(database, { token: process.env.NOTION_TOKEN, prefix });
}

async function openAddress(address: string, flags: SourceFlags): Promise<ContentSource> {
  refuseFlags(flags, "a site or feed, whose posts already have their addresses");
  return siteAt(address);
}

async function openFolder(folder: string, flags: SourceFlags, tell: Tell): Promise<ContentSource> {
  const { generator, prefix } = flags;
  if (fs.existsSync(path.join(folder, CATALOGUE_FILE))) {
    refuseFlags(flags, "a snapshot, whose addresses were fixed when it was built");
    return snapshotFolder(folder);
  }
  if (generator === undefined && (await isBuiltHtml(folder))) {
    refuseFlags(flags, "built HTML, whose base path goes in --url");
    tell(`Reading ${folder} as built HTML.`);
    const { builtSite } = await import("@blogmcp/source-web/node");
    return builtSite(folder);
  }
  const { GENERATORS, markdown } = await import("@blogmcp/source-markdown");
  const known = GENERATORS.find((each) => each === generator);
  if (generator !== undefined && !known)
    throw new Error(`There is no generator "${generator}". Use one of: ${GENERATORS.join(", ")}.`);
  return markdown(folder, { generator: known, prefix });
}
