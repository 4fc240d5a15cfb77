import { CORE_SCHEMA, loadAll, Type } from "js-yaml";
import { parse as parseToml, TomlError } from "smol-toml";

// js-yaml 4 is as lenient as the generators are; version 5 refuses lists and quotes that they accept.
// Dates stay as written, since a Date would lose the day that the author meant.
const schema = CORE_SCHEMA.extend({
  implicit: [new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (key) => key === "<<" })],
  // Exports from WordPress and Ruby carry tags such as !binary, whose values are read as they stand.
  // MkDocs's config names Python's functions by tags too.
  explicit: (["scalar", "sequence", "mapping"] as const).flatMap((kind) =>
    ["!", "tag:yaml.org,2002:python/"].map((tag) => new Type(tag, { kind, multi: true })),
  ),
});

/** Parses `yaml`, `yml`, `toml` or `json`. A repeated YAML key is an error unless `lastKeyWins`. */
export function parseData(text: string, format: string, lastKeyWins: boolean): unknown {
  // Text copied from a web page has no-break spaces, which would make `draft: true` part of some other key.
  const source = text.includes("\u00a0")
    ? text.replace(/^[\u00a0 ]+|[:=-]\u00a0|\u00a0=\s/gm, (found) => found.replaceAll("\u00a0", " "))
    : text;
  try {
    if (format === "toml") return parseToml(source, { integersAsBigInt: "asNeeded" });
    if (format === "json") return JSON.parse(source);
    return loadAll(source, null, { schema, json: lastKeyWins })[0] ?? {};
  } catch (error) {
    const place = error instanceof TomlError ? `, line ${error.line}` : "";
    throw new Error(`not valid ${format === "yml" ? "YAML" : format.toUpperCase()} (${messageOf(error)}${place})`);
  }
}

/** An error in one line. */
export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).split("\n", 1)[0] ?? "";
