import { isSeq, parseDocument } from "yaml";
import { splice } from "./edit/code.js";
import { addYamlItem } from "./edit/yaml.js";
import type { Plan } from "./plan.js";

/** Jekyll 3, which GitHub Pages runs, drops these defaults once a site has a list of its own. */
const JEKYLL_DEFAULTS = ["Gemfile", "Gemfile.lock", "vendor"];

const bare = (line: string): string => line.trim().replace(/^(\*\*)?\/|\/\**$/g, "");

/** Appends the lines that a file such as .gitignore lacks. */
export function addLines(plan: Plan, name: string, lines: string[]): void {
  const text = plan.read(name) ?? "";
  const present = new Set(text.split("\n").map(bare));
  const missing = lines.filter((line) => !present.has(bare(line)));
  if (missing.length > 0) plan.write(name, `${text.replace(/(?<=[^\n])$/, "\n")}${missing.join("\n")}\n`);
}

/** Jekyll publishes every file that is not on its `exclude` list. */
export function excludeFromJekyll(plan: Plan, names: string[]): void {
  const file =
    ["_config.yml", "_config.yaml", "_config.toml"].find((name) => plan.read(name) !== undefined) ?? "_config.yml";
  const text = plan.read(file) ?? "";
  if (/^source\s*[:=]\s*["']?(\.\/)?\w/m.test(text)) return;
  const listed = text.replace(/#.*/g, "").split(/\/?[\s,"'[\]]+/);
  const missing = names.filter((name) => !listed.includes(name));
  if (missing.length === 0) return;

  const document = parseDocument(text);
  const list = document.get("exclude", true);
  if (file.endsWith(".toml") || document.errors.length > 0 || (list !== undefined && !isSeq(list)))
    plan.leave(`Jekyll would publish the new files. Add them to exclude in ${file}:`, ...missing);
  else if (!list) addLines(plan, file, [`exclude: [${[...JEKYLL_DEFAULTS, ...missing].join(", ")}]`]);
  else if (list.flow) {
    const at = (list.range?.[0] ?? 0) + 1;
    plan.write(file, splice(text, at, at, missing.join(", ") + (list.items.length > 0 ? ", " : "")));
  } else
    plan.write(
      file,
      missing.reduceRight((each, name) => addYamlItem(each, list.items[0], [name]), text),
    );
}
