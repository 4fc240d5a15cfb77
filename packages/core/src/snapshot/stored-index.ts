import { lowerBound } from "../base/collections.js";
import type { Site } from "../catalogue/item.js";
import type { BlogIndex, TermIndex } from "../indexing/blog-index.js";
import { readPostings, type TermTable } from "../indexing/term-table.js";
import { type Analyser, type LoadAnalyser, verbatim } from "../words/analyser.js";
import type { Parts } from "./container.js";
import type { SnapshotFiles } from "./files.js";
import {
  bodyFile,
  type Card,
  type Manifest,
  partFile,
  type StoredTables,
  termFileNumber,
  unpackBody,
  unpackRecord,
} from "./format.js";

const NEWLINE = 10;
const decoder = new TextDecoder();

/** One build of a snapshot. */
export interface StoredBuild {
  manifest: Manifest;
  files: SnapshotFiles;
  readLimit: number;
  publishedAt?: string;
}

/** Each card is its bytes until it is first needed. */
function unpackCards({ array }: Parts): (Uint8Array | Card)[] {
  const bytes = array(Uint8Array);
  const lines: Uint8Array[] = [];
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start);
    lines.push(bytes.subarray(start, end < 0 ? undefined : end));
  }
  return lines;
}

/** Gets each distinct file once, all at the same time. */
async function getAll<T extends object>(
  files: SnapshotFiles,
  names: (string | undefined)[],
  decode: (parts: Parts) => T,
): Promise<T[]> {
  const started = new Map<string, Promise<T>>();
  return Promise.all(
    names.map((name = "") => {
      if (!started.has(name)) started.set(name, files.get(partFile(name), decode));
      return started.get(name) as Promise<T>;
    }),
  );
}

export async function readCards({ manifest, files }: StoredBuild, numbers: number[]): Promise<Card[]> {
  const { cards, cardsPerFile } = manifest;
  const names = numbers.map((number) => cards[Math.floor(number / cardsPerFile)]);
  return (await getAll(files, names, unpackCards)).map((lines, i) => {
    const at = (numbers[i] as number) % cardsPerFile;
    const line = lines[at];
    if (line instanceof Uint8Array) lines[at] = JSON.parse(decoder.decode(line));
    return lines[at] as Card;
  });
}

export function readTable<Name extends keyof StoredTables>(
  { manifest, files }: StoredBuild,
  name: Name,
): Promise<StoredTables[Name]> {
  return files.get(partFile(manifest.tables[name]), unpackRecord<StoredTables[Name]>);
}

/** The table that holds each of these ids. */
export function readTermTables({ manifest, files }: StoredBuild, ids: number[]): Promise<TermTable[]> {
  const names = ids.map((id) => manifest.terms[termFileNumber(id, manifest.terms.length)]);
  return getAll(files, names, unpackRecord<TermTable>);
}

/** `numbers` renumbers the items, and -1 drops one. */
export function storedTerms(build: StoredBuild, numbers?: Int32Array): TermIndex {
  return {
    lengths: () => readTable(build, "lengths"),
    async postings(ids) {
      const tables = await readTermTables(build, ids);
      return ids.map((id, i) => readPostings(tables[i] as TermTable, id, { numbers: [], uses: [] }, numbers));
    },
    async mayHave(ids) {
      const { fingerprints } = await readTable(build, "dictionary");
      return ids.filter((id) => fingerprints[lowerBound(fingerprints, id >>> 0)] === id >>> 0);
    },
  };
}

/** A snapshot must be searched with the stemmers that indexed it. */
export async function storedAnalyser(
  { stemmed }: Manifest,
  code: string,
  loadAnalyser: LoadAnalyser,
): Promise<Analyser> {
  if (!stemmed.includes(code)) return verbatim;
  const analyser = await loadAnalyser(code);
  if (analyser.stems) return analyser;
  throw new Error(
    `The snapshot was indexed with a stemmer of your own for "${code}". Pass the same \`languages\` here.`,
  );
}

/** Uses a snapshot in place. Opening it does no work for each entry, and a call reads only the files that it needs. */
export function openStoredIndex(
  build: StoredBuild,
  site: Site,
  loadAnalyser: LoadAnalyser,
  onError: (error: unknown) => void,
): BlogIndex {
  const { manifest, files, readLimit, publishedAt } = build;
  const { size, posts, languages, version, builtAt } = manifest;
  const terms = storedTerms(build);
  return {
    site,
    size,
    posts,
    languages,
    listVersion: version,
    version,
    updated: builtAt,
    readLimit,
    publishedAt,
    items: (numbers) => readCards(build, numbers),
    table: (name) => readTable(build, name),
    document: async ({ revision, expiresAt = Number.POSITIVE_INFINITY }) =>
      expiresAt > Date.now() ? files.get(bodyFile(revision), unpackBody) : undefined,
    opening: async (item) => (item as Card).opening,
    analysers: () => Promise.all(languages.map((code) => storedAnalyser(manifest, code, loadAnalyser))),
    terms: async () => terms,
    onError,
  };
}
