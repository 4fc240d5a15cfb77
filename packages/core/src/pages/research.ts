import * as z from "zod";
import type { Item } from "../content/item.js";
import type { Plugin } from "../http/plugin.js";
import type { Document } from "../markdown/document.js";
import { mcpRoute } from "../mcp/endpoint.js";
import { serverFactory } from "../mcp/server.js";
import { findSection, renderWhole } from "../render/article.js";
import { BUDGET, byteLength, pageEnd } from "../render/budget.js";
import { openEntry } from "../tools/read.js";
import { querySchema, searchContent } from "../tools/search-content.js";
import { defineTool, type Tool } from "../tools/tool.js";
import { definePart } from "./part.js";

const ADVICE = "To answer a question, call search, then fetch the best results by id. Cite the URL of what you use.";

/** `/mcp/research`: an endpoint with only `search` and `fetch`, in the shapes that ChatGPT's deep research requires. */
export function research(): Plugin {
  return definePart("research", ({ library, requireAuth }) => {
    const createServer = serverFactory(library, { tools: tools(), advice: ADVICE, complete: false }, requireAuth);
    return [{ ...mcpRoute("/mcp/research", createServer), name: "mcp" }];
  });
}

function tools(): Tool[] {
  const result = z.object({ id: z.string(), title: z.string(), url: z.string() });
  return [
    defineTool({
      name: "search",
      title: searchContent.title,
      describe: (site) => `Search the full text of ${site}, best match first. Pass a result's id to fetch to read it.`,
      input: z.object({ query: querySchema }),
      output: z.object({ results: z.array(result) }),
      async run({ query }, library) {
        const { value } = await searchContent.run({ query, limit: 10 }, library);
        const { results } = value as { results: { slug: string; title: string; url: string }[] };
        return { value: { results: results.map(({ slug, title, url }) => ({ id: slug, title, url })) } };
      },
    }),
    defineTool({
      name: "fetch",
      title: "Read a post or page",
      describe: (site) => `Read a post or page of ${site} as markdown, by an id from search. Cite its URL.`,
      input: z.object({ id: z.string().max(2200) }),
      output: result.extend({ text: z.string(), metadata: z.looseObject({}).optional() }),
      async run({ id }, library) {
        const { item, document, anchor } = await openEntry(library, id);
        const from = (anchor && findSection(document, anchor)?.start) || 0;
        return { value: withinBudget(item, document, from), subject: item.slug };
      },
    }),
  ];
}

/** The budget holds for the JSON, whose escapes make the text's own size only a first guess. */
function withinBudget(item: Item, document: Document, from: number): Record<string, unknown> {
  const { slug, title, url, kind, date } = item;
  for (let room = BUDGET; ; room = Math.floor(room * 0.92)) {
    const end = pageEnd(document.text, from, room);
    const truncated = end < document.text.length;
    const shown = renderWhole(item, { ...document, text: document.text.slice(from, end) });
    const text = truncated ? `${shown}\n\n[Cut here to fit. ${wayOn(item, document, from, end)}]` : shown;
    const value = {
      id: slug,
      title,
      text,
      url,
      metadata: { kind, ...(date && { date: date.slice(0, 10) }), truncated },
    };
    if (room === 0 || byteLength(JSON.stringify(value)) <= BUDGET) return value;
  }
}

/** `fetch` takes no cursor, so a long entry goes on from the section in which it was cut. */
function wayOn({ slug, url }: Item, { sections }: Document, from: number, end: number): string {
  const next = sections.find((section) => section.start > from && section.end > end && section.id.length <= 200);
  return `${next ? `Fetch "${slug}#${next.id}" to read on. ` : ""}The whole text is at ${url}`;
}
