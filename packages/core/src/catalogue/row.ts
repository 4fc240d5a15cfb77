import { looseName, pathBelow } from "../base/addresses.js";
import { hash } from "../base/hash.js";
import type { Entry } from "../source/contract.js";
import { describeIssues, ENTRY_FIELDS, entrySchema } from "../source/entry-schema.js";
import { type Item, languageOf, type Site, toItem } from "./item.js";
import { type Numbering, numberInTitle } from "./numbering.js";

/** A checked entry, with all that can be worked out from it alone. It is kept for as long as the entry is unchanged. */
export interface Row {
  item: Item;
  /** The source's own object, to hand back to it. */
  entry: Entry;
  /** A copy of the entry's fields, since a source may change its object in place. */
  fields: Entry;
  /** Differs whenever the entry does. */
  hash: number;
  language: string;
  /** Its URL below the site's base, as a lower-case slug. */
  path: string;
  numbering?: Numbering;
}

/** Throws if the entry cannot be served. `earlier` is the row that its URL had in the last list. */
export function toRow(entry: Entry, site: Site, earlier?: Row): Row {
  if (earlier && ENTRY_FIELDS.every((name) => isSameValue(entry[name], earlier.fields[name]))) {
    return earlier.entry === entry ? earlier : { ...earlier, entry };
  }
  const { data: fields, error } = entrySchema.safeParse(entry);
  if (error) throw new Error(describeIssues(error));
  const item = toItem(fields, site);
  const language = languageOf(item, site);
  return {
    item,
    entry,
    fields,
    hash: hash(language + JSON.stringify(item)),
    language,
    path: looseName(pathBelow(site.url, item.url)),
    numbering: numberInTitle(item.title),
  };
}

function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((value, i) => value === b[i]);
  return typeof a === "object" && JSON.stringify(a) === JSON.stringify(b);
}
