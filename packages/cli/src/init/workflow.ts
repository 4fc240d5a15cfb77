import fs from "node:fs";
import path from "node:path";
import { isMap, isScalar, isSeq, parseDocument, stringify } from "yaml";
import { selfAndParents } from "../paths.js";
import { isInside } from "../static-folder.js";
import { splice } from "./edit/code.js";
import { addYamlItem, lineStart, offsetOf } from "./edit/yaml.js";
import type { Manager } from "./install.js";
import type { Plan } from "./plan.js";

interface Step {
  uses?: string;
  run?: string;
  if?: string;
  with?: Record<string, unknown>;
}

interface Job {
  steps?: Step[];
  defaults?: { run?: { "working-directory"?: string } };
}

/** A GitHub workflow that publishes the site to Pages. */
export interface Workflow {
  name: string;
  /** The site's folder in the repository. */
  folder: string;
  job: string;
  steps: Step[];
  /** The place among `steps` of the one that publishes. */
  publishAt: number;
  /** The folder that it publishes, from the site's, where that is written out. */
  output?: string;
  hasOwnFolder: boolean;
}

/** The actions that publish a folder: the input that names it, and its default. */
const PUBLISHERS: Record<string, [input: string, fallback?: string]> = {
  "actions/upload-pages-artifact": ["path", "_site"],
  "peaceiris/actions-gh-pages": ["publish_dir", "public"],
  "jamesives/github-pages-deploy-action": ["folder"],
  "crazy-max/ghaction-github-pages": ["build_dir"],
};
/** These build and publish in one step. */
const ALL_IN_ONE = /^(withastro\/action|shalzz\/zola-deploy-action)@|\bmkdocs gh-deploy\b/;
const INSTALLS =
  /\b(npm (ci|i|install)|(pnpm|bun) (i|install)|yarn install)\b(?![^\n&|;]* (-g|--global)\b)|^yarn( --|$)/m;
const DAILY = 'cron: "17 0 * * *" # publishes posts that have come due';

const actionOf = ({ uses }: Step): string => String(uses).toLowerCase().replace(/@.*/, "");
const relative = (from: string, to: string): string => path.relative(from, to).replaceAll("\\", "/") || ".";

export function findWorkflow(root: string, plan: Plan): Workflow | undefined {
  const top = selfAndParents(root).find((folder) => fs.existsSync(path.join(folder, ".git"))) ?? root;
  const workflows = path.join(top, ".github/workflows");
  const files = fs.existsSync(workflows) ? fs.readdirSync(workflows).filter((file) => /\.ya?ml$/.test(file)) : [];
  const folder = relative(top, root);

  const found = files.sort().flatMap((file) => {
    const name = relative(root, path.join(workflows, file));
    const text = plan.read(name) ?? "";
    const document = parseDocument(text);
    // A repository may hold several sites.
    if (document.errors.length > 0 || !text.includes(folder === "." ? "" : folder)) return [];
    return Object.entries<Job | null>(document.toJS()?.jobs ?? {}).flatMap(([job, details]): Workflow[] => {
      const steps = details?.steps ?? [];
      const publishAt = steps.findIndex(
        (step) => PUBLISHERS[actionOf(step)] || ALL_IN_ONE.test(`${step.uses ?? step.run}`),
      );
      const publisher = steps[publishAt];
      if (!publisher) return [];
      const [input = "", fallback] = PUBLISHERS[actionOf(publisher)] ?? [];
      const given = String(publisher.with?.[input] ?? fallback ?? "$").trim();
      const output =
        given.includes("$") || !isInside(path.resolve(top, given), top)
          ? undefined
          : relative(root, path.resolve(top, given));
      return [{ name, folder, job, steps, publishAt, output, hasOwnFolder: text.includes("working-directory") }];
    });
  });
  return found.find(({ name }) => !/preview|staging/i.test(name)) ?? found[0];
}

/** Runs a script of package.json between the site's build and the step that publishes it, unless `isRun` finds that one does. */
export function addWorkflowStep(
  plan: Plan,
  workflow: Workflow,
  manager: Manager,
  script: string,
  isRun: (command: string) => boolean,
): void {
  const { name, folder, job, steps, publishAt, output } = workflow;
  const earlier = steps.slice(0, publishAt);
  if (earlier.some(({ run }) => isRun(`${run}`))) return;
  const uses = (action: string): boolean => earlier.some((step) => actionOf(step) === action);
  const commands = [
    // That action builds in a container, as root.
    ...(uses("actions/jekyll-build-pages") ? [`sudo chown -R "$USER" ${output}`] : []),
    ...(earlier.some(({ run }) => INSTALLS.test(`${run}`))
      ? [`npm run ${script}`]
      : [`${manager.cleanInstall} && npm run ${script}`]),
  ];

  const text = plan.read(name) ?? "";
  const list = parseDocument(text).getIn(["jobs", job, "steps"], true);
  const publisher = steps[publishAt] ?? {};
  if (!isSeq(list) || list.flow || !PUBLISHERS[actionOf(publisher)] || !uses("actions/checkout")) {
    plan.leave(`In ${name}, run this after the site is built and before it is published:`, ...commands);
    return;
  }
  const step = {
    ...(publisher.if && { if: publisher.if }),
    ...((folder !== "." || workflow.hasOwnFolder) && { "working-directory": folder }),
    run: commands.join(" && "),
  };
  plan.write(name, addYamlItem(text, list.items[publishAt], stringify(step, { lineWidth: 0 }).trimEnd().split("\n")));
}

export function hasSchedule(plan: Plan, { name }: Workflow): boolean {
  return parseDocument(plan.read(name) ?? "").hasIn(["on", "schedule"]);
}

/** Makes the workflow run every day too. */
export function addSchedule(plan: Plan, { name }: Workflow): void {
  const text = plan.read(name) ?? "";
  const document = parseDocument(text);
  const triggers = document.get("on", true);
  const unit = /^ +(?=\w)/m.exec(text)?.[0] ?? "  ";
  const schedule = `${unit}schedule:\n${unit}${unit}- ${DAILY}\n`;
  if (isMap(triggers) && !triggers.flow) {
    const end = text.slice(0, triggers.range?.[1]).replace(/(\n\s*#.*)*\s*$/, "").length;
    const indent = text.slice(lineStart(text, offsetOf(triggers)), offsetOf(triggers));
    plan.write(name, splice(text, end, end, `\n${indent}schedule:\n${indent}${unit}- ${DAILY}`));
  } else if (isScalar(triggers) || (isSeq(triggers) && triggers.flow)) {
    const events = [triggers.toJSON()].flat().map((event) => `\n${unit}${event}:`);
    const start = text.slice(0, offsetOf(triggers)).trimEnd().length;
    plan.write(name, splice(text, start, triggers.range?.[1] ?? start, `${events.join("")}\n${schedule.trimEnd()}`));
  } else plan.leave(`In ${name}, add this below "on":`, schedule);
}
