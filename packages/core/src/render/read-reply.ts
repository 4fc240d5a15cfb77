import type { BlogIndex } from "../indexing/blog-index.js";
import { openEntry } from "../search/lookup.js";
import { findSection, noSuchSection, renderPage } from "./article.js";

export interface ReadRequest {
  /** A slug, or the URL. */
  slug: string;
  section?: string;
  cursor?: string;
}

/** One page of markdown, and the slug of the entry that it is from. */
export async function readReply(
  index: BlogIndex,
  { slug, section: name, cursor }: ReadRequest,
): Promise<{ text: string; slug: string }> {
  const { item, document, anchor } = await openEntry(index, slug);
  const wanted = name ?? anchor;
  const section = wanted ? findSection(document, wanted) : undefined;
  if (name && !section) throw noSuchSection(document);
  return { text: renderPage(item, document, section, cursor), slug: item.slug };
}
