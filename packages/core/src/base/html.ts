import { escapeUTF8 } from "entities/escape";

/** Mark-up that is safe to put in a page as it is. */
export interface Html {
  markup: string;
}

type Value = Html | string | number | false | undefined | Value[];

/** A template in which every value stays text, unless it came from another such template. */
export function html(literals: TemplateStringsArray, ...values: Value[]): Html {
  return { markup: literals.map((literal, i) => literal + toMarkup(values[i])).join("") };
}

function toMarkup(value: Value): string {
  if (value === undefined || value === false) return "";
  if (Array.isArray(value)) return value.map(toMarkup).join("");
  if (typeof value === "object") return value.markup;
  return escapeUTF8(String(value));
}
