import { CONFIG_FILE } from "../../blog-options.js";
import { addLines } from "../ignore.js";
import { addScript } from "../manifest.js";
import { addOwnFile } from "../plan.js";
import { readSettings } from "../settings.js";
import { addServerModule, type Host } from "./host.js";

export const SERVER = "mcp-server.mjs";
export const MIDDLEWARE = "mcp.mjs";

function ownProcess(runtime: string, title: string, start: string): Host {
  return {
    title,
    hasOwnAddress: true,
    runsInSite: true,
    add({ plan, address }) {
      addServerModule(plan, SERVER, runtime, { address });
      addScript(plan, "mcp:start", `${start} ${SERVER}`);
      plan.leave("Start the server. It follows the site by itself:", "npm run mcp:start");
    },
  };
}

export const deno = ownProcess(
  "deno",
  "a Deno server that reads the site's index",
  "deno serve --allow-net --allow-env",
);
export const bun = ownProcess("bun", "a Bun server that reads the site's index", "bun");

/** Next, or Astro with an adapter. The integration mounts the routes. */
export const framework: Host = {
  title: "the site's own server",
  runsInSite: true,
  add({ site, plan }) {
    // What the build generates ignores itself in git, but Prettier reads only the .gitignore at the top.
    if (site.generator === "next") addLines(plan, ".gitignore", ["/public/_blogmcp", "**/app/mcp/\\[\\[...path\\]\\]"]);
  },
};

export const express: Host = {
  title: "the site's own Express server",
  hasOwnContent: true,
  runsInSite: true,
  add({ site, plan }) {
    const { source = "" } = readSettings(plan);
    if (!source || !site.has(source))
      throw new Error("The Express middleware reads a folder of markdown. Name one with --source.");
    addOwnFile(
      plan,
      MIDDLEWARE,
      'import { markdown } from "blogmcp/markdown";',
      'import blogmcp from "blogmcp/node";',
      `import config from "./${CONFIG_FILE}";`,
      "",
      "export const mcp = blogmcp({",
      "  url: process.env.SITE_URL,",
      "  trustProxy: process.env.TRUST_PROXY,",
      "  ...config,",
      "  source: markdown(config.source, config),",
      "});",
    );
    if (site.has(MIDDLEWARE)) return;
    plan.leave("Mount it ahead of your own routes:", `import { mcp } from "./${MIDDLEWARE}";`, "app.use(mcp);");
    plan.leave("Behind a proxy, set TRUST_PROXY to its address.");
  },
};
