import { CONFIG_FILE } from "../blog-options.js";
import { inStyleOf, parseCode, setProperty, stringAt, UnknownShape } from "./edit/code.js";
import type { Plan } from "./plan.js";

const KEYS = ["source", "generator", "prefix", "built", "series", "name", "language", "url", "publicUrl"] as const;

/** The settings that init reads and writes. The file may hold any others. */
export type Settings = Partial<Record<(typeof KEYS)[number], string>>;

/** Those that the file has written out as text. */
export function readSettings(plan: Plan): Settings {
  try {
    const code = parseCode(plan.read(CONFIG_FILE) ?? "");
    return definedOnly(Object.fromEntries(KEYS.map((key) => [key, stringAt(code, [key])])));
  } catch (error) {
    if (error instanceof UnknownShape) return {};
    throw error;
  }
}

export function definedOnly(settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** Creates the file if need be, and sets these keys in it. */
export function writeSettings(plan: Plan, settings: Settings): void {
  const keys = KEYS.filter((key) => settings[key] !== undefined);
  if (plan.read(CONFIG_FILE) === undefined) {
    const pairs = keys.map((key) => `${key}: ${JSON.stringify(settings[key])}`);
    const inside = pairs.length > 2 ? `\n  ${pairs.join(",\n  ")},\n` : pairs.length > 0 ? ` ${pairs.join(", ")} ` : "";
    plan.write(CONFIG_FILE, `export default {${inside}};\n`);
  }
  const present = readSettings(plan);
  for (const key of keys.filter((each) => settings[each] !== present[each])) {
    const value = JSON.stringify(settings[key]);
    try {
      const code = parseCode(plan.read(CONFIG_FILE) ?? "");
      plan.write(CONFIG_FILE, setProperty(code, key, inStyleOf(code, value)));
    } catch (error) {
      if (!(error instanceof UnknownShape)) throw error;
      plan.leave(`Set this in ${CONFIG_FILE}, which init cannot edit (${error.message}):`, `${key}: ${value}`);
    }
  }
}
