import * as z from "zod";
import { listItems, listSeries as seriesReply } from "../render/lists.js";
import {
  cursorSchema,
  entrySchema,
  filterShape,
  optionalText,
  seriesSchema,
  slugSchema,
  summarySchema,
} from "./schemas.js";
import { defineTool } from "./tool.js";

const paging = { limit: z.int().min(1).max(100).default(20), cursor: cursorSchema };
const listEnd = { nextCursor: optionalText, note: optionalText };

export const listPosts = defineTool({
  name: "list_posts",
  title: "List posts",
  description: (site) =>
    `List the posts of ${site}, newest first. Use it to browse or to choose what to read next, not to find a topic.`,
  input: z.object({
    ...paging,
    sort: z.enum(["newest", "oldest"]).optional(),
    relatedTo: slugSchema.optional().describe("A slug: gives the posts most like it"),
    linksTo: slugSchema.optional().describe("A slug: gives the posts that link to it"),
    ...filterShape,
  }),
  output: z.object({ posts: z.array(summarySchema), total: z.number(), ...listEnd }),
  run: (request, blog) => blog.listPosts(request),
});

export const listPages = defineTool({
  name: "list_pages",
  title: "List pages",
  description: (site) => `List the standing pages of ${site}, such as About, in the site's order.`,
  input: z.object({ ...paging, language: filterShape.language, path: filterShape.path }),
  output: z.object({ pages: z.array(entrySchema), total: z.number(), ...listEnd }),
  async run(request, blog) {
    const { page, ...end } = await blog.withIndex((index) => listItems(index, "page", request));
    return { pages: page, ...end };
  },
});

export const listSeries = defineTool({
  name: "list_series",
  title: "List series",
  description: (site) => `List the series of ${site}. Name one, or a tag, to get its posts in reading order.`,
  input: z.object({ series: filterShape.series, cursor: cursorSchema }),
  output: z.object({ series: z.array(seriesSchema.extend({ posts: z.array(entrySchema).optional() })), ...listEnd }),
  run: ({ series, cursor }, blog) => blog.withIndex((index) => seriesReply(index, series, cursor)),
});
