/** A generator whose rules are code. Only its build can say what it publishes. */
export interface Builder {
  name: string;
  /** The name of its config file. */
  config?: RegExp;
  /** Its package on npm, which gives it away when it has no config file. */
  packages?: RegExp;
  /** Where its build writes by default, the likeliest first. */
  outputs: string[];
  /** What builds a project that has no script for it. */
  command: string;
}

const script = (stem: string): RegExp => new RegExp(`^${stem}\\.config\\.[cm]?[jt]sx?$`);

/** Those that are built on another come before it. */
export const BUILDERS: Builder[] = [
  {
    name: "astro",
    config: script("astro"),
    packages: /^astro$/,
    outputs: ["dist", "dist/client", ".vercel/output/static"],
    command: "npx astro build",
  },
  {
    name: "docusaurus",
    config: script("docusaurus"),
    packages: /^@docusaurus\/core$/,
    outputs: ["build"],
    command: "npx docusaurus build",
  },
  {
    name: "quartz",
    config: /^quartz\.config\.(ts|(default\.)?yaml)$/,
    outputs: ["public"],
    command: "npx quartz build",
  },
  {
    name: "eleventy",
    config: /^(\.eleventy|eleventy\.config)\.[cm]?[jt]s$/,
    packages: /^@11ty\/eleventy$/,
    outputs: ["_site"],
    command: "npx @11ty/eleventy",
  },
  { name: "next", config: script("next"), packages: /^next$/, outputs: ["out", ".next"], command: "npx next build" },
  {
    name: "nuxt",
    config: script("nuxt"),
    packages: /^nuxt$/,
    outputs: [".output/public", "dist"],
    command: "npx nuxt generate",
  },
  {
    name: "sveltekit",
    config: script("svelte"),
    packages: /^@sveltejs\/kit$/,
    outputs: ["build", "build/prerendered", ".svelte-kit/output/prerendered/pages"],
    command: "npx vite build",
  },
  {
    name: "gatsby",
    config: /^gatsby-(config|node)\.[cm]?[jt]s$/,
    packages: /^gatsby$/,
    outputs: ["public"],
    command: "npx gatsby build",
  },
  {
    name: "vitepress",
    config: /^\.vitepress$/,
    packages: /^vitepress$/,
    outputs: [".vitepress/dist"],
    command: "npx vitepress build",
  },
  {
    name: "vuepress",
    config: /^\.vuepress$/,
    packages: /^vuepress$/,
    outputs: [".vuepress/dist"],
    command: "npx vuepress build",
  },
  { name: "rspress", config: script("rspress"), outputs: ["doc_build"], command: "npx rspress build" },
  { name: "gridsome", config: script("gridsome"), outputs: ["dist"], command: "npx gridsome build" },
  { name: "lume", config: /^_config\.[jt]s$/, outputs: ["_site"], command: "deno task build" },
  { name: "zensical", config: /^zensical\.toml$/, outputs: ["site"], command: "zensical build" },
  { name: "mkdocs", config: /^mkdocs\.ya?ml$/, outputs: ["site"], command: "mkdocs build" },
  { name: "pelican", config: /^(pelican|publish)conf\.py$/, outputs: ["output"], command: "pelican content" },
  { name: "quarto", config: /^_quarto\.ya?ml$/, outputs: ["_site", "_book"], command: "quarto render" },
  { name: "mdbook", config: /^book\.toml$/, outputs: ["book", "book/html"], command: "mdbook build" },
  {
    name: "bridgetown",
    config: /^bridgetown\.config\.yml$/,
    outputs: ["output"],
    command: "bin/bridgetown build",
  },
];

/** Where builds are usually sent, whatever the generator. */
export const USUAL_OUTPUTS = [
  "dist",
  "_site",
  "build",
  "out",
  "output",
  "dist/client",
  "build/client",
  ".output/public",
  "_build/html",
  "build/html",
  "__site",
];
