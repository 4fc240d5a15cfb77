import { expect, it } from "vitest";
import { temporaryFolder } from "../../../../test/folders.js";
import { addIntegration, INTEGRATIONS } from "./frameworks.js";
import { createPlan } from "./plan.js";

function edit(generator, text) {
  const integration = INTEGRATIONS[generator];
  const site = { generator, folders: [], has: (each) => each === name };
  const [name] = integration.files(site);
  const plan = createPlan(temporaryFolder({ [name]: text }));
  addIntegration(site, plan, integration);
  return { text: plan.read(name), steps: plan.steps };
}

it.each([
  [
    "astro",
    "// @ts-check\nimport { defineConfig } from 'astro/config'\nimport x from './x'\n\nexport default defineConfig({\n\tintegrations: [\n\t\tx() // Mine\n\t],\n})\n",
    "// @ts-check\nimport { defineConfig } from 'astro/config'\nimport blogmcp from 'blogmcp/astro'\nimport x from './x'\n\nexport default defineConfig({\n\tintegrations: [\n\t\tx(), // Mine\n\t\tblogmcp()\n\t],\n})\n",
  ],
  [
    "astro",
    "const integrations = [a()];\nexport default { integrations } satisfies Config;\n",
    'import blogmcp from "blogmcp/astro";\n\nconst integrations = [a(), blogmcp()];\nexport default { integrations } satisfies Config;\n',
  ],
  [
    "next",
    "const { a } = require('a')\n\nmodule.exports = () => a({})\n",
    "const { a } = require('a')\nconst { withBlogmcp } = require('blogmcp/next')\n\nmodule.exports = withBlogmcp(() => a({}))\n",
  ],
  [
    "next",
    'import type { NextConfig } from "next";\n\nconst config: NextConfig = {};\nexport default withMDX(config);\n',
    'import { withBlogmcp } from "blogmcp/next";\nimport type { NextConfig } from "next";\n\nconst config: NextConfig = {};\nexport default withBlogmcp(withMDX(config));\n',
  ],
  [
    "docusaurus",
    "export default async function create() {\n  return {\n    title: 'A',\n  };\n}\n",
    "export default async function create() {\n  return {\n    title: 'A',\n    plugins: ['blogmcp/docusaurus'],\n  };\n}\n",
  ],
  [
    "eleventy",
    "module.exports = function (site) {\n\treturn {};\n};\n",
    'const { blogmcp } = require("blogmcp/eleventy");\n\nmodule.exports = function (site) {\n\tsite.addPlugin(blogmcp);\n\treturn {};\n};\n',
  ],
  [
    "vitepress",
    "export default defineConfig({ vite: { ssr: {} } });\n",
    'import blogmcp from "blogmcp/vitepress";\n\nexport default defineConfig({ vite: { ssr: {}, plugins: [blogmcp()] } });\n',
  ],
])("edits a config of %s in its own style (%#)", (generator, before, after) => {
  expect(edit(generator, before)).toEqual({ text: after, steps: [] });
  expect(edit(generator, after).text).toBe(after);
});

it.each([
  "export default { ...shared };",
  "export default { integrations: list() };",
  "export default {",
  "export { x as default } from './x';",
])("leaves %s to the owner", (text) => {
  expect(edit("astro", text)).toEqual({ text, steps: [expect.stringContaining("integrations: [blogmcp()]")] });
});
