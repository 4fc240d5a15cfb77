import { folderOf, join, routeOf, withoutExtension } from "./files/paths.js";

const keyOf = (path: string): string => path.normalize().toLowerCase().replaceAll(" ", "-");

export type FileIndex = (reference: string, from: string) => string | undefined;

/** Finds the file that a link means: by its path from the linking file or the top, else by the end of its path. */
export function indexFiles(paths: string[], roots: string[]): FileIndex {
  const exact = new Map<string, string>();
  const endings = new Map<string, string>();
  for (const path of paths) {
    for (const key of [path, withoutExtension(path), routeOf(path)].map(keyOf)) {
      if (!exact.has(key)) exact.set(key, path);
      for (let at = key.indexOf("/") + 1; at > 0; at = key.indexOf("/", at) + 1) {
        if (!endings.has(key.slice(at))) endings.set(key.slice(at), path);
      }
    }
  }
  return (reference, from) => {
    const own = roots.filter((root) => from.startsWith(root));
    const starts = [...(reference.startsWith("/") ? [] : [folderOf(from)]), ...own, ...roots, ""];
    for (const wanted of [reference, withoutExtension(reference)]) {
      for (const start of starts) {
        const path = exact.get(keyOf(join(start, wanted)));
        if (path) return path;
      }
    }
    return endings.get(keyOf(join(reference))) ?? endings.get(keyOf(join(withoutExtension(reference))));
  };
}
