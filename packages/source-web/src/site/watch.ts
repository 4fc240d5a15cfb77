import { resolve } from "node:path";
import { statOf } from "./files.js";

/** A build is thousands of events, and the folder is read when they have stopped. */
const QUIET_MS = 150;

const identity = (folder: string): number | undefined => statOf(folder)?.ino;

/** Reports each change in a folder, also when a build removes it or a deploy swaps it. It keeps no process running. */
export function watchFolder(folder: string, onChange: () => void): () => void {
  const root = resolve(folder);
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
    watcher.on("error", onChange).on("aggregated", () => {
      // The handles may be on a folder that the path no longer leads to.
      if (identity(root) !== watched) void start(Date.now());
      onChange();
    });
    const watched = identity(root);
    watcher.watch({ directories: [root], files: [root], startTime });
  }

  void start(Date.now());
  return () => {
    isClosed = true;
    watcher?.close();
  };
}
