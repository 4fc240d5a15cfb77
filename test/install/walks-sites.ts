import { pagesWorkflow } from "../sites.js";

type Files = Record<string, string>;

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function post(title: string, isDraft = false): string {
  const text = `${title} grow best in a bed that was dug in autumn and left open to the frost.`;
  return `---\ntitle: ${title}\ndate: 2024-03-05\ndraft: ${isDraft}\n---\n\n${`${text} `.repeat(5).trim()}\n`;
}

const posts = (folder: string): Files => ({
  [`${folder}/leeks.md`]: post("Leeks"),
  [`${folder}/parsnips.md`]: post("Parsnips"),
  [`${folder}/quinces.md`]: post("Quinces", true),
});

export const astroSite = (url: string): Files => ({
  "package.json": json({
    private: true,
    type: "module",
    scripts: { build: "astro build" },
    dependencies: { astro: "7.5.8" },
  }),
  ".gitignore": "node_modules\ndist\n.astro\n",
  "astro.config.mjs": `import { defineConfig } from "astro/config";\n\nexport default defineConfig({\n  site: "${url}",\n});\n`,
  "src/content.config.js": `import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
export const collections = { posts: defineCollection({ loader: glob({ pattern: "*.md", base: "src/posts" }) }) };`,
  "src/pages/index.astro": `---
import { getCollection } from "astro:content";
const posts = await getCollection("posts", ({ data }) => !data.draft);
---
<html lang="en"><title>Plot</title>{posts.map(({ id }) => <a href={\`/posts/\${id}/\`}>{id}</a>)}</html>`,
  "src/pages/posts/[id].astro": `---
import { getCollection, render } from "astro:content";
export const getStaticPaths = async () =>
  (await getCollection("posts", ({ data }) => !data.draft)).map((post) => ({ params: { id: post.id }, props: post }));
const { Content } = await render(Astro.props);
const { title } = Astro.props.data;
---
<html lang="en"><title>{title}</title><article><h1>{title}</h1><Content /></article></html>`,
  ...posts("src/posts"),
});

/** In TypeScript, with the widget in its TSX, and with a formatter whose style is not ours. */
export const nextSite = (): Files => ({
  "package.json": json({
    private: true,
    scripts: { build: "next build", start: "next start" },
    dependencies: { "gray-matter": "4.0.3", next: "16.5.3", react: "^19", "react-dom": "^19" },
    devDependencies: { "@types/node": "^26", "@types/react": "^19", prettier: "^3", typescript: "^7" },
  }),
  ".gitignore": "node_modules\n.next\nnext-env.d.ts\n",
  ".prettierrc": json({ semi: false, singleQuote: true }),
  ".prettierignore": "tsconfig.json\n",
  "tsconfig.json": json({
    compilerOptions: { strict: true, skipLibCheck: true },
    include: ["**/*.ts", "**/*.tsx"],
    exclude: ["node_modules"],
  }),
  "next.config.ts": `import type { NextConfig } from 'next'

const config: NextConfig = { experimental: { cpus: 1 } }

export default config
`,
  "posts.ts": `import fs from 'node:fs'
import matter from 'gray-matter'

export const posts = fs
  .readdirSync('content')
  .map((name) => ({ id: name.slice(0, -3), ...matter.read(\`content/\${name}\`) }))
  .filter(({ data }) => !data.draft)
`,
  "app/layout.tsx": `export default function Layout(props: { children: React.ReactNode }) {
  return (
    <html lang="en">
      <body>{props.children}</body>
    </html>
  )
}
`,
  "app/page.tsx": `import { posts } from '../posts'

export default function Home() {
  return posts.map(({ id }) => <a key={id} href={\`/posts/\${id}\`} />)
}
`,
  "app/posts/[id]/page.tsx": `import { posts } from '../../../posts'

export const dynamicParams = false
export const generateStaticParams = () => posts.map(({ id }) => ({ id }))

export default async function Post(props: { params: Promise<{ id: string }> }) {
  const { id } = await props.params
  const post = posts.find((each) => each.id === id)
  return (
    <article>
      <title>{post?.data.title}</title>
      <h1>{post?.data.title}</h1>
      <p>{post?.content}</p>
      <blogmcp-ask series="Roots" />
    </article>
  )
}
`,
  ...posts("content"),
});

export const hugoSite = (url: string): Files => ({
  ".gitignore": "public\n.hugo_build.lock\n",
  "hugo.toml": `baseURL = "${url}/"\ntitle = "Plot"\n`,
  "layouts/_default/list.html":
    '<title>{{ .Title }}</title>{{ range .Site.RegularPages }}<a href="{{ .Permalink }}">{{ .Title }}</a>{{ end }}',
  "layouts/_default/single.html": "<title>{{ .Title }}</title><article><h1>{{ .Title }}</h1>{{ .Content }}</article>",
  ...pagesWorkflow("hugo --minify", "./public"),
  ...posts("content/posts"),
});
