import fs from "node:fs";
import path from "node:path";
import { describeProject, type ProjectInfo } from "@blogmcp/source-project";
import { readJson } from "./edit/json.js";
import { isOurs, type Manifest } from "./manifest.js";
import type { Plan } from "./plan.js";

/** What a new repository, or installing blogmcp, leaves in a folder that has no site yet. */
const NOT_A_SITE =
  /^(\..*|node_modules|tarballs|.*\.tgz|package\.json|pnpm-workspace\.yaml|.*[-.]lock(\.\w+)?|(readme|licen[cs]e)(\.\w+)?)$/i;

/** What can be told of a project from its files. None of its code is run. */
export interface Site {
  root: string;
  manifest: Manifest;
  isEmpty: boolean;
  generator?: string;
  /** The folder that its build writes. */
  output?: string;
  isBuilt: boolean;
  /** What says which posts it publishes. */
  rules?: ProjectInfo["rules"];
  /** The site whose content this folder is part of. */
  outer?: ProjectInfo;
  /** The folders at its top. */
  folders: string[];
  has(name: string): boolean;
  uses(dependency: string): boolean;
}

export function inspectSite(root: string, plan: Plan): Site {
  const has = (name: string): boolean => fs.existsSync(path.join(root, name));
  if (has(".") && !fs.statSync(root).isDirectory()) throw new Error(`${root} is a file. Name a folder.`);
  const manifest = readJson<Manifest>(plan, "package.json");
  const dependencies = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const entries = has(".") ? fs.readdirSync(root, { withFileTypes: true }) : [];
  const project = has(".") ? describeProject(root) : undefined;
  const own = project?.root === root ? project : undefined;
  const generator = own?.generator;
  return {
    root,
    manifest,
    isEmpty: !generator && dependencies.every(isOurs) && entries.every(({ name }) => NOT_A_SITE.test(name)),
    generator,
    rules: own?.rules,
    // No host serves Next's .next folder as it is.
    output: (own?.rules === "data" && outputInConfig(plan)) || own?.output?.replace(/^\.next$/, "out"),
    isBuilt: own?.isBuilt ?? false,
    outer: project?.generator && !own ? project : undefined,
    folders: entries.filter((entry) => entry.isDirectory() && !NOT_A_SITE.test(entry.name)).map(({ name }) => name),
    has,
    uses: (name) => dependencies.includes(name),
  };
}

/** Where Hugo, Jekyll, Hexo or Zola is told to write. */
function outputInConfig(plan: Plan): string | undefined {
  const names = ["hugo", "config", "_config"].flatMap((stem) =>
    ["toml", "yaml", "yml"].map((type) => `${stem}.${type}`),
  );
  const setting = /^(?:publishDir|destination|public_dir|output_dir) *[:=] *["']?([^"'#\s]+)/im;
  return names.map((name) => setting.exec(plan.read(name) ?? "")?.[1]).find(Boolean);
}
