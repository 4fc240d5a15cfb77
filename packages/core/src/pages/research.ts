import * as z from "zod";
import type { Item } from "../catalogue/item.js";
import type { Plugin } from "../http/plugin.js";
import type { Document } from "../markdown/document.js";
import { mcpRoute } from "../mcp/endpoint.js";
import { serverFactory } from "../mcp/server.js";
import { findSection, renderWhole } from "../render/article.js";
import { BUDGET, byteLength, pageEnd } from "../render/budget.js";
import { openEntry } from "../search/lookup.js";
import { describeSearch, gapsShape, queryShape, searchContent } from "../tools/search-content.js";
import { defineTool, type Tool } from "../tools/tool.js";
import { definePart } from "./part.js";

const ADVICE =
  "To answer a question, call search with the words that a post would use, and fetch a result by its id only if its text falls short. " +
  "Cite the URL of what you use.";

/** `/mcp/research`: an endpoint with only `search` and `fetch`, in the shapes that ChatGPT's deep research requires. */
export function research(): Plugin {
  return definePart("research", ({ library, requireAuth, instructions }) => {
    const createServer = serverFactory(
      library,
      { tools: tools(), advice: ADVICE, instructions, complete: false },
      requireAuth,
    );
    return [{ ...mcpRoute("/mcp/research", createServer), name: "mcp" }];
  });
}

function tools(): Tool[] {
  const result = z.object({ id: z.string(), title: z.string(), url: z.string(), text: z.string() });
  return [
    defineTool({
      name: "search",
      title: searchContent.title,
      description: (site) => `${describeSearch(site)} Pass a result's id to fetch only if its text falls short.`,
      input: z.object(queryShape),
      output: z.object({ results: z.array(result), ...gapsShape }),
      async run(args, blog) {
        const { results, ...gaps } = await blog.search({ ...args, limit: 10 });
        const found = results.map(({ slug, title, url, snippet, passages = [] }) => {
          return { id: slug, title, url, text: [snippet, ...passages.map(({ text }) => text)].join("\n\n") };
        });
        return { results: found, ...gaps };
      },
    }),
    defineTool({
      name: "fetch",
      title: "Read a post or page",
      description: (site) => `Read a post or page of ${site} as markdown, by an id from search. Cite its URL.`,
      input: z.object({ id: z.string().max(2200) }),
      output: result.extend({ metadata: z.looseObject({}).optional() }),
      async run({ id }, blog) {
        const { item, document, anchor } = await blog.withIndex((index) => openEntry(index, id));
        blog.record({ subject: item.slug });
        return withinBudget(item, document, (anchor && findSection(document, anchor)?.start) || 0);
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
    const text = truncated ? `${shown}\n\n[Cut here to fit. ${howToReadOn(item, document, from, end)}]` : shown;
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
function howToReadOn({ slug, url }: Item, { sections }: Document, from: number, end: number): string {
  const next = sections.find((section) => section.start > from && section.end > end && section.id.length <= 200);
  return `${next ? `Fetch "${slug}#${next.id}" to read on. ` : ""}The whole text is at ${url}`;
}
