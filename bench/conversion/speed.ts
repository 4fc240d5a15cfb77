import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { generateBlog } from "../generate.js";
import { CLI, here, scratch } from "../processes.js";
import { median } from "../timing.js";
import { buildProject } from "./sites.js";

const ROUNDS = 3;
const READER = new URL("../../packages/source-web/dist/node.js", import.meta.url).href;
const READ_ALL = `const source = (await import("${READER}")).builtSite(process.argv[1]);
  const { entries } = await source.list();
  if (entries.length < Number(process.argv[2])) throw new Error("Posts are missing.");
  for (const entry of entries) await source.read(entry);`;

/** The CPU time of a whole process, its start and all its threads included. */
function cpuSeconds(command: string[]): number {
  const times = execFileSync("bash", ["-c", '"$@" >/dev/null && times', "-", ...command], {
    encoding: "utf8",
    stdio: "pipe",
  });
  return [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + Number(minutes) * 60 + Number(seconds),
    0,
  );
}

function pagefind(): string {
  const packages = here("conversion/node_modules/@pagefind");
  return path.join(packages, fs.readdirSync(packages)[0] ?? "", "bin/pagefind_extended");
}

export const SPEED_COLUMNS = ["Posts", "blogmcp, reading", "blogmcp, reading and indexing", "Pagefind, indexing"];

/** Builds a made-up blog with Hugo, and gives the median CPU seconds that each program takes over its folder. */
export function timeFolder(posts: number): number[] {
  const project = fs.mkdtempSync(path.join(scratch, "speed-"));
  generateBlog(path.join(project, "content/post"), posts);
  fs.writeFileSync(path.join(project, "hugo.toml"), 'baseURL = "https://bench.example/"\ntitle = "Bench"\n');
  const { built } = buildProject(project);
  const commands = (out: string): string[][] => [
    [process.execPath, "--input-type=module", "--eval", READ_ALL, built, String(posts)],
    [process.execPath, CLI, "build", built, "--out", path.join(out, "snapshot")],
    [pagefind(), "--silent", "--site", built, "--output-path", path.join(out, "pagefind")],
  ];
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    commands(path.join(project, `out-${round}`)).map(cpuSeconds),
  );
  return [posts, ...[0, 1, 2].map((program) => median(rounds.flatMap((round) => round[program] ?? [])))];
}
