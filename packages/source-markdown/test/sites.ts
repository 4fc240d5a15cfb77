import type { Entry, SiteInfo } from "@blogmcp/core";
import { temporaryFolder } from "../../../test/folders.js";
import { type MarkdownOptions, markdown } from "../src/index.js";

export type Files = Record<string, string | Uint8Array>;

/** A file with this YAML front matter, to which a title is added if it has none. */
export const page = (fields = "", body = "Text."): string =>
  `---\n${/^title:/im.test(fields) ? "" : "title: A title\n"}${fields}\n---\n${body}\n`;

export const post = (fields = "", body?: string): string => page(`date: 2024-03-10\n${fields}`, body);

/** What the source makes of a folder, by file. */
export async function readFolder(folder: string, options?: MarkdownOptions, owner?: SiteInfo) {
  const source = markdown(folder, options);
  const listing = await source.list(owner);
  const all = listing.entries as (Entry & { file: string })[];
  // The core holds these back.
  const waiting = all.filter(
    ({ publishAt = 0, expiresAt = Infinity }) => publishAt > Date.now() || expiresAt <= Date.now(),
  );
  const listed = all.filter((entry) => !waiting.includes(entry));
  const byFile = <T>(values: T[]) => Object.fromEntries(listed.map(({ file }, i) => [file, values[i] as T]));
  return {
    site: listing.site,
    warnings: listing.warnings,
    entries: byFile(listed),
    urls: byFile(listed.map(({ url }) => decodeURIComponent(url))),
    bodies: byFile(await Promise.all(listed.map((entry) => source.read(entry)))),
    hidden: Object.fromEntries([
      ...(listing.hidden ?? []).map(({ origin, reason }) => [origin, reason]),
      ...waiting.map(({ file, publishAt = 0 }) => [file, publishAt > Date.now() ? "scheduled" : "expired"]),
    ]),
    unreadable: listing.hidden?.filter(({ unreadable }) => unreadable).map(({ origin }) => origin),
  };
}

export const readSite = (files: Files, options?: MarkdownOptions, owner?: SiteInfo) =>
  readFolder(temporaryFolder(files), options, owner);

/** The least that each generator's profile needs, and where a post in it goes. */
export const PROJECTS = {
  hugo: { files: { "hugo.toml": 'baseURL = "https://e.example"' }, posts: "content/posts/" },
  jekyll: { files: { "_config.yml": "url: https://e.example" }, posts: "_posts/2024-03-10-" },
  hexo: { files: { "_config.yml": "url: https://e.example\nsource_dir: source" }, posts: "source/_posts/" },
  zola: { files: { "config.toml": 'base_url = "https://e.example"' }, posts: "content/" },
  eleventy: { files: { "_data/site.json": '{"url":"https://e.example"}' }, posts: "posts/" },
  astro: { files: {}, posts: "src/content/blog/" },
  docusaurus: { files: {}, posts: "blog/" },
  quartz: { files: {}, posts: "content/" },
  "markdown-site": { files: { "convex/schema.ts": "", "scripts/sync-posts.ts": "" }, posts: "content/blog/" },
  plain: { files: {}, posts: "" },
};

export type Generator = keyof typeof PROJECTS;

/** A body as one generator's profile lowers it. Beside the post are `shown`, which is published, and `secret`. */
export async function lowered(generator: Generator, body: string, extension = "md"): Promise<string | undefined> {
  const { files, posts } = PROJECTS[generator];
  const { bodies } = await readSite(
    {
      ...files,
      [`${posts}a.${extension}`]: post("slug: a", body),
      [`${posts}shown.md`]: post("title: Shown\nslug: shown"),
      [`${posts}secret.md`]: post("title: Secret\nslug: secret\ndraft: true"),
    },
    { generator },
    generator === "docusaurus" || generator === "quartz" ? { url: "https://e.example" } : {},
  );
  return bodies[`${posts}a.${extension}`];
}
