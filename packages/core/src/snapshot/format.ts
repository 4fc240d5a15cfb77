import type { Document, Passages } from "../markdown/document.js";
import type { Postings } from "../search/postings.js";
import type { Entry, SiteInfo } from "../source/contract.js";
import { pack, unpack } from "./container.js";

/** The one file with a fixed name. It is written last, and names all the others. */
export const CATALOGUE_FILE = "catalogue.bin";

export interface Manifest {
  site: SiteInfo;
  /** In the index's order, with absolute URLs. An entry's revision names its body file. */
  entries: Entry[];
  /** The languages that were indexed with a stemmer. */
  stemmed: string[];
}

export function bodyFile(entry: Entry): string {
  return `bodies/${entry.revision}.bin`;
}

export function packCatalogue(manifest: Manifest, { terms, offsets, lists }: Postings): Uint8Array {
  return pack([JSON.stringify(manifest), terms, offsets, lists]);
}

export function unpackCatalogue(file: Uint8Array): Manifest & { postings: Postings } {
  const { text, array } = unpack(file, CATALOGUE_FILE);
  return {
    ...JSON.parse(text()),
    postings: { terms: array(Float64Array), offsets: array(Uint32Array), lists: array(Uint8Array) },
  };
}

export function packBody({ text, sections, passages }: Document): Uint8Array {
  const { starts, firstMarks, marks } = passages as Passages;
  return pack([text, JSON.stringify(sections), starts, firstMarks, marks]);
}

export function unpackBody(file: Uint8Array, name: string): Document {
  const { text, array } = unpack(file, name);
  return {
    text: text(),
    sections: JSON.parse(text()),
    // Copied, so that the file's bytes are not kept beside the decoded text.
    passages: {
      starts: array(Uint32Array).slice(),
      firstMarks: array(Uint32Array).slice(),
      marks: array(Uint16Array).slice(),
    },
  };
}
