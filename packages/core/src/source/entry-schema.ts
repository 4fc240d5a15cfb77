import * as z from "zod";
import type { Entry, SiteInfo } from "./contract.js";

const text = z.string().optional();
const number = z.number().optional();
const names = z.array(z.string()).optional();

const entryShape = {
  kind: z.enum(["post", "page"]),
  title: z.string().regex(/\S/, "must not be blank"),
  url: z.string().max(2000),
  slug: z.string().min(1).max(2000).optional(),
  revision: text,
  date: z
    .string()
    .regex(/^\d{4}-\d\d-\d\d(T|$)/, "must start with YYYY-MM-DD")
    .optional(),
  publishAt: number,
  expiresAt: number,
  description: text,
  tags: names,
  authors: names,
  series: z.object({ title: z.string(), position: number }).optional(),
  featured: z.union([z.boolean(), z.number()]).optional(),
  order: number,
  difficulty: text,
  language: text,
  readingMinutes: number,
  partial: z.boolean().optional(),
  translationKey: text,
} satisfies Record<keyof Entry, z.ZodType>;

export const ENTRY_FIELDS = Object.keys(entryShape) as (keyof Entry)[];

/** Parsing drops a source's own fields, so they cannot reach a reader or a snapshot. */
export const entrySchema: z.ZodType<Entry> = z.object(entryShape);

export const siteSchema: z.ZodType<SiteInfo> = z.object({ name: text, url: text, description: text, language: text });

/** A validation error in one line. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ");
}
