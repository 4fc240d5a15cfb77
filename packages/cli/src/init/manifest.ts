import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import own from "../../package.json" with { type: "json" };
import { realPath } from "../paths.js";
import { isInside } from "../static-folder.js";
import { readJson, setJson } from "./edit/json.js";
import { addLines } from "./ignore.js";
import type { Plan } from "./plan.js";

export interface Manifest {
  engines?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export const MANIFEST = "package.json";
export const DEPENDENCY_FIELDS = ["dependencies", "devDependencies"] as const;

/** What version 0.1 was called when it was installed from git. */
const OLD_GIT_NAME = "blogmcp-workspace";
const GIT_SPEC = /^(git(\+\w+)?|github|gitlab|bitbucket):/;

export function isOurs(name: string): boolean {
  return name === own.name || name === OLD_GIT_NAME || name.startsWith("@blogmcp/");
}

export function scriptsOf(plan: Plan): Record<string, string> {
  return readJson<Manifest>(plan, MANIFEST).scripts ?? {};
}

export function setScript(plan: Plan, name: string, command: string | undefined): void {
  setJson(plan, MANIFEST, ["scripts", name], command);
}

/** A script that is there already is the owner's. */
export function addScript(plan: Plan, name: string, command: string): void {
  if (!scriptsOf(plan)[name]) setScript(plan, name, command);
}

/** Whether the running command is the one that `root` has installed. */
export function isInstalledIn(root: string): boolean {
  return isInside(fileURLToPath(import.meta.url), path.join(realPath(root), "node_modules"));
}

/** Where the running command came from, as a dependency of `root`: what npx or another project was given, or a clone. */
function ownSpec(root: string): string {
  const file = fileURLToPath(import.meta.url);
  const [project = "", installed] = file.split(/[\\/]node_modules[\\/]/);
  const local = (target: string): string => `file:${path.relative(root, target).replaceAll("\\", "/")}`;
  if (!installed) return local(file.replace(/[\\/]dist[\\/](?!.*[\\/]dist[\\/]).*/, ""));
  const manifest = path.join(project, MANIFEST);
  const { dependencies, devDependencies }: Manifest = fs.existsSync(manifest)
    ? JSON.parse(fs.readFileSync(manifest, "utf8"))
    : {};
  const spec = { ...dependencies, ...devDependencies }[own.name] ?? "";
  if (spec.startsWith("file:")) return local(path.resolve(project, spec.slice("file:".length)));
  return GIT_SPEC.test(spec) || spec.startsWith("http") ? spec : `^${own.version}`;
}

function isOlder(spec: string): boolean {
  const version = /^[~^]?(\d+\.\d+\.\d+)$/.exec(spec)?.[1];
  return version !== undefined && version.localeCompare(own.version, "en", { numeric: true }) < 0;
}

/** Makes `blogmcp` a dependency, at this version or later. `atRunTime` says that the site's own server imports it. */
export function addDependency(plan: Plan, root: string, atRunTime: boolean, manager: string): void {
  const { dependencies = {}, devDependencies = {} } = readJson<Manifest>(plan, MANIFEST);
  const present = dependencies[own.name] ?? devDependencies[own.name];
  const spec = present && !isOlder(present) ? present : ownSpec(root);
  const field = atRunTime || dependencies[own.name] ? "dependencies" : "devDependencies";
  setJson(plan, MANIFEST, [field, own.name], spec);
  if (field === "dependencies") removeDependency(plan, own.name, ["devDependencies"]);
  removeDependency(plan, OLD_GIT_NAME);

  // npm 12 refuses a git dependency at each install, the host's included, unless the project allows it.
  if (GIT_SPEC.test(spec) && manager === "npm" && !/^\s*allow-git\b/m.test(plan.read(".npmrc") ?? ""))
    addLines(plan, ".npmrc", ["allow-git=root"]);
  const file = /^(?:git\+)?(?:file|link):(?:\/\/)?(.*)/.exec(spec)?.[1];
  if (file && !isInside(path.resolve(root, file), root))
    plan.leave(
      `blogmcp is installed from ${file}, which your host's build cannot reach. Before you push, install it from a git URL, or from a tarball that you commit.`,
    );
}

export function removeDependency(
  plan: Plan,
  name: string,
  fields: readonly (keyof Manifest)[] = DEPENDENCY_FIELDS,
): void {
  for (const field of fields) {
    const names = Object.keys(readJson<Manifest>(plan, MANIFEST)[field] ?? {});
    if (names.includes(name)) setJson(plan, MANIFEST, names.length > 1 ? [field, name] : [field], undefined);
  }
}
