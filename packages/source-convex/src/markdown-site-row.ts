import type { Entry } from "@blogmcp/core";
import { hiddenByFields } from "@blogmcp/core/marks";
import * as z from "zod";
import { datesOf } from "./dates.js";

const text = z.string().optional();
const flag = z.boolean().optional();
const number = z.number().optional();

/** A row from any of markdown-site's list queries, each of which returns some of these fields. A fork may add marks. */
export const rowSchema = z.looseObject({
  _id: z.string(),
  slug: z.string(),
  title: z.string(),
  description: text,
  excerpt: text,
  date: text,
  tags: z.array(z.string()).optional(),
  readTime: text,
  authorName: text,
  featured: flag,
  featuredOrder: number,
  blogFeatured: flag,
  order: number,
  docsSectionGroup: text,
  docsSectionOrder: number,
  revision: text,
  published: flag,
  unlisted: flag,
  demo: flag,
});

export type Row = z.infer<typeof rowSchema>;

export interface SiteEntry extends Entry {
  row: Pick<Row, "_id" | "slug">;
}

export function pathOf(slug: string): string {
  return `/${slug.split("/").filter(Boolean).map(encodeURIComponent).join("/")}`;
}

/** The stock queries leave such rows out, but a fork's may not. */
export function reasonToHide(row: Row): string | undefined {
  if (row.published === false) return "not published";
  if (row.unlisted) return "unlisted";
  if (row.demo) return "written by a visitor in demo mode";
  if (!row.title.trim() || pathOf(row.slug) === "/") return "has no title or no slug";
  return hiddenByFields(row);
}

/** Throws if the date cannot be read. */
export function toEntry(kind: Entry["kind"], row: Row): SiteEntry {
  return {
    kind,
    title: row.title,
    url: pathOf(row.slug),
    revision: row.revision,
    ...datesOf(row.date),
    description: row.description || row.excerpt || undefined,
    tags: row.tags,
    authors: row.authorName ? [row.authorName] : undefined,
    series: row.docsSectionGroup ? { title: row.docsSectionGroup, position: row.docsSectionOrder } : undefined,
    featured: row.featured ? (row.featuredOrder ?? true) : row.blogFeatured || undefined,
    order: row.order,
    readingMinutes: Number.parseInt(row.readTime ?? "", 10) || undefined,
    row: { _id: row._id, slug: row.slug },
  };
}
