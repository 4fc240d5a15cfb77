import fs from "node:fs";
import { readJson, setJson } from "./edit/json.js";
import { addLines } from "./ignore.js";
import { DEPENDENCY_FIELDS, isOurs, MANIFEST, type Manifest } from "./manifest.js";
import type { Plan } from "./plan.js";

/** Text by path, with `/` between names. */
type Files = Record<string, string>;

/** The projects in the repository's examples/ folder, which the build puts beside the command. */
export function readExamples(): Record<string, Files> {
  return JSON.parse(fs.readFileSync(new URL("templates.json", import.meta.url), "utf8"));
}

/** Whether an earlier run copied the example here: all of its code is as it was, and its README or a sample post. */
export function isCopy(plan: Plan, files: Files): boolean {
  const names = Object.keys(files).filter((name) => name !== ".gitignore" && name !== MANIFEST);
  const isSame = (name: string): boolean => plan.read(name) === files[name];
  const isProse = (name: string): boolean => name.endsWith(".md");
  return names.every((name) => isProse(name) || isSame(name)) && names.filter(isProse).some(isSame);
}

/** Copies a whole example. What a new repository already has, such as a README, stays. */
export function addExample(plan: Plan, files: Files): void {
  const { [MANIFEST]: manifest = "{}", ".gitignore": ignored = "", ...rest } = files;
  for (const [name, text] of Object.entries(rest)) if (plan.read(name) === undefined) plan.write(name, text);
  addLines(plan, ".gitignore", ignored.trim().split("\n"));

  const wanted: Manifest & { type?: string } = JSON.parse(manifest);
  if (plan.read(MANIFEST) === undefined) setJson(plan, MANIFEST, ["private"], true);
  if (wanted.type) setJson(plan, MANIFEST, ["type"], wanted.type);
  const present: Manifest = readJson(plan, MANIFEST);
  for (const field of ["engines", "scripts", ...DEPENDENCY_FIELDS] as const)
    for (const [name, value] of Object.entries(wanted[field] ?? {}))
      if (!isOurs(name) && !present[field]?.[name]) setJson(plan, MANIFEST, [field, name], value);

  const has = (script: string): boolean => wanted.scripts?.[script] !== undefined;
  const scripts = has("start") ? ["build", "start"].filter(has) : ["dev"].filter(has);
  if (scripts.length > 0 && !files[".env.example"]) plan.leave("Run it:", ...scripts.map((name) => `npm run ${name}`));
  plan.leave("Follow README.md to make it yours and deploy it.");
}
