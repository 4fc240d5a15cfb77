import { EXPIRY_KEYS, LIKELY_EXPIRY_KEYS, LIKELY_PUBLISH_KEYS, PUBLISH_KEYS } from "@blogmcp/core/marks";
import type { PageObjectResponse as Row } from "@notionhq/client";
import { type CanName, simplify, typeOf, valuesOf } from "./values.js";

const TEXT = ["rich_text", "string", "select"];
const CHOICE = ["select", "status", "multi_select"];

/** For each field, the types of column that can fill it and their usual names, likeliest first. */
const USUAL = {
  slug: { types: [...TEXT, "url"], names: ["slug"] },
  date: {
    types: ["date", "created_time"],
    names: ["publishdate", "publisheddate", "publicationdate", "publishedat", "publishedon", "published", "date"],
  },
  description: { types: TEXT, names: ["summary", "excerpt", "description"] },
  tags: { types: CHOICE, names: ["tags", "tag"] },
  category: { types: CHOICE, names: ["category", "categories"] },
  authors: { types: [...TEXT, "people", "multi_select"], names: ["authors", "author"] },
  series: { types: TEXT, names: ["series"] },
  position: { types: ["number"], names: ["part", "seriesorder", "order"] },
  featured: { types: ["checkbox"], names: ["featured", "pinned"] },
  language: { types: TEXT, names: ["language", "lang"] },
  difficulty: { types: TEXT, names: ["difficulty"] },
  kind: { types: CHOICE, names: ["type"] },
};
const TEMPLATE_KINDS = ["post", "page", "paper", "notice", "menu", "submenu", "config"];
const OTHER_SETTINGS = ["published", "password", "ignore"];

type Field = keyof typeof USUAL;

/** The name of the column for each field, or `false` to use none. */
export type Columns = { [field in Field]?: string | false } & {
  /** The checkbox, select or status column that marks a row as published. */
  published?: string;
  /** A row with anything in this column is hidden. */
  password?: string;
  /** Columns that hide no row, whatever their names seem to say. */
  ignore?: string[];
};

/** What each column of one database is for. */
export interface Layout {
  fields: { [field in Field | "title"]?: string };
  /** Each of these must say that the row is published. */
  gates: string[];
  /** Each of these must be empty. */
  vetoes: string[];
  /** The other columns that may keep a row from assistants, such as Draft or AI. */
  marks: string[];
  /** The date columns before which, and after which, a row is not out. */
  starts: string[];
  ends: string[];
  template?: "NotionNext" | "astro-notion-blog";
}

export function cell(row: Row, layout: Layout, field: keyof Layout["fields"], canName?: CanName): string[] {
  const column = layout.fields[field];
  return column ? valuesOf(row.properties[column], canName) : [];
}

/** Every row has every column, so the rows tell the layout with no further call. */
export function findLayout(rows: Row[], chosen: Columns): Layout {
  const all = Object.entries(rows[0]?.properties ?? {}).map(([name, value]) => ({ name, type: typeOf(value) }));
  const matching = (names: string[], types?: string[]): string[] =>
    names
      .flatMap((usual) => all.filter(({ name, type }) => simplify(name) === usual && (types?.includes(type) ?? true)))
      .map(({ name }) => name);
  const listed = all.map(({ name }) => JSON.stringify(name)).join(", ");

  for (const [field, names] of Object.entries(chosen)) {
    if (!Object.hasOwn(USUAL, field) && !OTHER_SETTINGS.includes(field)) {
      const settings = [...OTHER_SETTINGS, ...Object.keys(USUAL)].join(", ");
      throw new Error(`columns.${field} is not a setting; use ${settings}.`);
    }
    const missing = [names].flat().find((name) => name && !all.some((column) => column.name === name));
    if (missing) {
      throw new Error(`The Notion database has no column "${missing}"; set columns.${field} to one of ${listed}.`);
    }
  }

  const gates = chosen.published
    ? [chosen.published]
    : [...matching(["published", "publish", "public"], ["checkbox", ...CHOICE]), ...matching(["status"], CHOICE)];
  if (gates.length === 0) {
    throw new Error(
      `No Notion column marks rows as published, so none is served; add a "Published" checkbox, or set columns.published to one of ${listed}.`,
    );
  }

  const fields: Layout["fields"] = { title: all.find(({ type }) => type === "title")?.name };
  for (const field of Object.keys(USUAL) as Field[]) {
    fields[field] = (chosen[field] ?? matching(USUAL[field].names, USUAL[field].types)[0]) || undefined;
  }
  // Outside the blog templates, "Type" is just a label.
  const kinds = rows.flatMap((row) => valuesOf(row.properties[fields.kind ?? ""]));
  if (!chosen.kind && !kinds.some((kind) => TEMPLATE_KINDS.includes(simplify(kind)))) fields.kind = undefined;

  const counts = (name: string): boolean => !chosen.ignore?.includes(name);
  const vetoes = matching(["archived"], ["checkbox"]).filter(counts);
  if (chosen.password) vetoes.push(chosen.password);
  // An owner who names the gate has said that Status is not it.
  const spokenFor = [...gates, ...Object.values(fields), ...(chosen.published ? matching(["status"]) : [])];
  const marks = all.map(({ name }) => name).filter((name) => counts(name) && !spokenFor.includes(name));

  const has = (...names: string[]): boolean => names.every((name) => matching([name]).length > 0);
  const dates = (...names: string[][]): string[] => matching(names.flat(), ["date"]).filter(counts);
  const [starts, ends] = [dates(PUBLISH_KEYS, LIKELY_PUBLISH_KEYS), dates(EXPIRY_KEYS, LIKELY_EXPIRY_KEYS)];
  // An owner who names the date's column, or turns it off, has said which one counts.
  const layout = { fields, gates, vetoes, marks, starts: chosen.date === undefined ? starts : [], ends };
  if (has("type", "status", "category", "password")) return { ...layout, template: "NotionNext" };
  return has("published", "featuredimage", "rank") ? { ...layout, template: "astro-notion-blog" } : layout;
}
