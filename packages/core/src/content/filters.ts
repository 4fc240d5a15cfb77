import * as z from "zod";
import { slugify } from "../base/text.js";
import type { Item, Site } from "./item.js";

const name = z.string().max(200).optional();
const day = z
  .string()
  .regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, "must be a date as YYYY-MM-DD")
  .optional();

export const filterSchema = z.object({
  tag: name,
  series: name,
  author: name,
  language: name.describe("Such as en or pt-BR"),
  from: day.describe("YYYY-MM-DD, inclusive"),
  to: day.describe("YYYY-MM-DD, inclusive"),
});

export type Filters = z.infer<typeof filterSchema> & { kind?: Item["kind"] };

type Test = (item: Item) => boolean;

type Match = (own: string, wanted: string) => boolean;

const isSame: Match = (own, wanted) => own === wanted;
/** A first name or a surname is enough. */
const isAuthor: Match = (own, wanted) => `-${own}-`.includes(`-${wanted}-`);
const isLanguage: Match = (own, wanted) => `${own}-`.startsWith(`${wanted}-`) || wanted.startsWith(`${own}-`);

/** The test that an item must pass, or `undefined` if no filter is set. */
export function filterFor({ kind, tag, series, author, language, from, to }: Filters, site: Site): Test | undefined {
  const tests: Test[] = [];
  if (kind) tests.push((item) => item.kind === kind);
  if (from) tests.push((item) => item.date !== undefined && item.date >= from);
  if (to) tests.push((item) => item.date !== undefined && item.date.slice(0, 10) <= to);
  if (tag) tests.push(anyName((item) => item.tags, isSame, tag));
  if (series) tests.push(anyName((item) => item.place && [item.place.series.slug], isSame, series));
  if (author) tests.push(anyName((item) => item.authors, isAuthor, author));
  if (language) tests.push(anyName((item) => [item.language || site.language || "en"], isLanguage, language));
  return tests.length > 1 ? (item) => tests.every((test) => test(item)) : tests[0];
}

/** Compares names as slugs, each distinct name once. */
function anyName(namesOf: (item: Item) => string[] | undefined, matches: Match, filter: string): Test {
  const wanted = slugify(filter);
  const verdicts = new Map<string, boolean>();
  function judge(own: string): boolean {
    let verdict = verdicts.get(own);
    if (verdict === undefined) {
      verdict = matches(slugify(own), wanted);
      verdicts.set(own, verdict);
    }
    return verdict;
  }
  return (item) => namesOf(item)?.some(judge) === true;
}
