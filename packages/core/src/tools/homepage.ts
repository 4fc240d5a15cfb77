import * as z from "zod";
import { homepageOf } from "../render/homepage.js";
import { entrySchema, optionalText, seriesSchema } from "./schemas.js";
import { defineTool } from "./tool.js";

export const getHomepage = defineTool({
  name: "get_homepage",
  title: "Overview of the blog",
  description: (site) =>
    `Get an overview of ${site}: its featured and recent posts, dates, tags, series, languages, authors and paths.`,
  input: z.object({}),
  output: z.object({
    site: z.object({ name: z.string(), url: z.string(), description: optionalText, language: optionalText }),
    featured: z.array(entrySchema),
    recent: z.array(entrySchema),
    tags: z.array(z.object({ name: z.string(), count: z.number() })),
    series: z.array(seriesSchema),
    counts: z.object({ posts: z.number(), pages: z.number(), series: z.number(), tags: z.number() }),
    updated: z.string(),
    note: optionalText,
  }),
  run: (_args, blog) => blog.withIndex(homepageOf),
});
