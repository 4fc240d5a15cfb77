import { UNKNOWN_URL } from "../blog-options.js";
import type { Content } from "./content.js";
import type { Template } from "./own-files.js";
import { commandLine, isOurs, keep, type Manifest, type Plan, step } from "./plan.js";
import { type Recipe, SNAPSHOT } from "./recipes.js";
import type { Site } from "./site.js";

/** The sample site in a host's template. */
const STAND_IN = /^(README\.md$|\.gitignore$|content\/|public\/)/;

/** The whole example, for a folder with no site in it. */
export function planNewSite({ files, manifest }: Template): Plan {
  const has = (script: string): boolean => manifest.scripts?.[script] !== undefined;
  const prepare = ["build", "snapshot"].find(has);
  const commands = has("start") ? [...(prepare ? [`npm run ${prepare}`] : []), "npm start"] : ["npm run dev"];
  const canRun = (has("start") || has("dev")) && !files[".env.example"];
  const readme = "Follow README.md to make it yours and deploy it.";
  return { files, manifest, steps: canRun ? [step("Run it:", ...commands), readme] : [readme] };
}

/** Only the server, fitted to a site that exists. */
export function planAddition(template: Template, recipe: Recipe, site: Site, content?: Content): Plan {
  const own = keep(template.files, (name) => !STAND_IN.test(name));
  const { files, steps } = recipe.fit(own, site, content);
  for (const [name, text] of Object.entries(files)) files[name] = text.replaceAll("npm run snapshot", SNAPSHOT);
  files[".gitignore"] = (recipe.framework ? undefined : template.files[".gitignore"]) ?? "node_modules\n.blogmcp\n";

  const { dependencies, devDependencies } = template.manifest;
  const isNeeded = (name: string): boolean => isOurs(name) || !recipe.framework;
  const scripts = scriptsFor(template.manifest, recipe, site, content);
  const manifest = {
    scripts,
    dependencies: keep(dependencies, isNeeded),
    devDependencies: keep(devDependencies, isNeeded),
  };

  if (content?.inventory.site.url === UNKNOWN_URL) {
    steps.unshift(
      scripts["mcp:snapshot"]
        ? "The site's address is not known. Add --url https://YOUR-SITE to the mcp:snapshot script in package.json."
        : "The site's address is not known. Set SITE_URL to it.",
    );
  }
  // Clients do not follow a redirect of the endpoint.
  const endpoint = `https://ITS-ADDRESS/mcp${recipe.framework && site.addsSlash ? "/" : ""}`;
  const doctor = step("Test the server at the address that assistants will use:", `npx blogmcp doctor ${endpoint}`);
  return { files, manifest, steps: [...steps, doctor] };
}

/** The template's scripts go under mcp:, since the site has a start and a deploy of its own. */
function scriptsFor({ scripts = {} }: Manifest, recipe: Recipe, site: Site, content?: Content): Record<string, string> {
  const result: Record<string, string> = {};
  for (const [name, command] of Object.entries(recipe.framework ? {} : scripts))
    result[`mcp:${name}`] = command.startsWith("wrangler ") ? `${command} ${recipe.wranglerFlags}` : command;
  if (!content) return result;

  const flags = Object.entries(content.flags).flatMap(([flag, value]) =>
    [value ?? []].flat().flatMap((each) => [`--${flag}`, each]),
  );
  const source = [content.source, ...flags];
  if (!scripts.snapshot) return result;
  result["mcp:snapshot"] = commandLine(["blogmcp", "build", ...source, "--out", ".blogmcp/snapshot"]);
  for (const name of recipe.framework ? ["dev", "build"] : []) {
    const command = site.manifest?.scripts?.[name];
    if (command && !command.includes(SNAPSHOT)) result[name] = `${SNAPSHOT} && ${command}`;
  }
  return result;
}
