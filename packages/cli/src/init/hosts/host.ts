import { CONFIG_FILE } from "../../blog-options.js";
import type { NodeSetting } from "../node-version.js";
import { addOwnFile, type Plan } from "../plan.js";
import type { Settings } from "../settings.js";
import type { Site } from "../site.js";

/** What a host needs to know to set itself up. */
export interface Setup {
  site: Site;
  plan: Plan;
  /** The folder that the site's build writes and its host serves. */
  output?: string;
  /** The settings that this run was given. */
  settings: Settings;
  /** The site's address, or a stand-in for the owner to replace. */
  address: string;
}

/** A place where the server runs. */
export interface Host {
  /** How the plan names it. */
  title: string;
  /** It reads the posts by itself, so the site's build needs no step of ours. */
  hasOwnContent?: boolean;
  /** Its posts are in a Convex deployment, and its settings in its own file. */
  readsConvex?: boolean;
  /** It is at another address than the site, which the site's /ai page must be told. */
  hasOwnAddress?: boolean;
  /** The site's own server imports blogmcp, so it is no mere development dependency. */
  runsInSite?: boolean;
  /** Where its build looks for the version of Node. Left out where the site may be built anywhere. */
  nodeSetting?: NodeSetting;
  /** The folder that the host's config says it serves. */
  output?(plan: Plan): string | undefined;
  /** Adds a command to the host's own build command, and says whether that build now runs it. */
  addToBuild?(plan: Plan, command: string, isRun: (command: string) => boolean): boolean;
  add(setup: Setup): void;
  /** The script that deploys it, if the site's own deploy does not. */
  deployScript?: string;
}

/**
 * Adds a module that serves the site's published index with the owner's settings. `address` is for a host that cannot
 * tell the site's by itself. A config that imports code may need Node's files or secrets, so it is left out.
 */
export function addServerModule(
  plan: Plan,
  name: string,
  subpath: string,
  { address = "", more = [] as string[] } = {},
): void {
  const isPortable = !/\b(import|process)\b/.test(plan.read(CONFIG_FILE) ?? "");
  const config = `${"../".repeat(name.split("/").length - 1) || "./"}${CONFIG_FILE}`;
  const options = isPortable ? "settings" : address && `{ site: ${JSON.stringify(address)} }`;
  addOwnFile(
    plan,
    name,
    `import blogmcp from "blogmcp/${subpath}";`,
    ...(isPortable ? [`import settings from "${config}";`] : []),
    "",
    `export default blogmcp(${options});`,
    ...more,
  );
}

/** The settings as code, for a host that keeps them in its own file. */
export function inlineSettings({ plan, settings }: Setup, name: string, isThere: boolean): string[] {
  const other = Object.keys(settings).find((key) => !["url", "name", "language", "publicUrl"].includes(key));
  if (other) throw new Error(`--${other} does not apply to posts that are read from Convex. Leave it out.`);
  const lines = Object.entries(settings).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  if (isThere && lines.length > 0) plan.leave(`Set this in blogmcp()'s options in ${name}:`, ...lines);
  return lines;
}
