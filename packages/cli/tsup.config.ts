import fs from "node:fs";
import { defineConfig, type Options } from "tsup";
import { anyRuntime } from "./bundling/any-runtime.js";
import { writeNotices } from "./bundling/notices.js";
import { SUBPATHS } from "./bundling/subpaths.js";
import { readTemplates } from "./bundling/templates.js";
import { copyTypes } from "./bundling/types.js";

/**
 * What the library imports and does not bundle. A site's bundler can then leave out the parts of zod that it does not
 * use, and the types of ipaddr.js work only under its own name.
 */
const INSTALLED = /^(cloudflare:|zod\b|ipaddr\.js)/;

const common: Options = { format: "esm", metafile: true, removeNodeProtocol: false, silent: true };

// The command is bundled whole, which halves its start-up.
// Each dynamic import becomes a chunk, so a source's code is loaded only when that source is used.
const command: Options = {
  ...common,
  entry: ["src/cli.ts", "src/after-build.ts"],
  target: "node26",
  minify: true,
  noExternal: [/^zod\b/, "ipaddr.js"],
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
  async onSuccess() {
    writeNotices("dist");
    fs.writeFileSync("dist/templates.json", JSON.stringify(readTemplates()));
  },
};

// The library is bundled too, so that it installs from one tarball. It is split by subpath, and not minified.
const library: Options = {
  ...common,
  entry: SUBPATHS,
  outDir: "dist/lib",
  target: "es2022",
  platform: "neutral",
  external: [/^cloudflare:/],
  esbuildPlugins: [anyRuntime],
  esbuildOptions(options) {
    options.mainFields = ["module", "main"];
    options.chunkNames = "chunks/[name]-[hash]";
  },
  async onSuccess() {
    writeNotices("dist/lib");
    copyTypes(SUBPATHS, "dist/lib", INSTALLED);
  },
};

// The two run side by side, so neither can clear the folder.
fs.rmSync("dist", { recursive: true, force: true });

export default defineConfig([command, library]);
