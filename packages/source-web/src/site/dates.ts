import { entryDate, findDate, type Leading, readDate } from "@blogmcp/core/dates";

/** A page in plain "en" does not say what 01/02/2024 means. */
const leadingIn = (language = ""): Leading | undefined =>
  /^en-us$/i.test(language) ? "month" : /^(en)?$/i.test(language) ? undefined : "day";

/**
 * The first of a page's candidates that is a date, in the form of `Entry.date`. Themes print much that is none, such
 * as "Invalid Date", and that is passed over. A day that does not exist is the owner's to correct, and is the `fault`.
 */
export function firstDate(candidates: (string | undefined)[], language?: string): { date?: string; fault?: string } {
  const leading = leadingIn(language);
  for (const text of candidates) {
    try {
      const when = (/^\d{4}-\d\d-\d|^\d{8}/.test(text ?? "") ? readDate : findDate)(text ?? "", undefined, leading);
      if (when) return { date: entryDate(when) };
    } catch (error) {
      const { message } = error as Error;
      if (message.includes("does not exist")) return { fault: message };
    }
  }
  return {};
}
