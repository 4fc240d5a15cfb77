import * as z from "zod";
import type { Item } from "../content/item.js";
import type { Document } from "../markdown/document.js";
import { FOOTER_BYTES, renderWhole } from "../render/article.js";
import { BUDGET, byteLength, pageEnd } from "../render/budget.js";
import { endPage, fingerprint, makeCursor, positionsOf, readCursor } from "../render/cursor.js";
import { cursorSchema } from "./read.js";
import { defineTool } from "./tool.js";

const SEPARATOR = "\n\n---\n\n";
/** Edge hosts allow a request only so many reads. */
const MAX_ENTRIES = 40;
/** An entry does not start at the very foot of a page. */
const MIN_ROOM = 2048;

export const exportAll = defineTool({
  name: "export_all",
  title: "Export everything",
  describe: (site) =>
    `Read every post and page of ${site} as markdown, in pages of 32 KB. It is large: to answer a question, use search_content.`,
  input: z.object({ cursor: cursorSchema }),
  async run({ cursor }, library) {
    const catalogue = await library.catalogue();
    const { items, listVersion } = catalogue;
    let [index = 0, offset = 0] = positionsOf(cursor);
    let document: Document | undefined;
    async function textOf(item: Item | undefined): Promise<string> {
      document = item && (await library.document(catalogue, item));
      return item && document ? renderWhole(item, document) : "";
    }
    // A source with no revisions gives no warning of an edit, so an offset is tied to the very text that it is in.
    const scope = (): string => listVersion + (offset > 0 && document ? fingerprint(document) : "");

    let text = await textOf(items[index]);
    readCursor(cursor, scope());

    const pieces: string[] = [];
    const last = Math.min(items.length, index + MAX_ENTRIES) - 1;
    for (let room = BUDGET - FOOTER_BYTES; ; text = await textOf(items[index])) {
      const end = pageEnd(text, offset, room);
      const piece = text.slice(offset, end);
      if (piece) pieces.push(piece);
      room -= byteLength(piece) + SEPARATOR.length;
      [index, offset] = end < text.length ? [index, end] : [index + 1, 0];
      if (offset > 0 || index > last || room < MIN_ROOM) break;
    }
    const next = index < items.length ? { call: "export_all", cursor: makeCursor(scope(), index, offset) } : undefined;
    return { value: endPage(pieces.join(SEPARATOR).trimEnd() || "Nothing is published here.", next) };
  },
});
