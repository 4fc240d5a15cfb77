import type { Item } from "../catalogue/item.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import type { Excerpt, Hit } from "../search/hits.js";
import { type Found, type SearchRequest, search } from "../search/search.js";
import { sectionUrl } from "./article.js";
import { BUDGET, fit } from "./budget.js";
import { type Summary, summarise } from "./summary.js";

export interface SearchHit
  extends Pick<Summary, "slug" | "title" | "url" | "date" | "series" | "difficulty" | "partial"> {
  kind: Item["kind"];
  /** The best passage's section, for `get_post`, and that section's title. */
  section: string;
  heading?: string;
  snippet: string;
  /** Further passages of the same post. */
  passages?: { section: string; heading?: string; text: string }[];
}

export interface SearchReply {
  results: SearchHit[];
  /** Words that the blog lacks. */
  unmatched?: string[];
  /** Words that were taken for typos. */
  corrected?: { from: string; to: string }[];
  note?: string;
}

export async function searchReply(index: BlogIndex, request: SearchRequest): Promise<SearchReply> {
  const found = await search(index, request);
  const reply: SearchReply = { results: withinBudget(found.hits.map(toHit)) };
  const note = noteOn(found);
  if (found.unmatched.length > 0) reply.unmatched = found.unmatched;
  if (found.corrected.length > 0) reply.corrected = found.corrected.slice(0, 10);
  if (note) reply.note = note;
  return reply;
}

/** Only many hits, or very long names, come near the budget, so a usual reply is spared the measuring. */
function withinBudget(hits: SearchHit[]): SearchHit[] {
  const isUsual =
    hits.length <= 5 && hits.every(({ slug, url, title }) => slug.length + url.length + title.length < 400);
  return isUsual ? hits : fit(hits, BUDGET - 6144);
}

const labelOf = ({ section }: Excerpt): { section: string; heading?: string } =>
  section.title ? { section: section.id, heading: section.title } : { section: section.id };

function toHit({ item, excerpts }: Hit): SearchHit {
  const { slug, title, date, series, difficulty, partial } = summarise(item);
  const [best, ...others] = excerpts as [Excerpt, ...Excerpt[]];
  return {
    slug,
    title,
    kind: item.kind,
    url: sectionUrl(item, best.section),
    ...(date && { date }),
    ...(series && { series }),
    ...(difficulty && { difficulty }),
    ...(partial && { partial }),
    ...labelOf(best),
    snippet: best.text,
    ...(others.length > 0 && { passages: others.map((other) => ({ ...labelOf(other), text: other.text })) }),
  };
}

function noteOn({ hits, hints, isFiltered, hasPhrase, isWeak, hasGaps, capped }: Found): string {
  const notes = [...hints];
  if (hits.length === 0 && hints.length === 0) {
    if (isFiltered) notes.push("Nothing matched. Try without the filters.");
    else if (hasPhrase) notes.push("No post has the quoted words in that order. Try without the quotes.");
    else
      notes.push(
        "Nothing matched, so the blog may not cover this. Try synonyms, in the blog's language, or see its topics with get_homepage.",
      );
  }
  if (hits.length > 0 && isWeak)
    notes.push("The matches are weak: none has most of the words, so the blog may not cover this.");
  if (hasGaps) notes.push("Some matches cannot be read right now, and are left out.");
  if (capped) notes.push("Only the top matches could be looked at, so more may exist. Use more specific words.");
  return notes.join(" ");
}
