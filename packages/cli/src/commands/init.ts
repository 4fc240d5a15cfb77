import fs from "node:fs";
import { SOURCE_FLAGS } from "../blog-options.js";
import { defineCommand } from "../command.js";

const TEMPLATES = {
  cloudflare: "A Worker beside a site on GitHub Pages or any other static host",
  "cloudflare-static": "A Worker that also serves the site",
  "cloudflare-large": "A Worker with its own copy of the posts, for a site with no build",
  netlify: "A Netlify Function",
  vercel: "A Vercel Function",
  convex: "An HTTP action in markdown-site's Convex deployment",
  "netlify-convex": "A Netlify Edge Function for markdown-site",
  deno: "A Deno server",
  bun: "A Bun server",
  next: "The site's own Next server",
  astro: "The site's own Astro server",
  express: "The site's own Express server",
  notion: "A server for a Notion database (in an empty folder)",
};

const { exclude: _, ...SETTING_FLAGS } = SOURCE_FLAGS;

export const command = defineCommand({
  summary: "Add the server to a site, upgrade it, or start a new one",
  operands: "[template] [dir]",
  flags: {
    yes: { help: "Make the changes without asking" },
    "dry-run": { help: "Only show the changes" },
    "no-install": { help: "Leave the package manager's install to you" },
    source: { value: "SOURCE", help: "Where the posts are, if that is not detected" },
    "public-url": { value: "URL", help: "The server's address, if it is not the site's" },
    ...SETTING_FLAGS,
  },
  notes: [
    "It shows its changes and asks first. With no terminal and no --yes, it only shows them.",
    "In a site, it picks the template that suits the generator and the host. In an empty folder, it copies an example.\n",
    ...Object.entries(TEMPLATES).map(([template, help]) => `  ${template.padEnd(22)}${help}`),
  ].join("\n"),

  async run(
    [first, second],
    { yes, "dry-run": dryRun, "no-install": noInstall, "public-url": publicUrl, ...settings },
  ) {
    const template = Object.keys(TEMPLATES).find((each) => each === first?.replace(/^netlify-static$/, "netlify"));
    // A bare word that names nothing is more likely a mistyped template than a new folder.
    if (first && !template && (second || !(/[\\/]/.test(first) || fs.existsSync(first))))
      throw new Error(
        `There is no template "${first}". Use one of: ${Object.keys(TEMPLATES).join(", ")}. For a new folder, write ./${first}.`,
      );
    const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
    const { initialise } = await import("../init/initialise.js");
    await initialise((template ? second : first) ?? ".", {
      template,
      settings: { ...settings, ...(publicUrl !== undefined && { publicUrl }) },
      mode: dryRun ? "print" : yes ? "yes" : hasTerminal ? "ask" : "print",
      install: !noInstall,
    });
  },
});
