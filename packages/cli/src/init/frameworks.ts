import {
  addImport,
  addToList,
  type Code,
  endOf,
  exported,
  indentAt,
  inStyleOf,
  parseCode,
  resolve,
  splice,
  startOf,
  stringAt,
  textOf,
  UnknownShape,
} from "./edit/code.js";
import type { Plan } from "./plan.js";
import type { Site } from "./site.js";

/** A framework whose own build can run blogmcp. */
interface Integration {
  /** Its config files, in the order in which it looks for them. */
  files(site: Site): string[];
  /** For a site that has no config file. */
  blank: [name: string, text: string];
  add(code: Code): string;
  /** What `add` does, for the owner to do where it cannot. */
  byHand: string[];
  /** The site's address, where the config has it written out. */
  address?(code: Code): string | undefined;
}

const named = (stem: string): string[] => ["mjs", "js", "ts", "mts", "cjs"].map((extension) => `${stem}.${extension}`);
const withBase = (origin?: string, base = ""): string | undefined =>
  origin && URL.canParse(origin) ? (base ? new URL(base, origin).href : origin).replace(/\/$/, "") : undefined;

const pluginAt =
  (keys: string[], module: string) =>
  (code: Code): string =>
    addImport(
      parseCode(addToList(code, keys, "blogmcp()")),
      code.program.sourceType === "module" ? "blogmcp" : "{ blogmcp }",
      module,
    );

export const INTEGRATIONS: Record<string, Integration> = {
  astro: {
    files: () => named("astro.config"),
    blank: ["astro.config.mjs", "export default {};\n"],
    add: pluginAt(["integrations"], "blogmcp/astro"),
    byHand: ['import blogmcp from "blogmcp/astro";', "integrations: [blogmcp()]"],
    address: (code) => withBase(stringAt(code, ["site"]), stringAt(code, ["base"])),
  },
  next: {
    files: () => named("next.config"),
    blank: ["next.config.mjs", "export default {};\n"],
    add: wrapNextConfig,
    byHand: ['import { withBlogmcp } from "blogmcp/next";', "export default withBlogmcp(nextConfig);"],
  },
  docusaurus: {
    files: () => named("docusaurus.config"),
    blank: ["docusaurus.config.mjs", "export default {};\n"],
    add: (code) => addToList(code, ["plugins"], inStyleOf(code, '"blogmcp/docusaurus"')),
    byHand: ['plugins: ["blogmcp/docusaurus"]'],
    address: (code) => withBase(stringAt(code, ["url"]), stringAt(code, ["baseUrl"])),
  },
  eleventy: {
    files: () => [".eleventy.js", ...named("eleventy.config")],
    blank: ["eleventy.config.mjs", "export default function (eleventyConfig) {\n}\n"],
    add: addEleventyPlugin,
    byHand: ['import blogmcp from "blogmcp/eleventy";', "eleventyConfig.addPlugin(blogmcp);"],
  },
  vitepress: {
    files: ({ folders }) =>
      ["", ...folders.map((folder) => `${folder}/`)].flatMap((folder) => [
        ...named(`${folder}.vitepress/config`),
        ...named(`${folder}.vitepress/config/index`),
      ]),
    blank: [".vitepress/config.mjs", "export default {};\n"],
    add: pluginAt(["vite", "plugins"], "blogmcp/vitepress"),
    byHand: ['import blogmcp from "blogmcp/vitepress";', "vite: { plugins: [blogmcp()] }"],
    address: (code) => withBase(stringAt(code, ["sitemap", "hostname"]), stringAt(code, ["base"])),
  },
};

function wrapNextConfig(code: Code): string {
  const config = exported(code);
  const isDeclaration = config.type === "FunctionDeclaration";
  const call = `withBlogmcp(${textOf(code, config)})${isDeclaration ? inStyleOf(code, ";") : ""}`;
  return addImport(
    parseCode(splice(code.text, startOf(config), endOf(config), call)),
    "{ withBlogmcp }",
    "blogmcp/next",
  );
}

function addEleventyPlugin(code: Code): string {
  const setUp = resolve(code, exported(code));
  const [parameter] = setUp && "params" in setUp && Array.isArray(setUp.params) ? setUp.params : [];
  const body = setUp && "body" in setUp && !Array.isArray(setUp.body) ? setUp.body : undefined;
  if (parameter?.type !== "Identifier" || body?.type !== "BlockStatement")
    throw new UnknownShape("it exports no function of the config");
  const [first] = body.body;
  const line = `\n${(first && indentAt(code.text, startOf(first))) || "  "}${parameter.name}.addPlugin(blogmcp)${inStyleOf(code, ";")}`;
  const at = startOf(body) + 1;
  const text = splice(code.text, at, at, code.text[at] === "\n" ? line : `${line}\n`);
  return addImport(
    parseCode(text),
    code.program.sourceType === "module" ? "blogmcp" : "{ blogmcp }",
    "blogmcp/eleventy",
  );
}

export function configFileOf(site: Site): string | undefined {
  return INTEGRATIONS[site.generator ?? ""]?.files(site).find(site.has);
}

export function addressInConfig(site: Site, plan: Plan): string | undefined {
  try {
    return INTEGRATIONS[site.generator ?? ""]?.address?.(parseCode(plan.read(configFileOf(site) ?? "") ?? ""));
  } catch (error) {
    if (error instanceof UnknownShape) return undefined;
    throw error;
  }
}

/** Adds the integration to the framework's config. */
export function addIntegration(site: Site, plan: Plan, { blank, add, byHand }: Integration): void {
  const name = configFileOf(site) ?? blank[0];
  const text = plan.read(name) ?? blank[1];
  if (text.includes(`blogmcp/${site.generator}`)) return;
  try {
    plan.write(name, parseCode(add(parseCode(text))).text);
  } catch (error) {
    if (!(error instanceof UnknownShape)) throw error;
    plan.leave(`Add this to ${name}, which init cannot edit (${error.message}):`, ...byHand);
  }
}

/** Whether the framework redirects a path that has no slash at its end. */
export function addsSlash(site: Site, plan: Plan): boolean {
  return /^(?!\s*\/\/).*\btrailingSlash:\s*(true|["']always)/m.test(plan.read(configFileOf(site) ?? "") ?? "");
}
