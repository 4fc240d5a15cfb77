import fs from "node:fs";
import path from "node:path";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { type BlogOptions, CATALOGUE_FILE, PUBLISHED_FOLDER } from "@blogmcp/core";
import { type StaticOptions, staticFiles } from "@blogmcp/core/pages";
import { printNotice } from "./blog-options.js";
import { realPath, selfAndParents } from "./paths.js";
import { buildAndReport } from "./snapshot-build.js";
import { isInside, RECORD_FILE, syncStaticFolder } from "./static-folder.js";

/** A built site lists it as one of its pages, which does no harm. */
const AI_PAGE = /(^|\/)ai(\/(index\.html)?)?$/;

/** Static files are public and a snapshot is not, so neither may lie in the other's folder. */
export function keepApart(snapshot: string | undefined, published: string | undefined): void {
  const outer =
    snapshot && selfAndParents(realPath(snapshot)).find((folder) => fs.existsSync(path.join(folder, RECORD_FILE)));
  const isMixed = snapshot && published && isInside(realPath(snapshot), realPath(published));
  if (outer || isMixed) {
    throw new Error(
      `The snapshot would be published with the static files in ${outer || published}. Choose another --out.`,
    );
  }
  if (!published) return;
  const inSnapshot = snapshot && isInside(realPath(published), realPath(snapshot));
  if (inSnapshot || fs.existsSync(path.join(published, CATALOGUE_FILE))) {
    throw new Error(`${published} is a snapshot's folder, which must not be published. Choose another --static.`);
  }
}

/** Whether files in `folder` could turn up in `source`. What a config file reads is not known. */
export function mayBeReadBack(folder: string, source: string): boolean {
  const stats = fs.statSync(source, { throwIfNoEntry: false });
  return stats !== undefined && (stats.isFile() || isInside(realPath(folder), realPath(source)));
}

export function removeStaticFiles(folder: string): void {
  if (fs.existsSync(path.join(folder, RECORD_FILE))) syncStaticFolder(folder, new Map());
}

/** Gives how many files it wrote. */
export async function writeStaticFiles(folder: string, options: StaticOptions & { strict?: boolean }): Promise<number> {
  if (options.requireAuth) throw new Error("Static files are public, so a blog with `requireAuth` cannot have them.");
  const data = path.join(folder, PUBLISHED_FOLDER);
  const { hasServer: _, ...snapshotOptions } = options;
  await buildAndReport(data, snapshotOptions);
  // Reading the new index spares the source, and keeps the two in step.
  const files = await staticFiles({ ...options, source: snapshotFolder(data), hasIndex: true });
  const leftAlone = syncStaticFolder(folder, files);
  for (const name of leftAlone) {
    const advice = files.has(name) ? "Delete it to get ours." : "Its post is no longer published, so delete it.";
    printNotice(`Left ${path.join(folder, name)} alone, since it is not as blogmcp wrote it. ${advice}`);
  }
  return files.size - leftAlone.filter((name) => files.has(name)).length;
}

/** Runs `write`, and undoes it if the source takes the twins for posts: they would outlive a post that is withdrawn. */
export async function unlessReadBack<T>(folder: string, options: BlogOptions, write: () => Promise<T>): Promise<T> {
  const { source, name, url, description, language } = options;
  const list = async (): Promise<string[]> =>
    (await source.list({ name, url, description, language })).entries.map((entry) => entry.url);
  const before = new Set(await list());
  const result = await write();
  if ((await list()).every((address) => before.has(address) || AI_PAGE.test(address))) return result;
  fs.rmSync(path.join(folder, PUBLISHED_FOLDER), { recursive: true });
  removeStaticFiles(folder);
  throw new Error(`The source would read the files in ${folder} as posts. Choose a --static folder outside it.`);
}
