import * as z from "zod";

// Every word here is sent to the assistant in `tools/list`, so each must earn its tokens.

const name = z.string().max(200).optional();
const day = z
  .string()
  .regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, "must be a date as YYYY-MM-DD")
  .optional();

export const slugSchema = z.string().max(2200);
export const cursorSchema = z.string().max(200).optional();

export const filterShape = {
  tag: name,
  series: name,
  author: name,
  language: name.describe("Such as en or pt-BR"),
  path: slugSchema.optional().describe("URL prefix"),
  from: day.describe("YYYY-MM-DD, inclusive"),
  to: day.describe("YYYY-MM-DD, inclusive"),
};

export const optionalText = z.string().optional();
const names = z.array(z.string()).optional();

/** What every entry in a result has. */
export const entrySchema = z.object({ slug: z.string(), title: z.string(), url: z.string(), date: optionalText });

export const summarySchema = entrySchema.extend({
  description: optionalText,
  tags: names,
  authors: names,
  series: z.object({ slug: z.string(), position: z.number(), total: z.number() }).optional(),
  difficulty: optionalText,
  language: optionalText,
  readingMinutes: z.number().optional(),
  partial: z.boolean().optional(),
});

export const seriesSchema = z.object({ slug: z.string(), title: z.string(), total: z.number() });
