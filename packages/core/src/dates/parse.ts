import { monthNumber } from "./months.js";
import { atInstant, type When, writtenOffset, zoneOffset } from "./when.js";

/** What comes first in 01/02/2024. */
export type Leading = "day" | "month";

const NAME = String.raw`(?<month>\p{L}{3,12})`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er|º|\.)?`;
/** Dates that name a day, and so can be told apart from the words around them. */
const DAYS = [
  String.raw`(?<year>\d{4}) ?[-/.年년] ?(?<month>\d\d?|\p{L}{3,12}) ?[-/.月월] ?(?<day>\d\d?)`,
  String.raw`${DAY}[ -](?:of |de )?${NAME}[.,]{0,2}[ -](?:de )?(?<year>\d{4}|\d\d(?= \d\d?:|$))`,
  String.raw`${NAME}\.? ${DAY}(?:, ?| )(?:[\d:]{8} (?:\S+ )?)?(?<year>\d{4})`,
  String.raw`(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})`,
  String.raw`(?<first>\d\d?)[-/](?<second>\d\d?)[-/](?<year>\d{4})`,
];
const WHOLE = [
  ...DAYS,
  String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)`,
  String.raw`(?<year>\d{4})(?:-(?<month>\d\d))?$`,
  String.raw`${NAME},? (?<year>\d{4})$`,
].map((spelling) => new RegExp(String.raw`^${spelling}(?!\d)`, "u"));
const WITHIN = DAYS.map((spelling) => new RegExp(String.raw`(?<![\d\p{Script=Latin}])${spelling}(?!\d)`, "gu"));
const WEEKDAY = /^(?:[\p{L}-]+\.?, ?|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.? )/u;
const TIME = /(\d\d?):(\d\d?)(?::(\d{0,2})(?:[.,]\d+)?)? ?(?:([ap])\.?m\b\.?)?(.*)/;
/** Go programs write year 1 where they have no date, and WordPress year 0 or -1. */
const NO_DATE = /^-?000[01]-|\d \p{L}{3} -?000[01]\b|^$/u;

type Parts = Record<string, string | undefined>;

const textOf = (value: unknown): string =>
  (value instanceof Date ? value.toISOString() : typeof value === "string" ? value : (JSON.stringify(value) ?? ""))
    .trim()
    .slice(0, 100);

const normalize = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

const monthOf = ({ month = "1" }: Parts): number | undefined => (/\d/.test(month) ? +month : monthNumber(month));

function partsOf(text: string): Parts | undefined {
  for (const spelling of WHOLE) {
    const parts = spelling.exec(text)?.groups;
    if (parts) return parts;
  }
  return undefined;
}

function dayAndMonth(parts: Parts, written: string, leading?: Leading): [day: number, month?: number] {
  if (!parts.first) return [Number(parts.day ?? 1), monthOf(parts)];
  const [first, second] = [Number(parts.first), Number(parts.second)];
  if (!leading && first <= 12 && second <= 12 && first !== second) {
    throw new Error(`the date "${written}" could have the day or the month first; write it as YYYY-MM-DD`);
  }
  return first > 12 || (leading === "day" && second <= 12) ? [first, second] : [second, first];
}

/**
 * Reads a date in any usual spelling: ISO 8601, RFC 822, words, digits or Unix time. One with no offset is in `zone`,
 * or UTC. Throws if it cannot be read, could mean two days, or does not exist.
 *
 * @example parseDate("25 March 2024 09:00", "Europe/Paris").instant; // Date.UTC(2024, 2, 25, 8)
 */
export function parseDate(value: unknown, zone?: string, leading?: Leading): When {
  const written = textOf(value);
  if (/^(\d{9,10}|\d{12,13})$/.test(written)) return atInstant(+written * (written.length > 10 ? 1 : 1000), zone);
  const text = normalize(written).replace(/^(\d{8})t(\d\d)(\d\d)(\d\d)?/, "$1 $2:$3:$4");
  const parts = partsOf(text) ?? partsOf(text.replace(WEEKDAY, "")) ?? {};
  const [day, month] = dayAndMonth(parts, written, leading);
  if (!parts.year || month === undefined) {
    throw new Error(`the date "${written}" cannot be read; write it as YYYY-MM-DD`);
  }
  // RFC 822 allows a year of two digits.
  const year = parts.year.length > 2 ? +parts.year : +parts.year + (+parts.year < 70 ? 2000 : 1900);
  const [, hour = 0, minute = 0, second = 0, half, rest = ""] = TIME.exec(text) ?? [];
  const midnight = new Date(Date.UTC(year, month - 1, day));
  const exists = midnight.getUTCFullYear() === year && midnight.getUTCMonth() === month - 1 && day <= 31;
  if (!exists || +hour > 24 || +minute > 59 || +second > 60) {
    throw new Error(`the date "${written}" does not exist; correct it`);
  }
  const hours = half ? (+hour % 12) + (half === "p" ? 12 : 0) : +hour;
  const clock = midnight.getTime() + ((hours * 60 + +minute) * 60 + +second) * 1000;
  const offset = writtenOffset(rest) ?? zoneOffset(clock - zoneOffset(clock, zone), zone);
  return { clock: new Date(clock), instant: clock - offset };
}

/**
 * As `parseDate`, for a field that may be empty or hold a program's way of writing "no date".
 *
 * @example readDate("0001-01-01T00:00:00Z"); // undefined
 */
export const readDate = (value: unknown, zone?: string, leading?: Leading): When | undefined =>
  value === null || NO_DATE.test(textOf(value)) ? undefined : parseDate(value, zone, leading);

/**
 * The first date in a short text, such as a byline. Throws as `parseDate` does for the one that it finds.
 *
 * @example findDate("Posted on March 3rd, 2024 by Ann");
 */
export function findDate(text: string, zone?: string, leading?: Leading): When | undefined {
  const line = normalize(text.slice(0, 500));
  const [first] = WITHIN.flatMap((spelling) => [...line.matchAll(spelling)])
    .filter(({ groups = {} }) => monthOf(groups))
    .sort((a, b) => a.index - b.index);
  return first && readDate(line.slice(first.index), zone, leading);
}

/**
 * The date in a file's name or a URL. Throws if it does not exist.
 *
 * @example dateInPath("/2024/03/10/title");
 */
export function dateInPath(path: string, zone?: string): When | undefined {
  const found = /(?<!\d)(?:19|2\d)\d\d[-/](?:0?[1-9]|1[0-2])[-/](?:0?[1-9]|[12]\d|3[01])(?![\da-z])/.exec(path);
  return found ? parseDate(found[0], zone) : undefined;
}
