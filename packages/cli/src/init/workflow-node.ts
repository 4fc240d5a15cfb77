import path from "node:path";
import { type Document, isMap, isScalar, isSeq, parseDocument, type YAMLMap } from "yaml";
import { splice } from "./edit/code.js";
import { addYamlItem, addYamlPair } from "./edit/yaml.js";
import { isNewEnough, NODE, VERSION_FILES } from "./node-version.js";
import type { Plan } from "./plan.js";
import type { Workflow } from "./workflow.js";

/** The actions that install the Node of their `node-version`. */
const INSTALLS_NODE = /^(actions\/setup-node|withastro\/action)@/i;
const VERSION = `node-version: ${NODE}`;

/** Makes the job that publishes the site run on a Node that blogmcp runs on. A runner's own is older. */
export function setWorkflowNode(plan: Plan, workflow: Workflow): void {
  const text = withNode(plan.read(workflow.name) ?? "", workflow);
  if (text) plan.write(workflow.name, text);
  else plan.leave(`In ${workflow.name}, see that the site is built on Node ${NODE} or later, which blogmcp needs.`);
}

/** Gives nothing for a workflow that cannot be edited safely. */
function withNode(text: string, { job, folder }: Workflow): string | undefined {
  const document = parseDocument(text);
  const list = document.getIn(["jobs", job, "steps"], true);
  if (!isSeq(list) || list.flow) return undefined;
  const steps = list.items.filter((item) => isMap(item));
  const setUp = steps.findLast((step) => INSTALLS_NODE.test(`${step.get("uses")}`));
  if (setUp) return withVersion(text, document, setUp, job, folder);

  const checkout = steps.findIndex((step) => /^actions\/checkout@/i.test(`${step.get("uses")}`));
  // After the actions, any of which may set up an older Node.
  const next = steps.slice(checkout + 1).find((step) => step.has("run"));
  if (checkout < 0 || !next) return undefined;
  return addYamlItem(text, next, ["uses: actions/setup-node@v7", `with: { ${VERSION} }`]);
}

function withVersion(text: string, document: Document, step: YAMLMap, job: string, folder: string): string | undefined {
  const inputs = step.get("with", true) as unknown;
  if (!isMap(inputs)) return step.has("with") ? undefined : addYamlPair(text, step, `with: { ${VERSION} }`);
  if (!inputs.has("node-version")) {
    const file = path.posix.relative(folder, `${inputs.get("node-version-file")}`);
    // The site's own file is raised with its other settings. Any other loses to `node-version`.
    return VERSION_FILES.includes(file) ? text : addYamlPair(text, inputs, VERSION);
  }

  const variable = /^\$\{\{\s*env\.(\w+)\s*\}\}$/.exec(`${inputs.get("node-version")}`)?.[1];
  const value = variable
    ? (document.getIn(["jobs", job, "env", variable], true) ?? document.getIn(["env", variable], true))
    : inputs.get("node-version", true);
  if (!isScalar(value) || !value.range || !value.source || value.source.includes("${{")) return undefined;
  return isNewEnough(value.source) ? text : splice(text, value.range[0], value.range[1], `${NODE}`);
}
