import type { Host } from "./hosts/host.js";
import type { Manager } from "./install.js";
import { scriptsOf, setScript } from "./manifest.js";
import { commandLine, type Plan } from "./plan.js";
import type { Site } from "./site.js";
import { addWorkflowStep, type Workflow } from "./workflow.js";

export const BUILD_SCRIPT = "mcp:build";

const RUN = `npm run ${BUILD_SCRIPT}`;
const RUNS_BUILD = /\b(npm run|(pnpm|yarn)( run)?|bun run) build(?![\w:-])/;

/** Makes every deploy of a site with no integration write the index and the pages into `output`. */
export function addBuildStep(
  site: Site,
  plan: Plan,
  output: string,
  host: Host,
  manager: Manager,
  workflow?: Workflow,
): void {
  const scripts = scriptsOf(plan);
  if (!scripts[BUILD_SCRIPT]) setScript(plan, BUILD_SCRIPT, commandLine(["blogmcp", "build", ".", "--static", output]));
  if (scripts.build && !`${scripts.build} ${scripts.postbuild}`.includes(BUILD_SCRIPT)) {
    const name = manager.hasPostScripts ? "postbuild" : "build";
    setScript(plan, name, scripts[name] ? `${scripts[name]} && ${RUN}` : RUN);
  }

  const isRun = (command: string): boolean =>
    command.includes(BUILD_SCRIPT) || (Boolean(scripts.build) && RUNS_BUILD.test(command));
  if (workflow) addWorkflowStep(plan, workflow, manager, BUILD_SCRIPT, isRun);
  else if (!host.addToBuild?.(plan, RUN, isRun)) {
    const unless = scripts.build ? ", unless that runs the build script" : "";
    plan.leave(`Add this to the end of the command that builds the site for its host${unless}:`, `&& ${RUN}`);
    if (site.generator === "jekyll" && host.hasOwnAddress)
      plan.leave(
        'If GitHub Pages builds the site from a branch, there is no such command. In the repository\'s Pages settings, choose "GitHub Actions", commit the workflow that it offers, and run init again.',
      );
  }
}
