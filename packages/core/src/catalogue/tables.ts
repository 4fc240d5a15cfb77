import { memoise, range } from "../base/collections.js";
import { createPacer, pauseIfMany } from "../base/pacing.js";
import type { Catalogue } from "./catalogue.js";
import { type Groups, groupsOf } from "./groups.js";
import type { Item } from "./item.js";
import { buildNameTable, keysOf } from "./names.js";
import type { Row } from "./row.js";
import { findSeries, type Series } from "./series.js";
import { findTranslations } from "./translations.js";

/** What is known of all items at once, by their numbers. A snapshot keeps each table in a file of its own. */
export interface Tables {
  columns: {
    /** As the number YYYYMMDD, or 0. */
    dates: Uint32Array;
    /** The place of the item's language in the index's list. */
    languages: Uint16Array;
    /** Equal, and above 0, for the translations of one post. */
    translations: Uint32Array;
  };
  groups: Groups;
  names: { table: Float64Array };
  /** A path is empty where it equals the slug. */
  addresses: { slugs: string[]; paths: string[] };
}

export const TABLE_NAMES = ["columns", "groups", "names", "addresses"] satisfies (keyof Tables)[];

/** The items of a blog without their text. */
export interface ItemTables {
  /** How many items there are. The first `posts` are the posts, newest first, and the rest are pages. */
  size: number;
  posts: number;
  /** The codes of the languages in use. */
  languages: string[];
  items(numbers: number[]): Promise<Item[]>;
  table<Name extends keyof Tables>(name: Name): Promise<Tables[Name]>;
}

const keysOfItem = memoise(keysOf);

/** Works out each table when it is first asked for. */
export function tablesOf(catalogue: Catalogue): ItemTables {
  const { rows } = catalogue;
  const languages = [...new Set(rows.map(({ language }) => language))];
  const series = findSeries(catalogue);
  const translations = findTranslations(rows);
  const items = withRelations(rows, series, translations);

  const builders: { [Name in keyof Tables]: () => Promise<Tables[Name]> } = {
    async columns() {
      const sets = new Uint32Array(rows.length);
      translations.forEach((numbers, i) => {
        for (const number of numbers) sets[number] = i + 1;
      });
      const places = new Map(languages.map((code, i) => [code, i]));
      return {
        dates: new Uint32Array(items.map(({ date }) => dayNumber(date))),
        languages: new Uint16Array(rows.map(({ language }) => places.get(language) ?? 0)),
        translations: sets,
      };
    },
    groups: async () => groupsOf(rows, series),
    async names() {
      const pace = createPacer();
      const keys: number[][] = [];
      for (const { item } of rows) if (keys.push(keysOfItem(item)) % 256 === 0) await pace();
      return { table: buildNameTable(keys) };
    },
    addresses: async () => ({
      slugs: items.map(({ slug }) => slug),
      paths: rows.map(({ item, path }) => (path === item.slug.toLowerCase() ? "" : `/${path}`)),
    }),
  };
  const built: { [Name in keyof Tables]?: Promise<Tables[Name]> } = {};

  return {
    size: rows.length,
    posts: items.findLastIndex(({ kind }) => kind === "post") + 1,
    languages,
    items: async (numbers) => numbers.map((number) => items[number] as Item),
    table(name) {
      built[name] ??= Promise.resolve(pauseIfMany(rows.length)).then<unknown>(
        builders[name],
      ) as (typeof built)[typeof name];
      return built[name] as Promise<Tables[typeof name]>;
    },
  };
}

/** 20260305, for `2026-03-05`. */
export function dayNumber(date = ""): number {
  return Number(date.slice(0, 4) + date.slice(5, 7) + date.slice(8, 10));
}

function withRelations(rows: Row[], series: Series[], translations: number[][]): Item[] {
  const items = rows.map(({ item }) => item);
  function link(number = -1): Pick<Item, "slug" | "title"> | undefined {
    const item = items[number];
    return item && { slug: item.slug, title: item.title };
  }
  for (const { slug, title, members } of series) {
    members.forEach((number, i) => {
      const place = {
        slug,
        title,
        position: i + 1,
        total: members.length,
        previous: link(members[i - 1]),
        next: link(members[i + 1]),
      };
      items[number] = { ...(items[number] as Item), place };
    });
  }
  for (const numbers of translations) {
    const all = numbers
      .map((number) => rows[number] as Row)
      .map(({ language, item }) => ({ language, slug: item.slug }));
    numbers.forEach((number, i) => {
      items[number] = { ...(items[number] as Item), translations: all.toSpliced(i, 1).slice(0, 40) };
    });
  }
  return items;
}

/** Every item, in the order of their numbers. */
export async function allItems({ size, items }: Pick<ItemTables, "size" | "items">): Promise<Item[]> {
  const pace = createPacer();
  const all: Item[] = [];
  for (let start = 0; start < size; start += 2048) {
    all.push(...(await items(range(start, Math.min(size, start + 2048)))));
    await pace();
  }
  return all;
}
