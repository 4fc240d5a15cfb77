import path from "node:path";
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
import { addOwnFile, type Plan } from "./plan.js";
import type { Questions } from "./questions.js";
import { definedOnly, readSettings, type Settings, writeSettings } from "./settings.js";
import type { Site } from "./site.js";
import { removeOldSetUp } from "./upgrade.js";
import { addSchedule, findWorkflow, hasSchedule, type Workflow } from "./workflow.js";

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

  const saved = readSettings(plan);
  const given = newSettings(site, plan, { ...definedOnly(old ?? {}), ...request.settings }, request.settings);
  const source = given.source ?? saved.source;
  const output = outputOf(site, HOSTS[name].output?.(plan) ?? workflow?.output ?? site.output);
  if (!output && !HOSTS[name].hasOwnContent && !INTEGRATIONS[site.generator ?? ""]) {
    if (request.host)
      throw new Error(
        `${name} needs a folder that the site's build writes, and this site has none. Use cloudflare-large.`,
      );
    name = "cloudflare-large";
  }
  const host: Host = HOSTS[name];
  const [flag] = host.readsConvex ? Object.keys(request.settings) : [];
  if (flag)
    throw new Error(
      `The ${name} template has its settings in its own code, so ${flag} cannot be set here. Leave it out.`,
    );
  const integration = host.hasOwnContent ? undefined : INTEGRATIONS[site.generator ?? ""];
  if (site.rules === "code" && !integration && !source && output !== site.output) given.built ??= output;

  const isUnbuilt = site.rules === "code" && !source && !site.isBuilt;
  const inventory =
    isUnbuilt || host.readsConvex ? undefined : await readContent(given.source ? { ...saved, ...given } : given);
  const known = [given.url ?? saved.url, addressInConfig(site, plan), inventory?.site.url].find(
    (url, index) => url && (index === 0 || isReal(url)),
  );
  const address = known ?? (host.readsConvex ? undefined : await askAddress(site, plan, workflow, request.questions));
  // A server apart from the site finds it by this setting.
  if (address && (!known || host.hasOwnAddress)) given.url ??= address;
  if (!address && !host.readsConvex)
    plan.leave(
      `The site's address is not known. Give it, before you build:`,
      `npx blogmcp init --yes --url ${STAND_IN}`,
    );

  if (!host.readsConvex) writeSettings(plan, given);
  addDependency(plan, site.root, Boolean(host.runsInSite) || site.generator === "next", request.manager.name);
  addLines(plan, ".gitignore", ["node_modules"]);
  if (integration) addIntegration(site, plan, integration);
  else if (output && !host.hasOwnContent) addBuildStep(plan, output, host, request.manager, workflow);
  host.add({ site, plan, output, address: address ?? STAND_IN });
  if (site.uses("react") && site.has("tsconfig.json"))
    addOwnFile(plan, site.has("src") ? "src/blogmcp.d.ts" : "blogmcp.d.ts", 'import "blogmcp/jsx";');
  if (site.generator === "jekyll") excludeFromJekyll(plan, strayNames(site, plan));
  if (!host.hasOwnContent) await offerSchedule(plan, workflow, await countDue(site, inventory), request.questions);

  const found = [
    `Generator: ${given.generator ?? site.generator ?? "none found"}`,
    ...(inventory ? describeContent(inventory) : isUnbuilt ? ["Posts: what the site's next build publishes"] : []),
    `Server: ${host.title} (${name}; blogmcp init --help names the others)`,
  ];
  return { found, host, address };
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
  const lockfile = ["pnpm-lock.yaml", "yarn.lock", "bun.lock"].find(site.has) ?? "package-lock.json";
  return [...new Set(["node_modules", MANIFEST, lockfile, ...added.map(({ name }) => name)])].filter(
    (name) => !name.startsWith("."),
  );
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
