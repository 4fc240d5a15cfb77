import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { runCli } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";
import { ASTRO } from "../../../../test/sites.js";

const MODULES = fileURLToPath(new URL("../../../../node_modules", import.meta.url));

it.each(["cloudflare", "netlify", "vercel"])("writes what passes the site's Biome, for %s", async (template) => {
  const style = { formatter: { lineWidth: 60 }, javascript: { formatter: { quoteStyle: "single" } } };
  const cwd = temporaryFolder({ ...ASTRO, "biome.json": JSON.stringify(style) });
  fs.symlinkSync(MODULES, path.join(cwd, "node_modules"));
  const biome = (flags) => execSync(`node_modules/.bin/biome check ${flags} 2>&1`, { cwd, encoding: "utf8" });
  biome("--write");
  expect(await runCli(["init", template, "--yes", "--no-install"], { cwd })).toMatchObject({ code: 0 });
  expect(biome("--error-on-warnings")).toMatch(/Checked [5-9] files/);
});
