import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../folders.js";
import { expectPublished, installWithTarball } from "./published.js";
import { type } from "./user.js";

// The integrations that have no example. Astro's and Next's are run in examples.test.ts.

const post = (title, more = "") =>
  `---\ntitle: ${title}\ndate: 2024-03-05\n${more}---\n\n# ${title}\n\nThis post is about ${title.toLowerCase()} things in the garden.\n`;

async function siteWith(packages, files) {
  const folder = temporaryFolder({ "package.json": "{}", ...files });
  await installWithTarball(folder, packages);
  return folder;
}

it("eleventy, from a CommonJS config, in a folder that it never clears", async () => {
  const folder = await siteWith("@11ty/eleventy@3.1.8", {
    "eleventy.config.js": `const { blogmcp } = require("blogmcp/eleventy");
      module.exports = (config) => {
        config.addPlugin(blogmcp);
        config.addGlobalData("layout", "page.njk");
        return { dir: { input: "src" } };
      };`,
    "src/_includes/page.njk":
      '<!doctype html><html lang="en"><title>{{ title }}</title><main>{{ content | safe }}</main>',
    "src/index.md": "---\ntitle: Garden\n---\n[One](/hello/) [Two](/later/)",
    "src/hello.md": post("Hello"),
    "src/later.md": post("Unfinished"),
  });
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  const build = () => type("npx --no eleventy 2>&1", folder);
  expect(await build()).toContain("Set `url` in blogmcp.config.mjs");

  write("blogmcp.config.mjs", 'export default { url: "https://example.com" };');
  await build();
  expect(fs.readFileSync(path.join(folder, "_site/llms.txt"), "utf8")).toContain("Unfinished");
  write("src/later.md", post("Unfinished", "ai: false\n"));
  await build();
  await expectPublished(path.join(folder, "_site"), "https://example.com/hello/");
  expect(fs.existsSync(path.join(folder, "_site/later.md"))).toBe(false);

  write("blogmcp.config.mjs", 'export default { url: "https://example.com", requireAuth: true };');
  await expect(build()).rejects.toThrow("Static files are public");
});

it("vitepress, after the site's own buildEnd", async () => {
  const folder = await siteWith("vitepress@1.6.4", {
    "docs/.vitepress/config.mts": `import blogmcp from "blogmcp/vitepress";
      export default {
        base: "/notes/",
        sitemap: { hostname: "https://example.com/notes/" },
        srcExclude: ["later.md"],
        buildEnd: () => console.log("The site's own hook"),
        vite: { plugins: [blogmcp()] },
      };`,
    "docs/index.md": "# Garden\n\n[One](/hello)",
    "docs/hello.md": post("Hello"),
    "docs/later.md": post("Unfinished"),
  });
  expect(await type("npx --no vitepress build docs", folder)).toContain("The site's own hook");
  await expectPublished(path.join(folder, "docs/.vitepress/dist"), "https://example.com/notes/hello");
});

it("docusaurus, with one index for two locales", async () => {
  const plugins = ["core", "theme-classic", "plugin-content-blog"].map((name) => `@docusaurus/${name}@3.10.2`);
  const folder = await siteWith(`${plugins.join(" ")} react@19 react-dom@19`, {
    "docusaurus.config.js": `export default {
      title: "Garden",
      url: "https://example.com",
      baseUrl: "/notes/",
      i18n: { defaultLocale: "en", locales: ["en", "fr"] },
      themes: ["@docusaurus/theme-classic"],
      themeConfig: { navbar: { items: [{ type: "localeDropdown" }] } },
      plugins: [["@docusaurus/plugin-content-blog", { routeBasePath: "/" }], "blogmcp/docusaurus"],
    };`,
    "blog/hello.md": post("Hello"),
    "blog/later.md": post("Unfinished", "unlisted: true\n"),
    "i18n/fr/docusaurus-plugin-content-blog/hello.md": post("Bonjour"),
  });
  await type("NO_UPDATE_NOTIFIER=1 npx --no docusaurus build --no-minify", folder);
  await expectPublished(path.join(folder, "build"), "https://example.com/notes/hello");
  await expectPublished(path.join(folder, "build"), "https://example.com/notes/fr/hello");
  expect(fs.existsSync(path.join(folder, "build/fr/ai"))).toBe(false);
});
