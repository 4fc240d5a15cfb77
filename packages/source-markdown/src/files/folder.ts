import fs from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { messageOf, parseData } from "./formats.js";
import { type Dialect, type Document, parseDocument } from "./front-matter.js";
import { folderOf, foldersAbove, nameOf } from "./paths.js";
import { type FileText, MISSING, readText, type Stamp, stampOf } from "./read.js";

type Entries = Map<string, fs.Dirent>;

/** A file that has a say in other files' fate, such as a config, with what was worked out from it. */
interface RuleFile {
  stamp: Stamp;
  text?: string;
  error?: unknown;
  derived: Map<string, unknown>;
}

/** What has changed: nothing but the text of posts, also which files there are, or something that a rule depends on. */
export type Change = "texts" | "names" | "rules";

export type Folder = ReturnType<typeof openFolder>;

function readEntries(folder: string): Entries {
  try {
    const found = fs.readdirSync(folder, { withFileTypes: true });
    const entries: Entries = new Map();
    for (const entry of found.sort((a, b) => (a.name < b.name ? -1 : 1))) entries.set(entry.name, entry);
    return entries;
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return new Map();
    throw error;
  }
}

/** For a file that rules others, whose errors must say which file is meant. */
function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`cannot read ${path}: ${messageOf(error)}`);
  }
}

/**
 * A project's files, as its rules see them. Paths are relative to it, with `/` between names. It remembers each
 * answer that it gave, so that `refresh` can tell whether verdicts based on them still hold. It keeps no post's text.
 */
export function openFolder(root: string) {
  const listings = new Map<string, { stamp: Stamp; entries: Entries }>();
  const ruleFiles = new Map<string, RuleFile>();
  /** The paths whose existence was asked for, and the folders whose names were. */
  const asked = new Set<string>();
  const named = new Set<string>();
  let post: { path: string; text: string } | undefined;
  let realRoot: string | undefined;

  /** Where a path really is, once links are followed. */
  function locate(path: string): string {
    realRoot ??= fs.realpathSync.native(root);
    const inside = relative(realRoot, fs.realpathSync.native(resolve(root, path))).replaceAll(sep, "/");
    if (/^\.\.(\/|$)/.test(inside) || isAbsolute(inside))
      throw new Error("leads out of the folder; copy it in to publish it");
    return inside;
  }

  function entries(folder: string): Entries {
    let listing = listings.get(folder);
    if (!listing) {
      listing = { stamp: stampOf(`${root}/${folder}`), entries: readEntries(`${root}/${folder}`) };
      listings.set(folder, listing);
    }
    return listing.entries;
  }

  function has(path: string): boolean {
    const parent = folderOf(path);
    if (parent && !listings.has(parent) && !has(parent)) return false;
    asked.add(path);
    return entries(parent).has(nameOf(path));
  }

  function names(folder: string): string[] {
    if (folder && !has(folder)) return [];
    named.add(folder);
    return [...entries(folder).keys()];
  }

  function readRule(path: string, mayLieOutside = false): RuleFile {
    const stamp = stampOf(`${root}/${path}`);
    try {
      return {
        stamp,
        text: readText(`${root}/${mayLieOutside ? path : locate(path)}`, "lenient").text,
        derived: new Map(),
      };
    } catch (error) {
      return { stamp, error, derived: new Map() };
    }
  }

  /** Works something out from the text of a file that rules others, once. */
  function derive<T>(path: string, key: string, work: (text: string) => T): T {
    const file = ruleFiles.get(path) ?? readRule(path);
    ruleFiles.set(path, file);
    if (file.text === undefined) throw file.error;
    if (!file.derived.has(key)) file.derived.set(key, work(file.text));
    return file.derived.get(key) as T;
  }

  const document = (path: string, dialect: Dialect = {}): Document =>
    path === post?.path
      ? parseDocument(post.text, dialect)
      : derive(path, `document ${Object.keys(dialect)}`, (text) => parseDocument(text, dialect));

  return {
    root,
    locate,
    entries,
    has,
    names,
    derive,
    document,
    /** The first of these paths that exists. */
    find: (...paths: string[]): string | undefined => paths.find(has),
    text: (path: string): string => naming(path, () => derive(path, "text", (text) => text)),
    /** A YAML, TOML or JSON file. */
    data: (path: string): unknown =>
      naming(path, () => derive(path, "data", (text) => parseData(text, path.replace(/.*\./, ""), true))),
    /** The front matter of a file that rules others, if it exists. */
    rules: (path: string, dialect: Dialect = {}) =>
      has(path)
        ? naming(path, () =>
            derive(path, `rules ${Object.keys(dialect)}`, (text) => parseDocument(text, dialect).fields),
          )
        : undefined,

    /** The text of a file that may be missing, or lie above the project, as its repository's `.gitignore` does. */
    outerText(path: string): string | undefined {
      if (!ruleFiles.has(path)) ruleFiles.set(path, readRule(path, true));
      return ruleFiles.get(path)?.stamp === MISSING
        ? undefined
        : naming(path, () => derive(path, "text", (text) => text));
    },

    /** Reads the file that is about to be judged, which `document` then parses without taking it for a rule. */
    readPost(path: string, realPath: string): FileText {
      const file = readText(`${root}/${realPath}`);
      post = { path, text: file.text };
      return file;
    },

    /** The folders that rules have looked into. */
    ruleFolders: (): string[] => [...named, ...[...asked, ...ruleFiles.keys()].map(folderOf)],

    /** Whether a change at this path could alter an answer. */
    dependsOn: (path: string): boolean =>
      asked.has(path) || ruleFiles.has(path) || listings.has(path) || named.has(folderOf(path)),

    /** Whether no rule file, and no folder above this path, has been touched. */
    isUntouched: (path: string): boolean =>
      foldersAbove(path).every((at) => !listings.has(at) || listings.get(at)?.stamp === stampOf(`${root}/${at}`)) &&
      [...ruleFiles].every(([file, { stamp }]) => stamp === stampOf(`${root}/${file}`)),

    /** Looks at the disk again, in small steps. After `rules`, this view is out of date and must be replaced. */
    *refresh(): Generator<undefined, Change> {
      if (realRoot && realRoot !== fs.realpathSync.native(root)) return "rules";
      for (const [path, file] of ruleFiles) {
        if (stampOf(`${root}/${path}`) !== file.stamp) {
          const { stamp, text } = readRule(path, true);
          if (text !== file.text) return "rules";
          file.stamp = stamp;
        }
        yield;
      }
      let change: Change = "texts";
      for (const [folder, { stamp, entries: before }] of [...listings]) {
        yield;
        if (stampOf(`${root}/${folder}`) === stamp) continue;
        listings.delete(folder);
        const now = entries(folder);
        for (const entry of [...before.values(), ...now.values()]) {
          yield;
          const { name } = entry;
          // A link may lead elsewhere under the same name.
          const [old, current] = [before.get(name), now.get(name)];
          if (entry.isSymbolicLink() || old?.isDirectory() !== current?.isDirectory()) change = "names";
          if (!(old && current) && (named.has(folder) || asked.has(folder ? `${folder}/${name}` : name)))
            return "rules";
        }
      }
      return change;
    },
  };
}
