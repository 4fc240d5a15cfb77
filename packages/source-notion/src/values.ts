import type { PageObjectResponse, RichTextItemResponse } from "@notionhq/client";

export type Property = PageObjectResponse["properties"][string];

/** Notion writes ids with and without hyphens. */
export const compactId = (id: string): string => id.replaceAll("-", "").toLowerCase();

/** For comparing names whatever their case, spacing and emoji. */
export const simplify = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Whether a page is published, so that its title may be shown. */
export type CanName = (pageId: string) => boolean;

/** A mention's text is the title of what it points at, which may be private. */
function joinText(parts: RichTextItemResponse[], canName: CanName): string {
  const isShown = (part: RichTextItemResponse): boolean => {
    if (part.type !== "mention") return true;
    const { mention } = part;
    return mention.type === "page" ? canName(compactId(mention.page.id)) : mention.type !== "database";
  };
  return parts.map((part) => (isShown(part) ? part.plain_text : "")).join("");
}

function rawValues(property: Property, canName: CanName): unknown[] {
  switch (property.type) {
    case "title":
      return [joinText(property.title, canName)];
    case "rich_text":
      return [joinText(property.rich_text, canName)];
    case "select":
      return [property.select?.name];
    case "status":
      return [property.status?.name];
    case "multi_select":
      return property.multi_select.map((option) => option.name);
    case "people":
      return property.people.map((person) => "name" in person && person.name);
    case "date":
      return [property.date?.start];
    case "created_time":
      return [property.created_time];
    case "checkbox":
      return [property.checkbox];
    case "number":
      return [property.number];
    case "url":
      return [property.url];
    case "formula":
      // A formula's result has the shape of a property, but for the names of two types.
      if (property.formula.type === "string") return [property.formula.string];
      if (property.formula.type === "boolean") return [property.formula.boolean];
      return rawValues(property.formula as Property, canName);
    case "rollup":
      // It may bring a mark, such as a ticked Private, from a related row.
      return property.rollup.type === "array"
        ? property.rollup.array.flatMap((item) => (item.type === "title" ? [] : rawValues(item as Property, canName)))
        : [];
    default:
      return [];
  }
}

/** A cell as text: nothing for an empty cell or an unticked box, and `"true"` for a ticked one. */
export function valuesOf(property: Property | undefined, canName: CanName = () => true): string[] {
  const values = property ? rawValues(property, canName) : [];
  return values.map((value) => (value === false ? "" : String(value ?? "").trim())).filter(Boolean);
}

/** The property's type, with a formula counted as what it gives. */
export function typeOf(property: Property): string {
  if (property.type !== "formula") return property.type;
  return property.formula.type === "boolean" ? "checkbox" : property.formula.type;
}
