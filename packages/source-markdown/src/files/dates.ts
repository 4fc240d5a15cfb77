import { type Leading, MONTHS, readDate, type When } from "@blogmcp/core/dates";
import { type Fields, field, isNo, isYes, textField } from "./fields.js";

export { atInstant, dateInPath, parseDate, type When } from "@blogmcp/core/dates";

const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** The first of these keys to hold a date. Some, such as `published`, may hold a switch instead. */
export function dateField(fields: Fields, keys: string[], zone?: string, leading?: Leading): When | undefined {
  for (const key of keys) {
    const value = field(fields, key);
    const date = value === undefined || isYes(value) || isNo(value) ? undefined : readDate(value, zone, leading);
    if (date) return date;
  }
  return undefined;
}

/** The `date` key, else the date in the file's name. That also stands in for a day that does not exist and rolls over to it. */
export function dateOrNamed(fields: Fields, named: When | undefined, leading?: Leading): When | undefined {
  const [, year = 0, month = 0, day = 0] = /^(\d{4})-(\d\d?)-(\d\d?)\b/.exec(textField(fields, "date") ?? "") ?? [];
  const rolled = new Date(Date.UTC(+year, +month - 1, +day));
  if (rolled.getUTCDate() !== +day && rolled.getTime() === named?.clock.getTime()) return named;
  return dateField(fields, ["date"], undefined, leading) ?? named;
}

/** The pieces from which permalinks are made. */
export function dateParts({ clock }: When) {
  const iso = clock.toISOString();
  return {
    year: iso.slice(0, 4),
    month: iso.slice(5, 7),
    day: iso.slice(8, 10),
    hour: iso.slice(11, 13),
    minute: iso.slice(14, 16),
    second: iso.slice(17, 19),
    monthName: MONTHS[clock.getUTCMonth()] ?? "",
    weekday: clock.getUTCDay(),
    weekdayName: WEEKDAYS[clock.getUTCDay()] ?? "",
    yearDay: Math.floor((clock.getTime() - Date.UTC(clock.getUTCFullYear(), 0, 0)) / 86_400_000),
  };
}
