import type { Item, Site } from "../catalogue/item.js";
import type { Tables } from "../catalogue/tables.js";
import type { Lengths } from "../indexing/blog-index.js";
import type { Document, Passages, Section } from "../markdown/document.js";
import { ID_RANGE } from "../words/ids.js";
import { type Parts, pack } from "./container.js";

/** The one file with a fixed name. It holds the manifest, is written last, and leads to all the others. */
export const CATALOGUE_FILE = "catalogue.bin";

/** The tables that a snapshot keeps, each in one file. */
export interface StoredTables extends Tables {
  lengths: Lengths;
  /** The low 32 bits of every term's id, ascending, so that trying the spellings of a typo takes one file. */
  dictionary: { fingerprints: Uint32Array };
}

/** A reader ignores fields that it does not know, so later releases can add some. */
export interface Manifest {
  site: Site;
  size: number;
  posts: number;
  languages: string[];
  /** Those of `languages` that were indexed with a stemmer. */
  stemmed: string[];
  /** Differs whenever an entry or its body does. */
  version: string;
  builtAt: number;
  /** When the first entry expires. */
  validUntil?: number;
  /** A digest of the `exclude` that it was built with. */
  excluded: string;
  tables: Record<keyof StoredTables, string>;
  /** The files of cards, with `cardsPerFile` in each. */
  cards: string[];
  cardsPerFile: number;
  /** The files of terms, each for an equal range of ids. */
  terms: string[];
}

/** An item as it is stored. Its `revision` names its body's file. */
export interface Card extends Item {
  opening?: string;
}

export const partFile = (name: string): string => `parts/${name}.bin`;
export const bodyFile = (revision = ""): string => `bodies/${revision}.bin`;

/** Which of `count` files holds a term. */
export function termFileNumber(id: number, count: number): number {
  return Math.floor((id / ID_RANGE) * count);
}

const ARRAY_TYPES = { Uint8Array, Uint16Array, Uint32Array, Float64Array };
type ArrayType = keyof typeof ARRAY_TYPES;

/** Packs an object's typed arrays as parts of their own, after JSON that names them and holds its other fields. */
export function packRecord(record: object): Uint8Array {
  const fields = Object.entries(record);
  const arrays = fields.filter(([, value]) => ArrayBuffer.isView(value));
  const head = {
    ...Object.fromEntries(fields.filter((field) => !arrays.includes(field))),
    arrays: arrays.map(([name, array]) => [name, array[Symbol.toStringTag]]),
  };
  return pack([JSON.stringify(head), ...arrays.map(([, array]) => array)]);
}

export function unpackRecord<T>({ text, array }: Parts): T {
  const { arrays, ...record } = JSON.parse(text());
  for (const [name, type] of arrays as [string, ArrayType][]) record[name] = array<unknown>(ARRAY_TYPES[type]);
  return record;
}

/** One line of JSON for each card, so that a reader parses only those that it needs. */
export function packCards(cards: Card[]): Uint8Array {
  return pack([cards.map((card) => JSON.stringify(card)).join("\n")]);
}

type SectionRow = [id: string, title: string, level: number, start: number, end: number];

export function packBody({ text, sections }: Document, { starts, fences, firstMarks, marks }: Passages): Uint8Array {
  const rows = sections.map(({ id, title, level, start, end }): SectionRow => [id, title, level, start, end]);
  return pack([text, JSON.stringify(rows), starts, fences, firstMarks, marks]);
}

export function unpackBody({ format, text, array }: Parts): Document {
  if (format === 1) return { text: text(), sections: JSON.parse(text()) };
  return {
    text: text(),
    sections: (JSON.parse(text()) as SectionRow[]).map(
      ([id, title, level, start, end]): Section => ({ id, title, level, start, end }),
    ),
    // Copied, so that the file's bytes are not kept beside the decoded text.
    passages: {
      starts: array(Uint32Array).slice(),
      fences: array(Uint32Array).slice(),
      firstMarks: array(Uint32Array).slice(),
      marks: array(Uint16Array).slice(),
    },
  };
}
