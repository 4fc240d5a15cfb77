import { lstatSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";

/** A save is often several events, and a checkout thousands. */
const GATHER_MS = 50;
/** Starting on many more would hold up readers. */
const FOLDERS_AT_ONCE = 50;

export interface Watched {
  /** The project. It is also watched from outside, since a deploy may swap it for another. */
  root: string;
  /** Absolute paths. Each is watched without the folders below it. */
  folders: string[];
  /** Changes from this time on are reported, though watching starts later. */
  since: number;
  matters(path: string): boolean;
}

const linksAbove = (path: string): string[] =>
  dirname(path) === path
    ? []
    : [...linksAbove(dirname(path)), ...(lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? [path] : [])];

/** Reports changes in a set of folders that may itself change. It keeps no process running. */
export function createWatcher(onChange: () => void, onError: (error: unknown) => void) {
  const watchers: { close(): void }[] = [];
  let covered = new Set<string>();
  let watched: Watched | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  function report(path: string, _time?: unknown, _why?: unknown, kind?: string): void {
    if (kind !== "add-dir" && !watched?.root.startsWith(path) && !watched?.matters(path)) return;
    timer ??= setTimeout(() => {
      timer = undefined;
      onChange();
    }, GATHER_MS).unref();
  }

  function stop(): void {
    for (const watcher of watchers.splice(0)) watcher.close();
    covered = new Set();
  }

  return {
    /** Adds to what is watched. With `afresh`, no handle is kept: one may be on a folder that has since been swapped. */
    async watch(next: Watched, afresh: boolean): Promise<void> {
      const { default: Watchpack } = await import("watchpack");
      if (afresh) stop();
      watched = next;
      const start = (paths: { files: string[] } | { directories: string[] }): void => {
        if (isClosed) return;
        const watcher = new Watchpack({ persistent: false, depth: 0 });
        watcher.on("change", report).on("remove", report).on("error", onError);
        watcher.watch({ ...paths, startTime: next.since });
        watchers.push(watcher);
      };
      if (watchers.length === 0) start({ files: [next.root, ...linksAbove(next.root)] });
      const added = next.folders.filter((folder) => !covered.has(folder) && covered.add(folder));
      for (let at = 0; at < added.length; at += FOLDERS_AT_ONCE) {
        start({ directories: added.slice(at, at + FOLDERS_AT_ONCE) });
        await setImmediate();
      }
    },
    close(): void {
      isClosed = true;
      clearTimeout(timer);
      stop();
    },
  };
}
