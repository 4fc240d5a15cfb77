import type { Entry, Hidden, Listing } from "@blogmcp/core";
import { entryDate, parseDate, readDate } from "@blogmcp/core/dates";
import type { PageObjectResponse as Row } from "@notionhq/client";
import { type Columns, cell, findLayout, type Layout } from "./columns.js";
import { reasonToHide } from "./published.js";
import { isOut, scheduleOf } from "./schedule.js";
import { type CanName, compactId, simplify } from "./values.js";

export interface RowOptions {
  columns?: Columns;
  /** The select or status values that mean published. Default: Published and Public. */
  publishedValues?: string[];
  /** What comes before a post's slug in its address, such as `/blog`. */
  prefix?: string;
  /** A row's address, where a prefix cannot say it. */
  path?(row: { id: string; slug: string; title: string; kind: Entry["kind"]; date?: string }): string;
}

export interface RowEntry extends Entry {
  id: string;
  editedAt: string;
  layout: Layout;
}

export interface Rows extends Listing<RowEntry> {
  hidden: Hidden[];
  /** The title of every row that is hidden, not yet due or expired, by id. */
  hiddenTitles: Map<string, string>;
}

const PREFIXES = { NotionNext: "/article", "astro-notion-blog": "/posts" };

function toEntry(row: Row, layout: Layout, options: RowOptions, canName: CanName): RowEntry {
  const all = (field: keyof Layout["fields"]): string[] => cell(row, layout, field, canName);
  const one = (field: keyof Layout["fields"]): string | undefined => all(field)[0];
  const id = compactId(row.id);
  const kind = simplify(one("kind") ?? "") === "page" ? "page" : "post";
  const [title = "", slug = row.id, series] = [one("title"), one("slug"), one("series")];
  const written = (readDate(one("date") ?? "") && one("date")) || row.created_time;
  const date =
    kind !== "post" ? undefined : /^\d{4}-\d\d-\d\d(T|$)/.test(written) ? written : entryDate(parseDate(written));
  const position = all("position").map(Number).find(Number.isFinite);

  const prefix = kind === "post" ? (options.prefix ?? (layout.template && PREFIXES[layout.template]) ?? "") : "";
  const path = `/${`${prefix}/${slug}`.split("/").filter(Boolean).map(encodeURIComponent).join("/")}`;
  // With no slugs, the site is Notion's own.
  const notionSite = layout.fields.slug || options.prefix ? undefined : row.public_url;

  return {
    id,
    editedAt: row.last_edited_time,
    layout,
    kind,
    title,
    url: options.path?.({ id, slug, title, kind, date }) ?? notionSite ?? path,
    date,
    ...scheduleOf(row, layout),
    description: one("description"),
    tags: [...new Set([...all("tags"), ...all("category")])],
    authors: all("authors"),
    order: kind === "page" ? position : undefined,
    series: series ? { title: series, position } : undefined,
    featured: one("featured") ? true : undefined,
    language: one("language"),
    difficulty: one("difficulty"),
  };
}

/** Sorts a database's rows into published and hidden. */
export function readRows(rows: Row[], options: RowOptions): Rows {
  const result: Rows = { entries: [], hidden: [], hiddenTitles: new Map() };
  if (rows.length === 0) return result;
  const layout = findLayout(rows, options.columns ?? {});

  function hide(row: Row, why: Omit<Hidden, "origin">): void {
    const [title = ""] = cell(row, layout, "title");
    result.hidden.push({ origin: `${title || "Untitled"} (${compactId(row.id)})`, ...why });
    result.hiddenTitles.set(compactId(row.id), title);
  }

  const [due, scheduled] = [new Map<string, Row>(), new Map<string, Row>()];
  for (const row of rows) {
    const why = reasonToHide(row, layout, options.publishedValues);
    if (why) hide(row, why);
    else (isOut(row, layout) ? due : scheduled).set(compactId(row.id), row);
  }
  for (const [id, row] of scheduled) result.hiddenTitles.set(id, cell(row, layout, "title")[0] ?? "");

  const urls = new Set<string>();
  for (const row of [...due.values(), ...scheduled.values()]) {
    const entry = toEntry(row, layout, options, (id) => due.has(id));
    if (!entry.title) hide(row, { reason: "has no title" });
    else if (urls.has(entry.url)) hide(row, { reason: "an older row has the same address" });
    else {
      urls.add(entry.url);
      result.entries.push(entry);
    }
  }

  if (result.entries.length > 0) return result;
  const advice = "blogmcp check gives each row's reason; columns.published and publishedValues say what counts";
  return { ...result, warnings: [`No row of the Notion database is published (${advice}).`] };
}
