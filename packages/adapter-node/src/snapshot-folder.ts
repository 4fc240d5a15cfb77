import fs from "node:fs";
import path from "node:path";
import {
  buildSnapshot,
  CATALOGUE_FILE,
  type ContentSource,
  isSnapshotFile,
  type SnapshotOptions,
  type SnapshotReport,
  snapshot,
} from "@blogmcp/core";

// Files are read and written synchronously: they are small, and the thread pool would cost more than the I/O.

const SUBFOLDERS = ["bodies", "parts"];
const PARTIAL = /^\.blogmcp-\d+\.tmp$/;

/**
 * Serves the snapshot in a folder, and follows a rebuild.
 *
 * @example
 * createBlogMcp({ source: snapshotFolder(".blogmcp/snapshot") });
 */
export function snapshotFolder(folder: string): ContentSource {
  const root = path.resolve(folder);
  const catalogue = path.join(root, CATALOGUE_FILE);
  return {
    ...snapshot((name) => readIfPresent(path.join(root, name))),
    watch(onChange) {
      // Polling the path also sees the whole folder being swapped, which a watch on the folder would miss.
      fs.watchFile(catalogue, { interval: 500, persistent: false }, onChange);
      return () => fs.unwatchFile(catalogue, onChange);
    },
  };
}

/**
 * Writes a snapshot of the source. An older one in the folder is replaced in one step, and what has not changed in it
 * is kept. Other files are left alone.
 *
 * @example
 * await writeSnapshot(".blogmcp/snapshot", { url: "https://example.com", source: markdown("content") });
 */
export async function writeSnapshot(folder: string, options: SnapshotOptions): Promise<SnapshotReport> {
  const catalogue = path.join(folder, CATALOGUE_FILE);
  const existing = readIfPresent(catalogue);
  const before = new Set(SUBFOLDERS.flatMap((name) => filesIn(folder, name)));
  if (existing && !isSnapshotFile(existing) && before.size === 0) {
    throw new Error(`${catalogue} is not a snapshot's file. Choose another folder.`);
  }

  const partial = path.join(folder, `.blogmcp-${process.pid}.tmp`);
  let isFirst = true;
  function write(name: string, bytes: Uint8Array): void {
    if (isFirst) for (const subfolder of SUBFOLDERS) fs.mkdirSync(path.join(folder, subfolder), { recursive: true });
    isFirst = false;
    const file = path.join(folder, name);
    // Nothing leads to a new name until the manifest does, so it can be written in place.
    if (name !== CATALOGUE_FILE && !before.has(name)) fs.writeFileSync(file, bytes);
    else if (!readIfPresent(file)?.equals(bytes)) {
      fs.writeFileSync(partial, bytes, { flush: name === CATALOGUE_FILE });
      fs.renameSync(partial, file);
    }
  }
  const previous = (name: string): Buffer | undefined => readIfPresent(path.join(folder, name));
  const report = await buildSnapshot({ ...options, previous }, write);

  for (const name of report.files) before.delete(name);
  for (const name of before) {
    const bytes = fs.readFileSync(path.join(folder, name));
    // A build that was killed may have left an empty file.
    if (isSnapshotFile(bytes) || (bytes.length === 0 && name.endsWith(".bin"))) fs.rmSync(path.join(folder, name));
  }
  for (const name of fs.readdirSync(folder)) if (PARTIAL.test(name)) fs.rmSync(path.join(folder, name));
  return report;
}

function filesIn(folder: string, subfolder: string): string[] {
  const inner = path.join(folder, subfolder);
  const entries = fs.existsSync(inner) ? fs.readdirSync(inner, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map(({ name }) => `${subfolder}/${name}`);
}

function readIfPresent(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
