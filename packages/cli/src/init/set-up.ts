import path from "node:path";
import type { Inventory } from "@blogmcp/core";
import { CONFIG_FILE, UNKNOWN_URL } from "../blog-options.js";
import { count } from "../inventory.js";
import { isPlaceholder, pagesAddress } from "./address.js";
import { addBuildStep } from "./build-step.js";
import { countDue, describeContent, postsFolder, readContent } from "./content.js";
import { addIntegration, addressInConfig, INTEGRATIONS } from "./frameworks.js";
import type { Host } from "./hosts/host.js";
import { chooseHost, expectFit, HOSTS } from "./hosts/index.js";
import { addLines, excludeFromJekyll } from "./ignore.js";
import type { Manager } from "./install.js";
import { addDependency, MANIFEST } from "./manifest.js";
import { setNodeVersion } from "./node-version.js";
import { addOwnFile, type Plan } from "./plan.js";
import type { Questions } from "./questions.js";
import { definedOnly, readSettings, type Settings, writeSettings } from "./settings.js";
import type { Site } from "./site.js";
import { removeOldSetUp } from "./upgrade.js";
import { addSchedule, findWorkflow, hasSchedule, type Workflow } from "./workflow.js";
import { setWorkflowNode } from "./workflow-node.js";

export interface Request {
  /** The host's name, if the owner gave one. */
  host?: string;
  settings: Settings;
  manager: Manager;
  questions: Questions;
}

export interface SetUp {
  /** What was found, a line for each thing. */
  found: string[];
  host: Host;
  /** The site's address, if it is known. */
  address?: string;
}

const STAND_IN = "https://YOUR-SITE";

/** Plans all that an existing site gains. The working folder must be the site's. */
export async function planSetUp(site: Site, plan: Plan, request: Request): Promise<SetUp> {
  if (!request.settings.source && !request.settings.generator) refuseSubfolder(site);
  const workflow = findWorkflow(site.root, plan);
  let name = request.host ? expectFit(request.host, site, plan) : chooseHost(site, plan, workflow !== undefined);
  const old = removeOldSetUp(site, plan);
  if (old && !request.host && name === "cloudflare-large") name = "cloudflare";

  const output = outputOf(site, HOSTS[name].output?.(plan) ?? workflow?.output ?? site.output);
  const integration = INTEGRATIONS[site.generator ?? ""];
  if (!output && !integration && !HOSTS[name].hasOwnContent) {
    if (request.host)
      throw new Error(
        `${name} needs a folder that the site's build writes, and this site has none. Use cloudflare-large.`,
      );
    name = "cloudflare-large";
  }
  const host: Host = HOSTS[name];
  const settings = newSettings(site, plan, { ...definedOnly(old ?? {}), ...request.settings }, request.settings);
  if (site.rules === "code" && !integration && !settings.source && output !== site.output) settings.built ??= output;
  const { inventory, address } = host.readsConvex
    ? { address: settings.url }
    : await addConfig(site, plan, settings, host, workflow, request.questions);

  addDependency(plan, site.root, Boolean(host.runsInSite) || site.generator === "next", request.manager.name);
  addLines(plan, ".gitignore", ["node_modules"]);
  if (!host.hasOwnContent) {
    if (integration) addIntegration(site, plan, integration);
    else if (output) addBuildStep(site, plan, output, host, request.manager, workflow);
    await offerSchedule(plan, workflow, await countDue(site, inventory), request.questions);
  }
  if (workflow && !host.hasOwnContent) setWorkflowNode(plan, workflow);
  setNodeVersion(plan, host.nodeSetting ? [host.nodeSetting] : workflow ? [] : ["file", "engines"]);
  host.add({ site, plan, output, settings, address: address ?? STAND_IN });
  if (site.uses("react") && site.has("tsconfig.json"))
    addOwnFile(plan, site.has("src") ? "src/blogmcp.d.ts" : "blogmcp.d.ts", 'import "blogmcp/jsx";');
  if (site.generator === "jekyll") excludeFromJekyll(plan, strayNames(site, plan));

  const found = [
    `Generator: ${settings.generator ?? site.generator ?? "none found"}`,
    ...(inventory
      ? describeContent(inventory)
      : [`Posts: ${host.readsConvex ? "those published in Convex" : "what the site's next build publishes"}`]),
    `Server: ${host.title} (${name}; blogmcp init --help names the others)`,
  ];
  return { found, host, address };
}

