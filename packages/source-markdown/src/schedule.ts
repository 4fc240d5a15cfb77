import { EXPIRY_KEYS, LIKELY_EXPIRY_KEYS, LIKELY_PUBLISH_KEYS, PUBLISH_KEYS } from "@blogmcp/core/marks";
import { dateField } from "./files/dates.js";
import { type Fields, field } from "./files/fields.js";
import type { Page, Site } from "./profile.js";

type Dated = Pick<Page, "date" | "publishKeys" | "expiryKeys"> & { fields: Fields };

/** When a post comes out and when it expires. `alsoFrom` are further instants before which it is not out. */
export function scheduleOf(
  { fields, date, publishKeys = [], expiryKeys = [] }: Dated,
  zone?: Site["zone"],
  alsoFrom: number[] = [],
): { publishAt?: number; expiresAt?: number } {
  const instants = (keys: string[], likely: string[]): number[] =>
    [...keys, ...likely].flatMap((key) => {
      const value = field(fields, key);
      // A bare number may be a count of days.
      if (value === undefined || (typeof value === "number" && !keys.includes(key))) return [];
      try {
        return dateField(fields, [key], zone, date && "month")?.instant ?? [];
      } catch (error) {
        if (keys.includes(key)) throw error;
        return [];
      }
    });
  const starts = [
    ...(date ? [date.instant] : []),
    ...instants([...PUBLISH_KEYS, ...publishKeys], LIKELY_PUBLISH_KEYS),
    ...alsoFrom,
  ];
  const ends = instants([...EXPIRY_KEYS, ...expiryKeys], LIKELY_EXPIRY_KEYS);
  return {
    publishAt: starts.length > 0 ? Math.max(...starts) : undefined,
    expiresAt: ends.length > 0 ? Math.min(...ends) : undefined,
  };
}
