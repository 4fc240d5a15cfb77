import type { Entry } from "@blogmcp/core";
import { entryDate, readDate } from "@blogmcp/core/dates";

/**
 * A post's date, from text as the author typed it. It is published when that begins, in UTC if no zone is named:
 * Convex caches a query regardless of time, so queries seldom leave out future posts. Text with no year is no date.
 * Throws for any other that cannot be read, since it may lie in the future.
 */
export function datesOf(text = ""): Pick<Entry, "date" | "publishAt"> {
  // The site reads 01/02/2024 as JavaScript does.
  const when = /\d{4}/.test(text) ? readDate(text, undefined, "month") : undefined;
  return { date: when && entryDate(when), publishAt: when?.instant };
}
