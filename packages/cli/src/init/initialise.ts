import path from "node:path";
import { printable } from "../terminal.js";
import { faultIn } from "./address.js";
import { deployWorker } from "./deploy.js";
import { addExample, isCopy, readExamples } from "./examples.js";
import { formatChanges } from "./format.js";
import { addsSlash } from "./frameworks.js";
import { findManager, type Manager } from "./install.js";
import { addDependency, MANIFEST } from "./manifest.js";
import { commandLine, createPlan, type Plan, step } from "./plan.js";
import { assumed, inTerminal } from "./questions.js";
import { planSetUp, type SetUp } from "./set-up.js";
import { readSettings, type Settings, writeSettings } from "./settings.js";
import { describeChanges, describeSteps } from "./show.js";
import { inspectSite, type Site } from "./site.js";

export interface Options {
  /** The host, or the example for an empty folder. */
  template?: string;
  settings: Settings;
  /** Whether to print the plan only, to ask, or to go ahead. */
  mode: "print" | "ask" | "yes";
  install: boolean;
}

/** Shows what the folder would gain, and then, as `mode` allows, writes and installs it. */
export async function initialise(folder: string, { template, settings, mode, install }: Options): Promise<void> {
  const fault = [settings.url, settings.publicUrl]
    .map((address) => address !== undefined && faultIn(address))
    .find(Boolean);
  if (fault) throw new Error(`${fault} Correct --url or --public-url.`);
  const root = path.resolve(folder);
  const plan = createPlan(root);
  const site = inspectSite(root, plan);
  const manager = await findManager(root, plan);
  const questions = mode === "ask" ? inTerminal : assumed;

  const example = settings.source ? undefined : planExample(site, plan, template, settings, manager);
  if (!example && !site.has(".")) throw new Error(`There is no folder ${root}. Create it first.`);
  // The scripts will run there, so paths are taken from there.
  if (!example) process.chdir(root);
  const setUp = example ? undefined : await planSetUp(site, plan, { host: template, settings, manager, questions });
  const changes = plan.changes();
  console.log(`${(setUp?.found ?? [`Example: ${example}`]).map(printable).join("\n")}\n`);
  console.log(changes.length > 0 ? `${describeChanges(changes)}\n` : "Every file is up to date.\n");

  const needsInstall = changes.some(({ name }) => name === MANIFEST) || !site.has("node_modules/blogmcp");
  const installLine = `${manager.name} install`;
  if (changes.length > 0) {
    const question = `Make these changes${install && needsInstall ? `, and run ${installLine}` : ""}?`;
    if (mode === "print" || !(await questions.confirm(question)))
      return console.log(
        `Nothing was changed.${mode === "print" ? " To make these changes, run this in a terminal or with --yes." : ""}`,
      );
    plan.save();
  }
  const isInstalling = install && needsInstall && mode !== "print";
  if (isInstalling && !manager.install())
    throw new Error(`The files are written, but ${installLine} failed. Correct what it reported, then run it again.`);
  formatChanges(root, changes);
  if (setUp && mode === "ask") await offerDeploy(root, setUp);

  const steps = [
    ...(folder === "." ? [] : [step("Go to the folder:", commandLine(["cd", folder]))]),
    ...(needsInstall && !isInstalling ? [step("Install the packages:", installLine)] : []),
    ...plan.steps,
    ...(setUp ? lastSteps(site, createPlan(root), setUp) : []),
  ];
  console.log(`${isInstalling ? "\n" : ""}Next\n${describeSteps(steps)}`);
}

/** Plans a whole example, if the folder is empty or holds one, and gives its name. */
function planExample(
  site: Site,
  plan: Plan,
  asked: string | undefined,
  settings: Settings,
  manager: Manager,
): string | undefined {
  const examples = readExamples();
  const copied = Object.keys(examples).find((name) => name === (asked ?? name) && isCopy(plan, examples[name] ?? {}));
  if (!copied && !site.isEmpty) return undefined;
  const name = asked ?? copied ?? "express";
  const files = examples[name] ?? examples[name.replace(/-(static|large)$/, "")];
  if (!files) throw new Error(`There is no example for ${name}. Run this in a site, or name its posts with --source.`);
  if (Object.keys(settings).length > 0)
    throw new Error("A new example takes no settings here. Its README.md says where they go.");
  addExample(plan, files);
  addDependency(plan, site.root, JSON.parse(files[MANIFEST] ?? "{}").dependencies?.blogmcp !== undefined, manager.name);
  return name;
}

/** A Worker's address is only known once it is deployed, and the site's /ai page must name it. */
async function offerDeploy(root: string, { host, address }: SetUp): Promise<void> {
  const plan = createPlan(root);
  if (!host.deployScript || !address || readSettings(plan).publicUrl) return;
  if (!(await inTerminal.confirm("Deploy the Worker to your Cloudflare account now?"))) return;
  writeSettings(plan, { publicUrl: deployWorker(root, host.deployScript) });
  const changes = plan.changes();
  plan.save();
  formatChanges(root, changes);
}

function lastSteps(site: Site, plan: Plan, { host, address }: SetUp): string[] {
  const { publicUrl } = readSettings(plan);
  const server = (host.hasOwnAddress || host.hasOwnContent ? publicUrl : address) ?? "https://SERVER-ADDRESS";
  const tellSite = `npx blogmcp init --yes --public-url ${server}`;
  const isWaiting = host.hasOwnAddress && !publicUrl;
  // Clients do not follow a redirect of the endpoint.
  const endpoint = `${server.replace(/\/$/, "")}/mcp${host.runsInSite && addsSlash(site, plan) ? "/" : ""}`;
  return [
    ...(isWaiting && host.deployScript ? [step("Deploy the Worker, once:", `npm run ${host.deployScript}`)] : []),
    ...(isWaiting ? [step("Tell the site's /ai page where the server is:", tellSite)] : []),
    "Commit the changes, and deploy the site as usual.",
    step("Test the server as assistants will use it:", `npx blogmcp doctor ${endpoint}`),
  ];
}
