import * as z from "zod";
import { exportPage } from "../render/export.js";
import { cursorSchema, slugSchema } from "./schemas.js";
import { defineTool } from "./tool.js";

const input = z.object({
  slug: slugSchema.describe("A slug, or the URL"),
  section: z.string().max(400).optional().describe("From a search hit or an outline. Omit it to read everything"),
  cursor: cursorSchema,
});

// Both tools read both kinds: refusing a page's slug in get_post would only cost the model another call.

export const getPost = defineTool({
  name: "get_post",
  title: "Read a post",
  description: (site) =>
    `Read a post of ${site} as markdown. Give a section when you need only part of it. Cite the URL in the header.`,
  input,
  run: (request, blog) => blog.read(request),
});

export const getPage = defineTool({
  ...getPost,
  name: "get_page",
  title: "Read a page",
  description: (site) => `Read a standing page of ${site}, such as its About page, as markdown.`,
});

export const exportAll = defineTool({
  name: "export_all",
  title: "Export everything",
  description: (site) =>
    `Read every post and page of ${site} as markdown, in pages of 32 KB. It is large: to answer a question, use search_content.`,
  input: z.object({ cursor: cursorSchema }),
  run: ({ cursor }, blog) => blog.withIndex((index) => exportPage(index, cursor)),
});
