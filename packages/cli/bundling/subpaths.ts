import { createRequire } from "node:module";
import path from "node:path";
import { globbySync } from "globby";

/** The subpaths of `blogmcp` that are another of our packages as it is. */
const PACKAGES = {
  index: "@blogmcp/core",
  dates: "@blogmcp/core/dates",
  fetching: "@blogmcp/core/fetching",
  languages: "@blogmcp/core/languages",
  pages: "@blogmcp/core/pages",
  redis: "@blogmcp/core/redis",
  testing: "@blogmcp/core/testing",
  usage: "@blogmcp/core/usage",

  markdown: "@blogmcp/source-markdown",
  notion: "@blogmcp/source-notion",
  project: "@blogmcp/source-project",
  web: "@blogmcp/source-web",
  "web/node": "@blogmcp/source-web/node",

  bun: "@blogmcp/adapter-edge/bun",
  cloudflare: "@blogmcp/adapter-edge/cloudflare",
  deno: "@blogmcp/adapter-edge/deno",
  netlify: "@blogmcp/adapter-edge/netlify",
  vercel: "@blogmcp/adapter-edge/vercel",
  "node-redis": "@blogmcp/adapter-node/redis",
  sqlite: "@blogmcp/adapter-node/sqlite",
};

const { resolve } = createRequire(path.resolve("package.json"));
const own = globbySync("**/*.ts", { cwd: "src/library", ignore: ["**/*.test.ts"] });

/** The file behind each subpath: those above, and one for each file in src/library. */
export const SUBPATHS: Record<string, string> = Object.fromEntries([
  ...Object.entries(PACKAGES).map(([subpath, name]) => [subpath, resolve(name)]),
  ...own.map((file) => [file.replace(/\.ts$/, ""), path.resolve("src/library", file)]),
]);
