import fs from "node:fs";
import path from "node:path";

export const GENERATED = "// Written by blogmcp, which overwrites it. Settings go in blogmcp.config.mjs.";

/** The paths that a site's server must answer, beside `/mcp` and below. The build writes the others as files. */
export const SERVER_PATHS = ["/ai/usage", "/ai/usage.json", "/.well-known/ai-catalog.json", "/.well-known/ard.json"];

/** Writes a module for the framework to bundle. `code` can use the owner's settings as `config`. */
export function writeRouteFile(file: string, root: string, code: string): void {
  const settings = path.join(root, "blogmcp.config.mjs");
  const from = JSON.stringify(path.relative(path.dirname(file), settings).replaceAll("\\", "/"));
  const config = fs.existsSync(settings) ? `import config from ${from};` : "const config = {};";
  const text = `${GENERATED}\n/* eslint-disable */\n// @ts-nocheck\n${config}\n${code}\n`;
  // A development server would restart for a file that is written again.
  if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === text) return;
  makeIgnoredFolder(path.dirname(file));
  fs.writeFileSync(file, text);
}

export function makeIgnoredFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, ".gitignore"), "*\n");
}
