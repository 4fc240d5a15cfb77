import * as z from "zod";
import { slugify } from "../base/text.js";
import { lowestFirst, perCatalogue } from "../content/catalogue.js";
import type { Item } from "../content/item.js";
import { fit } from "../render/budget.js";
import { summarise, summarySchema } from "../render/summary.js";
import { describeSeries, seriesSchema } from "./lists.js";
import { defineTool } from "./tool.js";

const output = z.object({
  site: z.object({
    name: z.string(),
    url: z.string(),
    description: z.string().optional(),
    language: z.string().optional(),
  }),
  featured: z.array(summarySchema),
  recent: z.array(summarySchema),
  tags: z.array(z.object({ name: z.string(), count: z.number() })),
  series: z.array(seriesSchema),
  counts: z.object({ posts: z.number(), pages: z.number(), series: z.number(), tags: z.number() }),
});

export const homepageOf = perCatalogue(({ site, items, posts, pages, series }): z.infer<typeof output> => {
  const rank = ({ featured }: Item): number | undefined => (typeof featured === "number" ? featured : undefined);
  const featured = items.filter((item) => item.featured === true || rank(item) !== undefined);
  featured.sort((a, b) => lowestFirst(rank(a), rank(b)));
  const tags = countTags(posts);
  const { name, url, description, language } = site;
  // Each part has its share of the budget.
  return {
    site: { name, url, ...(description && { description }), ...(language && { language }) },
    featured: fit(featured.slice(0, 10).map(summarise), 11_000),
    recent: fit(posts.slice(0, 5).map(summarise), 9000),
    tags: fit(tags.slice(0, 30), 3000),
    series: fit(series.slice(0, 20).map(describeSeries), 4000),
    counts: { posts: posts.length, pages: pages.length, series: series.length, tags: tags.length },
  };
});

/** Commonest first. Spellings that the tag filter takes as one count as one. */
function countTags(posts: Item[]): { name: string; count: number }[] {
  const tags = new Map<string, { name: string; count: number }>();
  for (const post of posts) {
    for (const [slug, name] of new Map(post.tags?.map((tag) => [slugify(tag), tag]))) {
      const tag = tags.get(slug) ?? { name, count: 0 };
      tag.count += 1;
      tags.set(slug, tag);
    }
  }
  return [...tags.values()].sort((a, b) => b.count - a.count);
}

export const getHomepage = defineTool({
  name: "get_homepage",
  title: "Overview of the blog",
  describe: (site) => `Get an overview of ${site}: what it is about, its featured and recent posts, tags and series.`,
  input: z.object({}),
  output,
  run: async (_args, library) => ({ value: homepageOf(await library.catalogue()) }),
});
