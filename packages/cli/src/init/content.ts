import { createBlogMcp, type Inventory } from "@blogmcp/core";
import { markdown } from "@blogmcp/source-markdown";
import { globbySync } from "globby";
import { blogOptions, UNKNOWN_URL } from "../blog-options.js";
import { describeCounts, takeInventory } from "../inventory.js";
import type { Settings } from "./settings.js";
import type { Site } from "./site.js";

const USUAL_FOLDERS = [
  ...["content", "src/content", "data"].flatMap((base) => [`${base}/blog`, `${base}/posts`]),
  ...["_posts", "posts", "src/posts", "content", "src/content"],
];

/** For an app with no generator, whose notes and docs are markdown too. */
export function postsFolder({ root }: Site): string | undefined {
  return USUAL_FOLDERS.find((folder) => globbySync(`${folder}/**/*.{md,mdx}`, { cwd: root }).length > 0);
}

/** What `blogmcp check .` will find once the config has these settings. The working folder must be the site's. */
export async function readContent({ source = ".", publicUrl: _, ...flags }: Settings): Promise<Inventory> {
  const blog = createBlogMcp({ ...(await blogOptions(source, flags)), fallbackUrl: UNKNOWN_URL });
  return takeInventory(blog, source).finally(() => blog.close());
}

export function describeContent(inventory: Inventory): string[] {
  const [first] = inventory.published;
  return [
    `Posts: ${describeCounts(inventory)} published, ${inventory.hidden.length} hidden (blogmcp check . lists them)`,
    ...(first ? [`Sample link: ${first.url.replace(UNKNOWN_URL, "")}`] : []),
  ];
}

/** How many posts wait for their date. Where only a build says what is published, the markdown files still show this. */
export async function countDue({ root, rules }: Site, inventory: Inventory | undefined): Promise<number> {
  const files =
    rules === "code"
      ? createBlogMcp({
          source: markdown(root, { generator: "plain" }),
          url: UNKNOWN_URL,
          onError() {},
          onWarning() {},
        })
      : undefined;
  const found = files
    ? await files
        .check()
        .catch(() => undefined)
        .finally(() => files.close())
    : inventory;
  return found?.hidden.filter(({ reason }) => reason.startsWith("scheduled for")).length ?? 0;
}
