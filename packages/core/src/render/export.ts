import type { BlogIndex } from "../indexing/blog-index.js";
import type { Document } from "../markdown/document.js";
import { FOOTER_BYTES, renderWhole } from "./article.js";
import { BUDGET, byteLength, pageEnd } from "./budget.js";
import { endPage, fingerprint, makeCursor, positionsOf, readCursor } from "./cursor.js";

const SEPARATOR = "\n\n---\n\n";
/** Edge hosts allow a request only so many reads. */
const MAX_ENTRIES = 40;
/** An entry does not start at the very foot of a page. */
const MIN_ROOM = 2048;

/** One page of the markdown of every post and page. */
export async function exportPage(index: BlogIndex, cursor?: string): Promise<string> {
  let [number = 0, offset = 0] = positionsOf(cursor);
  let document: Document | undefined;
  async function textOf(at: number): Promise<string> {
    const [item] = await index.items(at >= 0 && at < index.size ? [at] : []);
    document = item && (await index.document(item));
    return item && document ? renderWhole(item, document) : "";
  }
  // A source with no revisions gives no warning of an edit, so an offset is tied to the very text that it is in.
  const scope = (): string => index.listVersion + (offset > 0 && document ? fingerprint(document) : "");

  let text = await textOf(number);
  readCursor(cursor, scope());

  const pieces: string[] = [];
  const last = Math.min(index.size, number + Math.min(MAX_ENTRIES, 2 * index.readLimit)) - 1;
  for (let room = BUDGET - FOOTER_BYTES; ; text = await textOf(number)) {
    const end = pageEnd(text, offset, room);
    const piece = text.slice(offset, end);
    if (piece) pieces.push(piece);
    room -= byteLength(piece) + SEPARATOR.length;
    [number, offset] = end < text.length ? [number, end] : [number + 1, 0];
    if (offset > 0 || number > last || room < MIN_ROOM) break;
  }
  const next = number < index.size ? { call: "export_all", cursor: makeCursor(scope(), number, offset) } : undefined;
  return endPage(pieces.join(SEPARATOR).trimEnd() || "Nothing is published here.", next);
}
