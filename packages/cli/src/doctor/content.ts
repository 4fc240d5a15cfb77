import { count } from "../inventory.js";
import { type Finding, ok, Problem, skip, warn } from "./finding.js";
import type { Target } from "./http.js";
import { withClient } from "./mcp-checks.js";

export interface Post {
  title: string;
  url: string;
  date?: string;
}

/** What the server says that it has. */
export interface Served {
  /** The site's base URL, with a final slash. */
  site: URL;
  /** When the content was listed or its index built. Older servers do not say. */
  updated?: string;
  /** Newest first. */
  posts: Post[];
  pages: Post[];
  /** There are older posts than those listed. */
  isCut: boolean;
}

interface PostList {
  posts: (Post & { slug: string })[];
  total: number;
  nextCursor?: string;
}

/** With the other checks, this stays well within the 50 requests a minute that an address may make. */
const MAX_LISTS = 10;
const PAGE = { limit: 100 };
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };

/** Lists, reads and searches. `served` is left out where there is nothing more to try. */
export function checkContent(target: Target): Promise<Finding & { served?: Served }> {
  return withClient(target, "legacy", async (client) => {
    async function call<T>(name: string, args: Record<string, unknown>): Promise<T> {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
      if (!isError) return structuredContent as T;
      throw new Problem(
        `${name} failed: ${content.map((part) => ("text" in part ? part.text : "")).join(" ")}`,
        "The server's log has the cause. Check that the site is deployed with its ai/data folder, or the server with its whole snapshot.",
      );
    }

    const { tools } = await client.listTools();
    if (!tools.some(({ name }) => name === "list_posts"))
      return warn("There is no list_posts tool, so no post was tried.", "Run this on the blog's main /mcp endpoint.");
    let list = await call<PostList>("list_posts", PAGE);
    const { posts, total } = list;
    for (let lists = 1; list.nextCursor && lists < MAX_LISTS; lists += 1) {
      list = await call<PostList>("list_posts", { ...PAGE, cursor: list.nextCursor });
      posts.push(...list.posts);
    }
    const { pages } = await call<{ pages: Post[] }>("list_pages", PAGE);
    const { site, updated } = await call<{ site: { url: string }; updated?: string }>("get_homepage", {});
    const served = { site: new URL(site.url.replace(/\/?$/, "/")), updated, posts, pages, isCut: posts.length < total };

    const [newest] = posts;
    if (!newest)
      return { ...warn("No post is published.", "Run blogmcp check to see what is hidden and why."), served };
    await call("get_post", { slug: newest.slug });
    await call("search_content", { query: newest.title });
    return { ...ok(`${count(total, "post")}; listing, reading and searching work`), served };
  });
}

/** Age alone is no fault, since a blog may rest for a year. */
export function checkAge({ updated, posts: [newest] }: Served): Finding {
  const latest = newest?.date ? `; the newest post is of ${newest.date}` : "";
  const age = Date.now() - Date.parse(updated ?? "");
  if (Number.isNaN(age)) return skip(`this server does not say how old its content is${latest}`);
  const [unit, size] = Object.entries(UNITS).find(([, each]) => age >= each) ?? [];
  const words = unit && size ? count(Math.floor(age / size), unit) : "under a minute";
  return ok(`the content is ${words} old (${updated})${latest}`);
}
