import { splice } from "./edit/code.js";
import { readJson, setJson } from "./edit/json.js";
import { tomlStrings } from "./edit/toml.js";
import { NETLIFY_CONFIG } from "./hosts/netlify.js";
import { MANIFEST, type Manifest } from "./manifest.js";
import type { Plan } from "./plan.js";

/** The oldest Node that blogmcp runs on. */
export const NODE = 26;

/** Where a host's build looks for the version: Netlify and Cloudflare in a file, and Vercel in `engines`. */
export type NodeSetting = "file" | "engines";

export const VERSION_FILES = [".node-version", ".nvmrc"];

/** Whether a version, as nvm takes it, is one that blogmcp runs on. */
export function isNewEnough(version: string): boolean {
  return /^(node|stable|latest|current|lts\/\*|--lts)$/.test(version) || Number(/\d+/.exec(version)?.[0]) >= NODE;
}

/** Vercel takes the newest Node that the range allows. */
function allowsNewEnough(range: string): boolean {
  return range.split("||").some((part) => {
    const limit = /<=? *(\d+)/.exec(part)?.[1];
    return limit ? Number(limit) > NODE : /^\s*(>|\*)/.test(part) || isNewEnough(part);
  });
}

/** Raises each older version that the site's files name, and adds those of `wanted` that it lacks. */
export function setNodeVersion(plan: Plan, wanted: NodeSetting[]): void {
  const files = VERSION_FILES.filter((name) => plan.read(name) !== undefined);
  for (const name of files.length === 0 && wanted.includes("file") ? [".node-version"] : files) {
    const version = (plan.read(name) ?? "").replace(/#.*/g, "").trim();
    if (!isNewEnough(version)) plan.write(name, `${NODE}\n`);
  }

  const { engines } = readJson<Manifest>(plan, MANIFEST);
  if (engines?.node ? !allowsNewEnough(engines.node) : wanted.includes("engines"))
    setJson(plan, MANIFEST, ["engines", "node"], `${NODE}.x`);

  for (const { key, text, end } of tomlStrings(plan.read(NETLIFY_CONFIG) ?? "").toReversed())
    if (/(^|\.)NODE_VERSION$/.test(key) && !isNewEnough(text))
      plan.write(NETLIFY_CONFIG, splice(plan.read(NETLIFY_CONFIG) ?? "", end - text.trimEnd().length, end, `${NODE}`));

  const tools = plan.read(".tool-versions");
  const pinned = /^node(?:js)?[ \t]+(\S+)/m.exec(tools ?? "")?.[1];
  // asdf takes only a whole version, and the owner must have that one installed.
  if (pinned && !isNewEnough(pinned)) plan.leave(`In .tool-versions, raise Node to ${NODE}, which blogmcp needs.`);
}
