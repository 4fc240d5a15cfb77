import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { parseCode } from "../packages/cli/src/init/edit/code.js";
import { runCli } from "./cli.js";
import { temporaryFolder } from "./folders.js";

type Files = Record<string, string>;

export function filesIn(folder: string): Files {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name), "utf8")]));
}

/** Runs init on a site, and checks that a second run changes nothing. `gained` counts the lines that are new. */
export async function init(
  site: Files,
  ...args: string[]
): Promise<{ cwd: string; stdout: string; files: Files; gained: number }> {
  const cwd = temporaryFolder(site);
  const { code, stdout, stderr } = await runCli(["init", "--yes", "--no-install", ...args], { cwd });
  expect(code, stderr).toBe(0);
  const files = filesIn(cwd);
  // An example is copied as it is, and may hold JSX, which the parser of config files does not read.
  const written = stdout.startsWith("Example:") ? [] : Object.keys(files).filter((name) => files[name] !== site[name]);
  for (const name of written.filter((each) => /\.[cm]?[jt]s$/.test(each))) parseCode(files[name] ?? "");
  const again = await runCli(["init", "--yes", "--no-install"], { cwd });
  expect(again.stdout + again.stderr).toContain("Every file is up to date.");
  const lines = (text = ""): string[] => text.split("\n").slice(0, -1);
  const added = Object.entries(files).flatMap(([name, text]) =>
    lines(text).filter((line) => !lines(site[name]).includes(line)),
  );
  return { cwd, stdout, files, gained: added.length };
}
