import { resolve } from "node:path";
import { statOf } from "./files.js";

/** A build is thousands of events, and the folder is read when they have stopped. */
const QUIET_MS = 150;

const identity = (folders: string[]): string => folders.map((folder) => statOf(folder)?.ino).join();

/** Reports each change in the folders, also when a build removes one or a deploy swaps it. It keeps no process running. */
export function watchFolders(folders: string[], onChange: () => void): () => void {
  const roots = folders.map((folder) => resolve(folder));
  let watcher: InstanceType<typeof import("watchpack")> | undefined;
  let isClosed = false;

  async function start(startTime: number): Promise<void> {
    const { default: Watchpack } = await import("watchpack");
    if (isClosed) return;
    watcher?.close();
    watcher = new Watchpack({
      aggregateTimeout: QUIET_MS,
      persistent: false,
      followSymlinks: true,
      ignored: ["**/.git", "**/node_modules"],
    });
    // A page that was removed before the first scan leaves no event, so the scan's end counts as one.
    watcher.on("ready", onChange).on("error", onChange);
    watcher.on("aggregated", () => {
      // The handles may be on a folder that the path no longer leads to.
      if (identity(roots) !== watched) void start(Date.now());
      onChange();
    });
    const watched = identity(roots);
    watcher.watch({ directories: roots, files: roots, startTime });
  }

  void start(Date.now());
  return () => {
    isClosed = true;
    watcher?.close();
  };
}
