import { accessSync, constants, readdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, relative, resolve, sep } from "node:path";
import { type Folder, openFolder } from "../files/folder.js";
import { isWithin, join } from "../files/paths.js";
import { GENERATORS, type GeneratorName, PROFILES } from "../profiles/index.js";
import { BUILDERS } from "./builders.js";
import {
  buildCommand,
  byConfig,
  byKind,
  type CodeProject,
  contentWithoutConfig,
  isConfigName,
  isProjectTop,
} from "./recognise.js";

/** The project that a folder is, or lies in. */
export interface Place {
  /**
   * What says what is published: a config that a profile reads, code that only the build can run, nothing that is
   * known here, or, outside any project, the files themselves.
   */
  rules: "data" | "code" | "unknown" | "none";
  generator?: string;
  root: string;
  /** The folder's path below `root`. */
  scope: string;
  /** If the rules are code: where the generator writes by default, below `root`, and what makes it do so. */
  outputs?: string[];
  command?: string;
}

const MAX_DEPTH = 3;
/** What a project has, if it has no config file at its top. */
const TOP_NAME = /^(package\.json|config|_posts|convex|\.eleventyignore)$/;

const isBuilder = (generator: string | undefined): boolean => BUILDERS.some(({ name }) => name === generator);

function codePlace(folder: Folder, project: CodeProject, scope: string): Place {
  const { builder, site } = project;
  return {
    rules: "code",
    generator: builder?.name,
    root: folder.root,
    scope,
    outputs: builder?.outputs.map((output) => join(site, output)) ?? [],
    command: buildCommand(folder, project),
  };
}

/** The project whose top this folder is. A profile is believed before anything but another generator's own config. */
function projectAt(root: string, scope = ""): Place | undefined {
  const folder = openFolder(root);
  const configured = byConfig(folder);
  if (configured) return codePlace(folder, configured, scope);
  const generator = GENERATORS.find((name) => PROFILES[name].detect(folder));
  const coded = generator && !isBuilder(generator) ? undefined : byKind(folder);
  return coded ? codePlace(folder, coded, scope) : generator && { rules: "data", generator, root, scope };
}

/** The generator that the folder has a profile for, if it is the top of such a project. */
export function detectGenerator(folder: string): GeneratorName | undefined {
  const generator = projectAt(resolve(folder))?.generator;
  return GENERATORS.find((name) => name === generator);
}

/** A folder that the owner cannot list holds no project of theirs. */
function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

function* readableParents(folder: string): Generator<string> {
  const above = dirname(folder);
  if (above === folder || !isReadable(above)) return;
  yield above;
  yield* readableParents(above);
}

/** A stray package.json there does not make a project of everything that the owner has. */
const isShared = (folder: string): boolean => folder === homedir() || folder === tmpdir();

/** The nearest project above a folder of built HTML, whose output that is likely to be. */
export function projectAround(folder: string): Place | undefined {
  const parents = readableParents(resolve(folder)).filter((above) => !isShared(above));
  return parents.map((above) => projectAt(above)).find(Boolean);
}

function holdsContent({ generator, root, scope }: Place): boolean {
  const setup = { warn() {}, warnOfCode() {}, warnOfGuess() {} };
  const { roots } = PROFILES[generator as GeneratorName].open(openFolder(root), setup);
  return roots.some((content) => isWithin(scope, content) || isWithin(content, scope));
}

/** The project whose content this folder holds or lies in, however deep, such as the one around a `_drafts`. */
function projectAbove(root: string, wanted?: GeneratorName): Place | undefined {
  for (const above of readableParents(root)) {
    const scope = relative(above, root).split(sep).join("/");
    const place = projectAt(above, scope);
    if (place?.rules === "code") {
      if (!isShared(above) && (!wanted || isBuilder(wanted))) return place;
    } else if (place) {
      if (place.generator === (wanted ?? place.generator) && holdsContent(place)) return place;
    } else if (!wanted) {
      const folder = openFolder(above);
      const content = contentWithoutConfig(folder);
      if (content && isWithin(scope, content) && !isProjectTop(folder)) return { rules: "unknown", root: above, scope };
    }
  }
  return undefined;
}

/** Read as plain markdown, a project in a subfolder would lose its rules, and with them its secrets. */
export function* projectBelow(root: string, depth = 0): Generator<undefined, Place | undefined> {
  for (const entry of readdirSync(root, { withFileTypes: true })) {
    const mayBeTop = depth > 0 && (isConfigName(entry.name) || TOP_NAME.test(entry.name));
    const isEntered = entry.isDirectory() && depth < MAX_DEPTH && !/^(\.|node_modules$)/.test(entry.name);
    const inner = resolve(root, entry.name);
    const place =
      (mayBeTop && projectAt(root)) || (isEntered && isReadable(inner) && (yield* projectBelow(inner, depth + 1)));
    if (place) return place;
    yield;
  }
  return undefined;
}

/**
 * Whose rules hold in a folder. No code is read or run. `generator` is the owner's word, and is taken unless it names
 * a generator whose rules are code while the folder is in such a project.
 */
export function locateProject(folder: string, generator?: GeneratorName): Place {
  const root = resolve(folder);
  if (generator === "plain") return { rules: "none", generator, root, scope: "" };
  const own = projectAt(root);
  if (own && (!generator || (own.rules === "code" && isBuilder(generator)))) return own;
  const above = own ? undefined : projectAbove(root, generator);
  if (above) return above;
  const opened = openFolder(root);
  const builder = BUILDERS.find(({ name }) => name === generator);
  if (builder && isProjectTop(opened)) return codePlace(opened, { builder, site: "" }, "");
  if (generator) return { rules: "data", generator, root, scope: "" };
  return { rules: isProjectTop(opened) || contentWithoutConfig(opened) ? "unknown" : "none", root, scope: "" };
}
