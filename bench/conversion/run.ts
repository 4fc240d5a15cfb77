import { execSync } from "node:child_process";
import { parseArgs } from "node:util";
import { here } from "../processes.js";
import { printTable } from "../timing.js";
import { buildProject } from "./sites.js";
import { SPEED_COLUMNS, timeFolder } from "./speed.js";

// npx tsx bench/conversion/run.ts [--verbose] [--speed] [Hugo or Jekyll project, or MARKDOWN=HTML …]
const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options: { verbose: flag, speed: flag } });
execSync("npm install --ignore-scripts --no-package-lock --prefer-offline --silent", { cwd: here("conversion") });
// Loaded late, since it needs what was just installed.
const { COLUMNS, compareRoutes } = await import("./faithfulness.js");

const projects = positionals.map(buildProject);
const rows: (string | number)[][] = [];
for (const project of projects) rows.push(...(await compareRoutes(project, values.verbose)));
if (rows.length > 0) printTable("Posts read from HTML, against the same posts read from markdown", [COLUMNS, ...rows]);
if (values.speed) printTable("CPU for a folder built by Hugo, s", [SPEED_COLUMNS, timeFolder(100), timeFolder(1000)]);
