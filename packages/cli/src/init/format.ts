import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { selfAndParents } from "../paths.js";
import type { Change } from "./plan.js";

/** Each reads a file's text and prints it formatted, or unchanged if the site has it ignored. */
const FORMATTERS = [
  { module: "@biomejs/biome", config: /^biome\.jsonc?$/, args: ["check", "--write", "--stdin-file-path"] },
  { module: "prettier", config: /^\.prettierrc|^prettier\.config\.|^package\.json$/, args: ["--stdin-filepath"] },
];

/** Runs the site's own formatter on the files that are new, and on those that passed it before they were edited. */
export function formatChanges(root: string, changes: Change[]): void {
  for (const { module, config, args } of FORMATTERS) {
    const program = programOf(root, module, config);
    if (!program) continue;
    const format = (name: string, input: string): string | undefined => {
      const { status, stdout } = spawnSync(process.execPath, [program, ...args, name], {
        cwd: root,
        input,
        encoding: "utf8",
      });
      return status === 0 && stdout ? stdout : undefined;
    };
    for (const { name, before, after } of changes) {
      if (after === undefined || !/\.([cm]?[jt]s|jsonc?|ya?ml)$/.test(name)) continue;
      if (before !== undefined && format(name, before)?.replaceAll("\r\n", "\n") !== before) continue;
      const file = path.join(root, name);
      const formatted = format(name, fs.readFileSync(file, "utf8"));
      if (formatted) fs.writeFileSync(file, formatted);
    }
  }
}

/** The formatter's script, if the site has it installed and has a config that names it. */
function programOf(root: string, module: string, config: RegExp): string | undefined {
  const folder = createRequire(path.join(root, "_"))
    .resolve.paths(module)
    ?.map((each) => path.join(each, module))
    .find(fs.existsSync);
  const above = selfAndParents(root).filter(
    (each) => folder && each.startsWith(folder.split(`${path.sep}node_modules`)[0] ?? ""),
  );
  const files = above.flatMap((each) =>
    fs
      .readdirSync(each)
      .filter((name) => config.test(name))
      .map((name) => path.join(each, name)),
  );
  const isUsed = files.some(
    (file) => !file.endsWith("package.json") || fs.readFileSync(file, "utf8").includes(`"${module}"`),
  );
  if (!folder || !isUsed) return undefined;
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  return path.join(folder, typeof bin === "string" ? bin : String(Object.values(bin)[0]));
}
