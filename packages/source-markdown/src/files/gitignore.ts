import { existsSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import type { Folder } from "./folder.js";
import { below, folderOf, isWithin, join } from "./paths.js";

interface List {
  file: string;
  rules: Ignore;
  /** A path in the project, as this list would name it. */
  nameFor(path: string): string;
}

/** Git ignores case where the file system usually does. */
const parse = (text: string): Ignore => ignore({ ignorecase: process.platform !== "linux" }).add(text);

/** Tells whether a list in the form of `.gitignore` leaves a file out. */
export function matcherFor(list: string): (path: string) => boolean {
  const rules = parse(list);
  return (path) => ignore.isPathValid(path) && rules.ignores(path);
}

export const isIgnored = (path: string, list: string): boolean => matcherFor(list)(path);

/** The lists of the project's repository that lie outside the project's own folders, the weakest first. */
function outerLists(folder: Folder): List[] {
  const above: string[] = [];
  let top = folder.root;
  while (!existsSync(`${top}/.git`)) {
    if (dirname(top) === top) return [];
    top = dirname(top);
    above.unshift(top);
  }
  const pathFrom = (from: string, to: string): string => relative(from, to).replaceAll(sep, "/");
  return [[top, ".git/info/exclude"] as const, ...above.map((at) => [at, ".gitignore"] as const)].flatMap(
    ([at, name]) => {
      // In a worktree or a submodule, .git is a file.
      if (!existsSync(dirname(`${at}/${name}`))) return [];
      const file = pathFrom(folder.root, `${at}/${name}`);
      const text = folder.outerText(file);
      const prefix = pathFrom(at, folder.root);
      return text ? { file, rules: parse(text), nameFor: (path: string) => join(prefix, path) } : [];
    },
  );
}

/**
 * Gives the list by which git ignores a path, if one does. A folder's path ends in `/`. A list that ignores the
 * whole of `content` has no say in it, since content that is fetched or generated before a build is kept that way.
 */
export function gitIgnoreFor(folder: Folder, content: string): (path: string) => string | undefined {
  const hasSay = ({ rules, nameFor }: List): boolean => {
    const own = nameFor(content);
    return !own || !(rules.ignores(`${own}/`) || (rules.ignores(`${own}/any.md`) && rules.ignores(`${own}/any/`)));
  };
  const known = new Map<string, { lists: List[]; ignoredBy?: string }>();

  function decide(lists: List[], path: string): string | undefined {
    const slash = path.endsWith("/") ? "/" : "";
    for (const { file, rules, nameFor } of lists.toReversed()) {
      const { ignored, unignored } = rules.test(nameFor(slash ? path.slice(0, -1) : path) + slash);
      if (ignored || unignored) return ignored ? file : undefined;
    }
    return undefined;
  }

  function stateOf(at: string): { lists: List[]; ignoredBy?: string } {
    let state = known.get(at);
    if (state) return state;
    const outer = at ? stateOf(folderOf(at)) : { lists: outerLists(folder).filter(hasSay) };
    const ignoredBy = outer.ignoredBy ?? (at ? decide(outer.lists, `${at}/`) : undefined);
    const file = join(at, ".gitignore");
    const own = !ignoredBy &&
      folder.has(file) && { file, rules: parse(folder.text(file)), nameFor: (path: string) => below(path, at) };
    state = { lists: own && (!isWithin(content, at) || hasSay(own)) ? [...outer.lists, own] : outer.lists, ignoredBy };
    known.set(at, state);
    return state;
  }

  return (path) => {
    const { lists, ignoredBy } = stateOf(folderOf(path));
    return ignoredBy ?? (path.endsWith("/") ? undefined : decide(lists, path));
  };
}
