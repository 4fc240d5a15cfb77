import { hiddenByFields } from "@blogmcp/core/marks";
import type { PageObjectResponse as Row } from "@notionhq/client";
import { cell, type Layout } from "./columns.js";
import { scheduleOf } from "./schedule.js";
import { simplify, typeOf, valuesOf } from "./values.js";

function reasonFromGates(row: Row, { gates, vetoes }: Layout, publishedValues: string[]): string | undefined {
  const saysPublished = (value: string): boolean =>
    value === "true" || publishedValues.some((wanted) => (simplify(wanted) || wanted) === (simplify(value) || value));
  for (const gate of gates) {
    const values = valuesOf(row.properties[gate]);
    if (values.length === 0) return `${gate} is not set`;
    if (!values.every(saysPublished)) return `${gate} is ${values.join(", ")}`;
  }
  const veto = vetoes.find((column) => valuesOf(row.properties[column]).length > 0);
  return veto && `${veto} is set`;
}

/** Columns are judged by what their names mean, as front matter is. */
function reasonFromMarks(row: Row, { marks }: Layout): string | undefined {
  const fields = marks.flatMap((name): [string, unknown][] => {
    const property = row.properties[name];
    const values = valuesOf(property);
    // A column's name often starts with an emoji.
    const key = name.replace(/^[^\p{L}]+/u, "");
    if (property && typeOf(property) === "checkbox") return [[key, values.length > 0]];
    return values.length > 0 ? [[key, values.length === 1 ? values[0] : values]] : [];
  });
  return hiddenByFields(Object.fromEntries(fields));
}

/** The templates' sites show no such row, whatever its status. */
function reasonFromFields(row: Row, layout: Layout): string | undefined {
  const { fields, template } = layout;
  const [kind = ""] = cell(row, layout, "kind");
  if (fields.kind && !["post", "page"].includes(simplify(kind))) return `${fields.kind} is neither Post nor Page`;
  const [slug = ""] = cell(row, layout, "slug");
  if (fields.slug && !slug && template !== "NotionNext") return `${fields.slug} is empty`;
  if (/^(https?:|mailto:|#)/i.test(slug)) return `${fields.slug} is a link to somewhere else`;
  const lacksDate = fields.date && template === "astro-notion-blog" && cell(row, layout, "date").length === 0;
  return lacksDate ? `${fields.date} is empty` : undefined;
}

/** Why a row is not published, even once its date has come. */
export function reasonToHide(
  row: Row,
  layout: Layout,
  publishedValues = ["Published", "Public"],
): { reason: string; unreadable?: true } | undefined {
  if (row.in_trash || row.is_archived) return { reason: "in the trash or archived" };
  const reason =
    reasonFromGates(row, layout, publishedValues) ?? reasonFromMarks(row, layout) ?? reasonFromFields(row, layout);
  if (reason) return { reason };
  try {
    scheduleOf(row, layout);
    return undefined;
  } catch (error) {
    return { reason: (error as Error).message, unreadable: true };
  }
}
