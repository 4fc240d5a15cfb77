import { CATALOGUE_FILE, type ContentSource, type SnapshotReader, snapshot } from "@blogmcp/core";
import { ASSETS_ORIGIN, type Assets, WORKER_READ_LIMIT } from "../hosting/assets.js";

const inWorker = new WeakSet<ContentSource>();

/** Whether the source's list is part of the Worker. Any other needs I/O, which start-up does not allow. */
export function listsAtStartUp(source: ContentSource): boolean {
  return inWorker.has(source);
}

function workerSnapshot(read: SnapshotReader, readLimit?: number): ContentSource {
  const source = snapshot(read, { readLimit });
  inWorker.add(source);
  return source;
}

/** The snapshot that wrangler uploads as modules of the Worker, from `base_dir`. No URL leads to a module. */
export function bundledSnapshot(): ContentSource {
  return workerSnapshot(async (name) => {
    // A bare name, because a bundler would try to expand a template that starts with "./".
    const file = await import(name).catch((cause) => {
      const fix = 'Run `blogmcp build`, and set "find_additional_modules" and "base_dir" in wrangler.jsonc';
      throw new Error(`The snapshot's file ${name} is not in the Worker. ${fix}.`, { cause });
    });
    return file.default;
  });
}

/** For a blog too large to bundle: the imported catalogue, and the snapshot's folder as the Worker's only assets. */
export function assetSnapshot(catalogue: ArrayBuffer, assets: Assets | undefined): ContentSource {
  if (!assets)
    throw new Error('assetSnapshot() needs the assets binding. Set "binding": "SNAPSHOT" in wrangler.jsonc.');
  return workerSnapshot(async (name) => {
    if (name === CATALOGUE_FILE) return catalogue;
    const response = await assets.fetch(`${ASSETS_ORIGIN}/${name}`);
    return response.ok ? response.arrayBuffer() : undefined;
  }, WORKER_READ_LIMIT);
}
