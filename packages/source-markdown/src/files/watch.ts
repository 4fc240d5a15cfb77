import { lstatSync } from "node:fs";
import { dirname } from "node:path";

/** A save is often several events, and a checkout thousands. */
const GATHER_MS = 50;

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
  let watcher: InstanceType<typeof import("watchpack")> | undefined;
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

  return {
    /** With `afresh`, no handle is reused: one may be on a folder that has since been swapped. */
    async watch(next: Watched, afresh: boolean): Promise<void> {
      const { default: Watchpack } = await import("watchpack");
      if (isClosed) return;
      if (afresh || !watcher) {
        watcher?.close();
        watcher = new Watchpack({ persistent: false, depth: 0 });
        watcher.on("change", report).on("remove", report).on("error", onError);
      }
      watched = next;
      watcher.watch({ directories: next.folders, files: [next.root, ...linksAbove(next.root)], startTime: next.since });
    },
    close(): void {
      isClosed = true;
      clearTimeout(timer);
      watcher?.close();
    },
  };
}
