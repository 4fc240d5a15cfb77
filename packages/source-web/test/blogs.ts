// One blog as each kind of server publishes it.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Handler, json } from "./server.js";

export interface Post {
  slug: string;
  title: string;
  html: string;
  locked?: boolean;
  /** Ghost's public preview, and its code injection. */
  preview?: string;
  head?: string;
}

export type Files = Record<string, string>;

export const GHOST_KEY = "0123456789abcdef";
export const DATED = '<meta property="article:published_time" content="2024-05-06T23:30:00-04:00">';
export const LOCKED: Post = { slug: "locked", title: "Canary title", html: "<p>canary preview</p>", locked: true };
const PASSWORD_FORM = '<form class="post-password-form"><input type="password"></form>';

export const makePosts = (count: number, more = ""): Post[] =>
  Array.from({ length: count }, (_, n) => ({ slug: `post-${n}`, title: `Post ${n}`, html: `<p>word${n}x</p>${more}` }));

export const page = (title: string, body: string, head = ""): string =>
  `<!doctype html><html lang="en"><head><title>${title} | Garden</title>${head}</head><body><nav>canary menu</nav>
  <main><article><h1>${title}</h1>${body}</article></main><footer>canary footer</footer></body></html>`;

export const sitemap = (addresses: string[]): string =>
  `<?xml version="1.0"?><urlset>${addresses.map((address) => `<url><loc>${address}</loc></url>`).join("")}</urlset>`;

export function builtFiles(posts: Post[], base = "https://garden.example"): Files {
  const links = posts.map(({ slug, title }) => `<li><a href="${slug}/">${title}</a></li>`).join("");
  const pages = posts.map((post) => [
    `${post.slug}/index.html`,
    page(post.title, post.locked ? PASSWORD_FORM : post.html, DATED),
  ]);
  return {
    "index.html": `<!doctype html><title>Garden</title><ul>${links}</ul>`,
    "sitemap.xml": sitemap([`${base}/`, ...posts.map(({ slug }) => `${base}/${slug}/`)]),
    ...Object.fromEntries(pages),
  };
}

export function writeFolder(files: Files): string {
  const root = mkdtempSync(join(tmpdir(), "blogmcp-web-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

export const staticHost =
  (files: Files): Handler =>
  ({ pathname }) =>
    files[pathname.slice(1).replace(/(^|\/)$/, "$1index.html")];

export const rss = (items: string, channel = ""): string =>
  `<?xml version="1.0"?><rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"
  xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>Garden</title>
  <link>https://garden.example/</link>${channel}${items}</channel></rss>`;

/** An RSS feed of 50 items a page, each page linking to the next. */
export const pagedFeed =
  (posts: Post[]): Handler =>
  ({ searchParams }) => {
    const from = Number(searchParams.get("from"));
    const items = posts.slice(from, from + 50).map(
      ({ slug, title, html, locked }) => `<item><title>${title}</title><link>https://garden.example/${slug}/</link>
      <pubDate>Mon, 06 May 2024 23:30:00 -0400</pubDate>
      <content:encoded><![CDATA[${locked ? PASSWORD_FORM : html}]]></content:encoded></item>`,
    );
    return rss(items.join(""), from + 50 < posts.length ? `<atom:link rel="next" href="?from=${from + 50}"/>` : "");
  };

const ABOUT: Post = { slug: "about", title: "About", html: "<p>allotment</p>" };
const WORDPRESS_TAGS = Array.from({ length: 12 }, (_, id) => ({ id, name: `R&amp;D ${id}` }));

/** Follows WordPress 6.1 with plain permalinks, which embeds ten tags at most. */
export const wordpressHost =
  (posts: Post[]): Handler =>
  ({ origin, pathname, searchParams }) => {
    const route = searchParams.get("rest_route");
    if (pathname !== "/") {
      const post = [ABOUT, ...posts].find(({ slug }) => pathname === `/${slug}/`);
      return post && page(post.title, post.html.split("<!--nextpage-->")[Number(searchParams.get("page") ?? 1) - 1]);
    }
    if (!route) return page("Home", "<p>Welcome</p>");
    if (route === "/") return json({ name: "Seeds &amp; Soil", description: "", home: origin });
    if (route === "/wp/v2/tags") return json(WORDPRESS_TAGS, 200, { "x-wp-totalpages": "1" });
    const all = route === "/wp/v2/posts" ? posts : [ABOUT];
    const [size, number] = [Number(searchParams.get("per_page") ?? 10), Number(searchParams.get("page") ?? 1)];
    const pages = Math.ceil(all.length / size);
    if (size > 100 || (number > 1 && number > pages)) return json({ code: "rest_invalid_param" }, 400);
    const rows = all.slice((number - 1) * size, number * size).map(({ slug, title, html, locked = false }) => ({
      link: `${origin}/${slug}/`,
      status: "publish",
      date: "2024-05-06T23:30:00",
      title: { rendered: `<em>${title}</em>` },
      content: { rendered: locked ? "" : html, protected: locked },
      excerpt: { rendered: locked ? "" : "<p>It&#8217;s short [&hellip;]</p>", protected: locked },
      tags: WORDPRESS_TAGS.map(({ id }) => id),
      _embedded: {
        author: [{ name: "Editor" }],
        "wp:term": [[{ name: "Uncategorized", slug: "uncategorized" }], WORDPRESS_TAGS.slice(0, 10)],
      },
    }));
    return json(rows, 200, { "x-wp-totalpages": String(pages) });
  };

/** Follows Ghost 6, whose `next` goes on counting past the last page. */
export const ghostHost =
  (posts: Post[]): Handler =>
  ({ origin, pathname, searchParams }) => {
    const [, resource] = /^\/ghost\/api\/content\/(\w+)\/$/.exec(pathname) ?? [];
    if (!resource)
      return pathname === "/"
        ? page("Home", "<p>Welcome</p>", '<meta name="generator" content="Ghost 6.0">')
        : undefined;
    if (searchParams.get("key") !== GHOST_KEY) return json({ errors: [{ type: "UnauthorizedError" }] }, 401);
    if (resource === "settings")
      return json({ settings: { title: "Garden", description: null, url: origin, locale: "en" } });
    const all = resource === "posts" ? posts : [ABOUT];
    const [size, number] = [
      Math.min(Number(searchParams.get("limit") ?? 15), 100),
      Number(searchParams.get("page") ?? 1),
    ];
    const rows = all
      .slice((number - 1) * size, number * size)
      .map(({ slug, title, html, locked, preview = "", head }) => ({
        html: locked ? preview : html,
        codeinjection_head: head,
        ...{ title, url: `${origin}/${slug}/`, visibility: locked ? "paid" : "public", access: !locked },
        published_at: "2024-05-06T23:30:00.000-04:00",
        custom_excerpt: null,
        tags: [
          { name: "Soil", visibility: "public" },
          { name: "#canary", visibility: "internal" },
        ],
        authors: [{ name: "Editor" }],
      }));
    return json({ [resource]: rows, meta: { pagination: { pages: Math.ceil(all.length / size), next: number + 1 } } });
  };
