import type { Entry } from "@blogmcp/core";
import { entryDate } from "@blogmcp/core/dates";
import { asList, asNumber, asText, field, isFields, isYes } from "./files/fields.js";
import { plainText } from "./plain-text.js";
import type { Page } from "./profile.js";

export type Details = Omit<Entry, "url" | "title"> & { title?: string };

const oneLine = (value: unknown): string | undefined => plainText(asText(value) ?? "") || undefined;

const COMMA = /[,，]/;

/** Names given as a list, as one string with commas, or as tables with a name. */
function names(value: unknown, separator: RegExp): string[] {
  if (value === undefined) return [];
  const items = typeof value === "string" ? value.split(separator) : asList(value).slice(0, 200);
  return (items.some(Array.isArray) ? items.flat() : items)
    .map((item) => oneLine(field(item, "name", "title", "label") ?? item) ?? "")
    .filter(Boolean);
}

/** What an entry takes from front matter, under each field's usual spellings. Other keys stay private. */
export function describe(page: Omit<Page, "url" | "body">, seriesKey?: string): Details {
  const { fields, overrides, fallbacks, date } = page;
  const nested = ["taxonomies", "extra", "params"].map((key) => field(fields, key));
  // The first table to give any spelling of a field wins.
  const tables = [overrides, fields, ...nested, fallbacks].filter(isFields);
  const get = (...keys: string[]): unknown => {
    for (const table of tables) {
      const value = field(table, ...keys);
      if (value !== undefined) return value;
    }
    return undefined;
  };

  const kind = page.kind ?? (date ? "post" : "page");
  const series = seriesKey
    ? (seriesKey.split(".").reduce<unknown>((table, key) => field(table, key), fields) ?? get(seriesKey))
    : get("series", "seriesname", "seriestitle", "docssectiongroup");
  const [seriesTitle] = names(series, /\n/);
  const position =
    field(series, "position", "order", "part", "index", "number") ??
    (seriesKey ? get(...["order", "position", "part", "weight"].map((word) => seriesKey + word)) : undefined) ??
    get("seriesorder", "seriesposition", "seriespart", "seriesindex", "seriesweight", "docssectionorder", "part") ??
    get("order", "weight");
  const featured = get("featured", "pinned", "pin", "sticky", "top");
  // Hexo's themes put the highest number first.
  const rank = asNumber(get("sticky", "top"));
  const isFeatured = isYes(featured) || (asNumber(featured) ?? 0) > 0 || isYes(get("blogfeatured"));
  const place = asNumber(get("featuredorder")) ?? (rank ? -rank : asNumber(featured));
  const tags = [...names(get("tags", "tag"), COMMA), ...names(get("categories", "category"), COMMA)];
  const language = page.language ?? asText(get("lang", "language", "locale"));

  return {
    kind,
    title: oneLine(field(fields, "title")) ?? page.title,
    date: date && entryDate(date),
    description: oneLine(get("description", "summary", "excerpt", "subtitle")),
    tags: [...new Map(tags.map((tag) => [tag.toLowerCase(), tag])).values()],
    authors: names(get("authors", "author", "authorname"), /\n/),
    series: seriesTitle ? { title: seriesTitle, position: asNumber(position) } : undefined,
    featured: isFeatured ? (place ?? true) : undefined,
    order:
      kind === "page"
        ? asNumber(get("order", "weight", "navorder", "sidebarposition") ?? field(get("eleventynavigation"), "order"))
        : undefined,
    difficulty: oneLine(get("difficulty", "level")),
    language: language && /^[a-z]{2,3}([-_]\w+)*$/i.test(language) ? language.replaceAll("_", "-") : undefined,
    translationKey: asText(get("translationkey", "langref", "translationid", "i18nkey")) ?? page.translationKey,
  };
}

/** Looking at every seventh character gives the same minutes for a seventh of the work. */
const STRIDE = 7;

/** At 230 words, or 400 Chinese, Japanese or Korean characters, a minute. */
export function readingMinutes(text: string, bodyStart: number): number {
  let words = 0;
  let characters = 0;
  for (let i = bodyStart + 1; i < text.length; i += STRIDE) {
    const code = text.charCodeAt(i);
    if (code >= 0x3040 && code <= 0xd7af) characters++;
    else if (code > 32 && text.charCodeAt(i - 1) <= 32) words++;
  }
  return Math.max(1, Math.round(STRIDE * (words / 230 + characters / 400)));
}

/** The opening heading and the first paragraph of a lowered body. */
export function leadOf(markdown: string): { heading?: string; paragraph?: string } {
  const opening = markdown.trimStart().slice(0, 2000);
  const [found = "", atx, setext] = /^(?:# +(.+)|(.+)\n=+ *$)/.exec(opening.split("\n", 2).join("\n")) ?? [];
  const paragraph = opening
    .slice(found.length)
    .split(/\n\s*\n/)
    .map((block) => (/^\s*(#|```|~~~|\|)/.test(block) ? "" : plainText(block).trim()))
    .find(Boolean);
  // A piece of a string keeps the whole of it in memory, and a copy does not.
  return structuredClone({
    heading: plainText((atx ?? setext ?? "").replace(/ #+ *$/, "")) || undefined,
    paragraph: paragraph && paragraph.length > 300 ? `${paragraph.slice(0, 300).replace(/ \S*$/, "")}…` : paragraph,
  });
}
