import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { runCli } from "../cli.js";
import { type } from "./user.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Installs the site's packages, with `blogmcp` from its tarball. `npm run tarballs` writes that. */
export async function installWithTarball(folder: string, ...more: string[]): Promise<void> {
  const tarball = fs.readdirSync(path.join(ROOT, "tarballs")).find((name) => /^blogmcp-\d/.test(name));
  await type(`npm install --prefer-offline "${ROOT}/tarballs/${tarball}" ${more.join(" ")}`, folder);
}

/** The folder has all that a build publishes, with a post at this address and no word of an unfinished one. */
export async function expectPublished(folder: string, address: string): Promise<void> {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  expect(names).toEqual(expect.arrayContaining(["ai/index.html", "ai/widget.js", "llms.txt"]));
  expect(names.filter((name) => /hello.*\.md$/.test(name))).not.toEqual([]);
  const text = fs.readFileSync(path.join(folder, "llms-full.txt"), "utf8");
  const { stdout: index } = await runCli(["check", path.join(folder, "ai/data"), "--json"]);
  for (const each of [text, index]) {
    expect(each).toContain(address);
    expect(each).not.toMatch(/unfinished/i);
  }
}
