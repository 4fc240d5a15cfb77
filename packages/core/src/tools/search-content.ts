import * as z from "zod";
import { entrySchema, filterShape, optionalText } from "./schemas.js";
import { defineTool } from "./tool.js";

export const queryShape = {
  query: z.string().trim().min(1).max(4000).describe('A few keywords. "Quoted" phrases or identifiers are required'),
  alternatives: z.array(z.string().max(1000)).max(4).optional().describe("Other wordings, searched together"),
};

export const gapsShape = {
  unmatched: z.array(z.string()).optional().describe("Words that the blog lacks"),
  corrected: z.array(z.object({ from: z.string(), to: z.string() })).optional(),
  note: optionalText,
};

export function describeSearch(site: string): string {
  return (
    `Search ${site} and get the passages most likely to answer. Start here for any question. It matches words, not meaning: ` +
    "send the terms that the post itself would use, not the reader's question, and add one or two alternatives with synonyms."
  );
}

const label = { section: z.string(), heading: optionalText };
const hitSchema = entrySchema.extend({
  kind: z.string(),
  ...label,
  snippet: z.string(),
  passages: z.array(z.object({ ...label, text: z.string() })).optional(),
});

export const searchContent = defineTool({
  name: "search_content",
  title: "Search the blog",
  description: (site) =>
    `${describeSearch(site)} Only if the passages fall short, pass a hit's slug and section to get_post.`,
  input: z.object({
    ...queryShape,
    limit: z.int().min(1).max(20).default(5),
    kind: z.enum(["post", "page"]).optional(),
    sort: z.enum(["relevance", "newest"]).optional().describe('Use "newest" for questions about the latest'),
    ...filterShape,
  }),
  output: z.object({ results: z.array(hitSchema), ...gapsShape }),
  run: (request, blog) => blog.search(request),
});
