import { splice } from "./code.js";

// As with code, only the value itself is replaced, so that the file keeps its comments and its form.

export interface TomlString {
  table: string;
  key: string;
  /** As written, without its quotes. */
  text: string;
  /** Where the text ends, but for any white space before its closing quotes. */
  end: number;
}

const TABLE_OR_STRING = /^[ \t]*(?:\[+([^\]\n]+)\]|([\w.-]+)[ \t]*=[ \t]*("""|'''|"|')((?:\\.|[^\\])*?)\3)/gms;

/** Each `key = "text"` of a file. */
export function tomlStrings(file: string): TomlString[] {
  let table = "";
  return [...file.matchAll(TABLE_OR_STRING)].flatMap(({ 0: all, 1: header, 2: key, 3: quote, 4: text = "", index }) => {
    if (header) table = header.trim();
    if (!key || !quote) return [];
    return [{ table, key, text, end: index + all.length - quote.length - (text.length - text.trimEnd().length) }];
  });
}

/** `added` must need no escaping. */
export function appendToStrings(file: string, strings: TomlString[], added: string): string {
  return strings.reduceRight((text, { end }) => splice(text, end, end, added), file);
}
