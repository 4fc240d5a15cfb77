import * as z from "zod";
import type { Item } from "../content/item.js";
import type { Library } from "../content/library.js";
import { findItem, notFound } from "../content/lookup.js";
import type { Document } from "../markdown/document.js";
import { findSection, noSuchSection, renderPage } from "../render/article.js";
import { defineTool, type Reply } from "./tool.js";

export const cursorSchema = z.string().max(200).optional();

const input = z.object({
  slug: z.string().max(2200).describe("A slug, or the URL"),
  section: z.string().max(400).optional().describe("From a search hit or an outline. Omit it to read everything"),
  cursor: cursorSchema,
});

/** The published entry that a slug or URL names, with its body. */
export async function openEntry(
  library: Library,
  reference: string,
): Promise<{ item: Item; document: Document; anchor?: string }> {
  const catalogue = await library.catalogue();
  const found = findItem(catalogue, reference);
  const document = found && (await library.document(catalogue, found.item));
  if (!found || !document) throw notFound(catalogue, reference, found?.item);
  return { ...found, document };
}

// Both tools read both kinds: refusing a page's slug in get_post would only cost the model another call.
async function run({ slug, section: name, cursor }: z.output<typeof input>, library: Library): Promise<Reply> {
  const { item, document, anchor } = await openEntry(library, slug);
  const wanted = name ?? anchor;
  const section = wanted ? findSection(document, wanted) : undefined;
  if (name && !section) throw noSuchSection(document);
  return { value: renderPage(item, document, section, cursor), subject: item.slug };
}

export const getPost = defineTool({
  name: "get_post",
  title: "Read a post",
  describe: (site) =>
    `Read a post of ${site} as markdown. Give a section when you need only part of it. Cite the URL in the header.`,
  input,
  run,
});

export const getPage = defineTool({
  name: "get_page",
  title: "Read a page",
  describe: (site) => `Read a standing page of ${site}, such as its About page, as markdown.`,
  input,
  run,
});
