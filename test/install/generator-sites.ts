/** Sites that decide in code what they publish: each leaves out a post with `shelf: back`, and gives the others odd URLs. */
export interface GeneratorSite {
  files: Record<string, string>;
  /** Where its posts go, and where its build writes. */
  posts: string;
  output: string;
}

const manifest = (build: string, dependencies: Record<string, string>): string =>
  JSON.stringify({ private: true, type: "module", scripts: { build }, dependencies });

const WELCOME = "A shop where wood is worked by hand. ".repeat(40);

export const SITES: Record<string, GeneratorSite> = {
  astro: {
    posts: "src/content/log",
    output: "dist",
    files: {
      "package.json": manifest("astro build", { astro: "7.5.8" }),
      "src/content.config.js": `import { defineCollection } from "astro:content";
        import { glob } from "astro/loaders";
        export const collections = { log: defineCollection({ loader: glob({ pattern: "*.md", base: "src/content/log" }) }) };`,
      "src/shown.js": `import { getCollection } from "astro:content";
        export const shown = () => getCollection("log", ({ data }) => data.shelf !== "back" || import.meta.env.DEV);`,
      "src/pages/index.astro": `---
        import { shown } from "../shown.js";
        const posts = await shown();
        ---
        <html lang="en"><title>Shop</title><main><p>${WELCOME}</p>
        {posts.map(({ data, body }) => <div><a href={"/n/" + data.number + "/"}>{data.title}</a><p>{body.slice(0, 80)}</p></div>)}
        </main></html>`.replace(/^ +/gm, ""),
      "src/pages/n/[number].astro": `---
        import { render } from "astro:content";
        import { shown } from "../../shown.js";
        export const getStaticPaths = async () =>
          (await shown()).map((post) => ({ params: { number: String(post.data.number) }, props: { post } }));
        const { post } = Astro.props;
        const { Content } = await render(post);
        ---
        <html lang="en"><title>{post.data.title}</title><article><h1>{post.data.title}</h1><Content /></article></html>`.replace(
        /^ +/gm,
        "",
      ),
    },
  },

  eleventy: {
    posts: "pages/log",
    output: "www",
    files: {
      "package.json": manifest("eleventy", { "@11ty/eleventy": "3.1.8" }),
      "eleventy.config.js": `export default (config) => {
        config.addPreprocessor("shelf", "md", ({ shelf }) => (shelf === "back" ? false : undefined));
        return { dir: { input: "pages", output: "www" } };
      };`,
      "pages/log/log.11tydata.js": `export default { layout: "post.njk", tags: "log", permalink: ({ number }) => "/n/" + number + "/" };`,
      "pages/_includes/post.njk": `<html lang="en"><title>{{ title }}</title><main><h1>{{ title }}</h1>{{ content | safe }}</main></html>`,
      "pages/index.njk": `<html lang="en"><title>Shop</title><main><p>${WELCOME}</p>{% for post in collections.log %}
        <div><a href="{{ post.url }}">{{ post.data.title }}</a><p>{{ post.content | striptags | truncate(80) | safe }}</p></div>
        {% endfor %}</main></html>`,
    },
  },

  vitepress: {
    posts: "docs/log",
    output: "docs/.vitepress/dist",
    files: {
      "package.json": manifest("vitepress build docs", { vitepress: "1.6.4" }),
      "docs/.vitepress/config.js": `import fs from "node:fs";
        const text = (file) => fs.readFileSync("docs/" + file, "utf8");
        export default {
          title: "Shop",
          srcExclude: fs.readdirSync("docs/log").map((name) => "log/" + name).filter((file) => text(file).includes("shelf: back")),
          rewrites: (file) => (file.startsWith("log/") ? "n/" + /number: (\\d+)/.exec(text(file))[1] + "/index.md" : file),
        };`,
      // With no sitemap and no link, only the files say what was built.
      "docs/index.md": `# Shop\n\n${WELCOME}`,
    },
  },

  sveltekit: {
    posts: "src/log",
    output: "build",
    files: {
      "package.json": manifest("vite build", {
        "@sveltejs/adapter-static": "4.0.2",
        "@sveltejs/kit": "3.7.1",
        "@sveltejs/vite-plugin-svelte": "7",
        mdsvex: "0.12",
        svelte: "5",
        vite: "8",
      }),
      "vite.config.js": `import adapter from "@sveltejs/adapter-static";
        import { sveltekit } from "@sveltejs/kit/vite";
        import { mdsvex } from "mdsvex";
        const settings = { extensions: [".svelte", ".md"], preprocess: mdsvex({ extensions: [".md"] }), adapter: adapter() };
        export default { plugins: [sveltekit(settings)] };`,
      "src/app.html": `<html lang="en"><head>%sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>`,
      "src/routes/+layout.js": `export const prerender = true;
        export const trailingSlash = "always";
        const all = Object.values(import.meta.glob("../log/*.md", { eager: true }));
        export const load = () => ({ posts: all.filter(({ metadata }) => metadata.shelf !== "back") });`,
      "src/routes/+page.svelte": `<script>let { data } = $props();</script>
        <main><p>${WELCOME}</p>{#each data.posts as { metadata }}<p><a href="/n/{metadata.number}/">{metadata.title}</a></p>{/each}</main>`,
      "src/routes/n/[number]/+page.svelte": `<script>
          let { data, params } = $props();
          const post = $derived(data.posts.find(({ metadata }) => metadata.number == params.number));
        </script>
        <article><h1>{post.metadata.title}</h1><post.default /></article>`,
    },
  },
};
