/** Small sites for the tests of init, as text by path. */

export const post = (title: string, fields = "date: 2026-01-02"): string =>
  `---\ntitle: ${title}\n${fields}\n---\n${title} dance.\n`;

export function manifest(dependencies: string[], scripts: Record<string, string> = {}): { "package.json": string } {
  const json = { scripts, dependencies: Object.fromEntries(dependencies.map((name) => [name, "*"])) };
  return { "package.json": `${JSON.stringify(json, null, 2)}\n` };
}

export const HUGO = {
  "hugo.toml": 'baseURL = "https://hive.example/"\n',
  "content/posts/bees.md": post("Bees"),
  "content/posts/wasps.md": post("Wasps", "draft: true"),
};

export const ASTRO = {
  ...manifest(["astro"], { build: "astro build" }),
  "astro.config.mjs": 'export default { site: "https://hive.example" };\n',
  "src/content/blog/bees.md": post("Bees"),
};

export const NEXT = {
  ...manifest(["next", "react"], { build: "next build" }),
  "next.config.js": "module.exports = {};\n",
  "src/app/blog/[slug]/page.tsx": "",
  "content/blog/bees.mdx": post("Bees"),
};

export const WORKFLOW = ".github/workflows/pages.yml";

/** A workflow that runs `build`, and publishes `output` to GitHub Pages. */
export function pagesWorkflow(build: string, output: string): Record<string, string> {
  return {
    [WORKFLOW]: `name: Pages
on:
  push:
    branches: [main]

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: ${build}
      # The deploy job takes it from here.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${output}
`,
  };
}
