import { readDate } from "@blogmcp/core/dates";
import type { PageObjectResponse as Row } from "@notionhq/client";
import { cell, type Layout } from "./columns.js";
import { valuesOf } from "./values.js";

/** NotionNext takes a post down once the range in its date column has ended. */
function endOfRange(row: Row, { fields, template }: Layout): string[] {
  const property = template === "NotionNext" ? row.properties[fields.date ?? ""] : undefined;
  const end = property?.type === "date" && property.date?.end;
  return end ? [end.includes("T") ? end : `${end}T23:59:00`] : [];
}

/** When a row comes out and when it expires, in UTC if it names no zone. Throws if a text column holds no date. */
export function scheduleOf(row: Row, layout: Layout): { publishAt?: number; expiresAt?: number } {
  const datesIn = (columns: string[]): string[] => columns.flatMap((name) => valuesOf(row.properties[name]));
  const instants = (dates: string[]): number[] => dates.flatMap((date) => readDate(date)?.instant ?? []);
  const starts = instants([...cell(row, layout, "date").slice(0, 1), ...datesIn(layout.starts)]);
  const ends = instants([...endOfRange(row, layout), ...datesIn(layout.ends)]);
  return {
    publishAt: starts.length > 0 ? Math.max(...starts) : undefined,
    expiresAt: ends.length > 0 ? Math.min(...ends) : undefined,
  };
}

/** The core schedules the row itself. While it is not out, other rows must not name it or link to it. */
export function isOut(row: Row, layout: Layout): boolean {
  const { publishAt = 0, expiresAt = Number.POSITIVE_INFINITY } = scheduleOf(row, layout);
  return publishAt <= Date.now() && Date.now() < expiresAt;
}
