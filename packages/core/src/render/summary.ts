import type { Item } from "../catalogue/item.js";
import type { BlogIndex } from "../indexing/blog-index.js";

export interface Summary {
  slug: string;
  title: string;
  url: string;
  date?: string;
  description?: string;
  tags?: string[];
  authors?: string[];
  series?: { slug: string; position: number; total: number };
  difficulty?: string;
  language?: string;
  readingMinutes?: number;
  partial?: boolean;
}

export function summarise(item: Item, description = item.description): Summary {
  const { slug, title, url, date, tags, authors, place, difficulty, language, readingMinutes, partial } = item;
  const summary: Summary = { slug, title, url };
  if (date) summary.date = date.slice(0, 10);
  if (description) summary.description = description;
  if (tags?.length) summary.tags = tags;
  if (authors?.length) summary.authors = authors;
  if (place) summary.series = { slug: place.slug, position: place.position, total: place.total };
  if (difficulty) summary.difficulty = difficulty;
  if (language) summary.language = language;
  if (readingMinutes) summary.readingMinutes = readingMinutes;
  if (partial) summary.partial = true;
  return summary;
}

/** An item with no description is described by its first sentence. */
export async function summariesOf(index: BlogIndex, numbers: number[]): Promise<Summary[]> {
  const items = await index.items(numbers);
  return Promise.all(items.map(async (item) => summarise(item, item.description || (await index.opening(item)))));
}
