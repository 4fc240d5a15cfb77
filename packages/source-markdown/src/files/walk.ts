import fs from "node:fs";
import type { Folder } from "./folder.js";
import { messageOf } from "./formats.js";

export const NEVER_ENTERED =
  /^(node_modules|\.(git|hg|svn|next|astro|docusaurus|venv|yarn|turbo|blogmcp|(.*-)?cache))$/;

export interface Found {
  path: string;
  /** Where it really is, if a link leads to it. Empty if there is a problem. */
  realPath: string;
  isFolder?: boolean;
  /** Why it cannot be entered. */
  problem?: string;
}

/** A folder and everything below it, in the order of their names. Each link is followed once, and never out. */
export function* walk(folder: Folder, top: string): Generator<Found> {
  const followed = new Set<string>();

  function* visit(path: string, realPath: string, entry?: fs.Dirent): Generator<Found> {
    let children: Map<string, fs.Dirent> | undefined;
    try {
      if (!entry || entry.isSymbolicLink()) {
        realPath = folder.locate(path);
        const isFolder = fs.statSync(`${folder.root}/${realPath}`).isDirectory();
        if (isFolder && entry && (followed.has(realPath) || `${path}/`.startsWith(realPath && `${realPath}/`))) return;
        followed.add(realPath);
        if (isFolder) children = folder.entries(path);
      } else children = folder.entries(path);
    } catch (error) {
      return yield { path, realPath: "", problem: messageOf(error) };
    }
    yield { path, realPath, isFolder: children !== undefined };
    for (const [name, child] of children ?? []) {
      const inner = path ? `${path}/${name}` : name;
      const innerReal = realPath === path ? inner : realPath ? `${realPath}/${name}` : name;
      if (!child.isDirectory() && !child.isSymbolicLink()) yield { path: inner, realPath: innerReal };
      else if (!NEVER_ENTERED.test(name)) yield* visit(inner, innerReal, child);
    }
  }

  if (!top || folder.has(top) || fs.existsSync(`${folder.root}/${top}`)) yield* visit(top, top);
}

/** The files below a folder, for a rule that depends on which there are. */
export const filesBelow = (folder: Folder, top: string): string[] =>
  [...walk(folder, top)].flatMap(({ path, isFolder, problem }) => {
    if (isFolder) folder.names(path);
    return isFolder || problem ? [] : path;
  });
