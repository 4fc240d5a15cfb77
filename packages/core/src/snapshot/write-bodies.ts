import { digest } from "../base/hash.js";
import { createPacer, mapPaced } from "../base/pacing.js";
import { VERSION } from "../base/version.js";
import type { Row } from "../catalogue/row.js";
import { prepareBody, readBody } from "../indexing/documents.js";
import { extractTerms } from "../indexing/extract.js";
import { createSegmentBuilder, SEGMENT_SIZE } from "../indexing/segments.js";
import { openingSentence } from "../markdown/passages.js";
import type { ContentSource } from "../source/contract.js";
import type { LoadAnalyser } from "../words/analyser.js";
import { bodyFile, packBody } from "./format.js";
import type { BuildSegment, StoredBody } from "./previous-build.js";

export interface BodyWriter {
  source: ContentSource;
  loadAnalyser: LoadAnalyser;
  findPrevious(revision: string): Promise<StoredBody | undefined>;
  write(name: string, bytes: Uint8Array): void | Promise<void>;
  onRead(): void;
}

/** What a source makes of this heading shows which rule it has for headings' ids. */
const SAMPLE_HEADING = "1. Über_all: C++ & “you” -- v2.0?";

/**
 * Stores each row's body, except those that the source has withdrawn. Every body is read, since only the source knows
 * what a change to its settings hides. One that reads as it did in the last build is not indexed or written again.
 */
export async function writeBodies(
  rows: Row[],
  { source, loadAnalyser, findPrevious, write, onRead }: BodyWriter,
): Promise<Map<string, StoredBody>> {
  const bodies = new Map<string, StoredBody>();
  const pace = createPacer();

  for (let start = 0; start < rows.length; start += SEGMENT_SIZE) {
    const builder = createSegmentBuilder(SEGMENT_SIZE);
    const { bodies: bodyLengths, titles } = builder.segment;
    const segment: BuildSegment = { bodies: bodyLengths, titles, tables: [] };

    async function store(row: Row): Promise<void> {
      const markdown = await readBody(source, row);
      onRead();
      if (markdown === undefined) return;
      const analyser = await loadAnalyser(row.language);
      const rules = [
        VERSION,
        row.language,
        analyser.idOf("gardens"),
        analyser.stems,
        source.anchor?.(SAMPLE_HEADING, SAMPLE_HEADING, row.entry),
      ];
      const revision = digest(JSON.stringify([rules, { ...row.item, revision: undefined }]) + digest(markdown));
      let body = await findPrevious(revision);
      if (!body) {
        const document = await prepareBody(source, row, markdown);
        const terms = extractTerms(row.item, document, analyser);
        const opening = row.item.description ? undefined : openingSentence(document);
        body = { revision, opening, slot: { segment, number: builder.add(terms).number } };
        await write(bodyFile(revision), packBody(document, terms.passages));
      }
      bodies.set(row.item.slug, body);
    }

    await mapPaced(rows.slice(start, start + SEGMENT_SIZE), store, pace);
    builder.finish();
    segment.tables.push(builder.segment.table);
  }
  return bodies;
}