/** Reads the posts as the config will have them read, finds the site's address, and writes the config. */
async function addConfig(
  site: Site,
  plan: Plan,
  given: Settings,
  host: Host,
  workflow: Workflow | undefined,
  questions: Questions,
): Promise<{ inventory?: Inventory; address?: string }> {
  const all = { ...readSettings(plan), ...given };
  const isUnbuilt = site.rules === "code" && !site.isBuilt && site.has(all.source ?? ".");
  const inventory = isUnbuilt ? undefined : await readContent(given.source ? all : given);
  const known = all.url ?? [addressInConfig(site, plan), inventory?.site.url].find((url) => url && isReal(url));
  const address = known ?? (await askAddress(site, plan, workflow, questions));
  if (!address)
    plan.leave(
      "The site's address is not known. Give it, before you build:",
      `npx blogmcp init --yes --url ${STAND_IN}`,
    );
  // A server apart from the site finds it by this setting.
  writeSettings(plan, { ...given, url: !known || host.hasOwnAddress ? address : given.url });
  return { inventory, address };
}

const isReal = (url: string): boolean => url !== UNKNOWN_URL && !isPlaceholder(url);

/** The generator would take our files for content. */
function refuseSubfolder({ outer }: Site): void {
  if (outer) throw new Error(`This folder is part of the ${outer.generator} site in ${outer.root}. Run init there.`);
}

/** The settings that the config gains. */
function newSettings(site: Site, plan: Plan, settings: Settings, typed: Settings): Settings {
  // An older set-up named the posts' folder and route, which the build's output now gives.
  if (site.rules === "code" && !typed.source && site.has(settings.source ?? "."))
    return definedOnly({ ...settings, source: undefined, generator: typed.generator, prefix: typed.prefix });
  const isDecided = settings.source || settings.generator || plan.read(CONFIG_FILE) !== undefined;
  return site.rules === "unknown" && !isDecided ? definedOnly({ ...settings, source: postsFolder(site) }) : settings;
}

/** A site that publishes its whole folder has no output of its own. */
function outputOf({ root }: Site, folder: string | undefined): string | undefined {
  return (folder && path.relative(root, path.resolve(root, folder)).replaceAll("\\", "/")) || undefined;
}

async function askAddress(
  site: Site,
  plan: Plan,
  workflow: Workflow | undefined,
  questions: Questions,
): Promise<string | undefined> {
  return (
    (workflow && pagesAddress(site, plan)) || (await questions.address("What is the site's address?")) || undefined
  );
}

/** What the site gains at its top, other than what Jekyll leaves out by itself. */
function strayNames(site: Site, plan: Plan): string[] {
  const added = plan.changes().filter(({ before, after }) => before === undefined && after !== undefined);
  const names = ["node_modules", "package*.json", ...["pnpm-lock.yaml", "yarn.lock", "bun.lock"].filter(site.has)];
  return [...names, ...added.map(({ name }) => name).filter((name) => name !== MANIFEST && !name.startsWith("."))];
}

async function offerSchedule(
  plan: Plan,
  workflow: Workflow | undefined,
  due: number,
  questions: Questions,
): Promise<void> {
  if (due === 0 || (workflow && hasSchedule(plan, workflow))) return;
  const fact = `The site has ${count(due, "post")} dated in the future, which only a later build publishes.`;
  if (!workflow) plan.leave(`${fact} Have your host rebuild it every day.`);
  else if (await questions.confirm(`${fact} Rebuild it every day?`)) addSchedule(plan, workflow);
}
