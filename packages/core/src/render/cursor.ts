import { memoise } from "../base/collections.js";
import { ReaderError } from "../base/errors.js";
import { digest } from "../base/hash.js";
import type { Document } from "../markdown/document.js";

/** Stands for a body in a scope. It is worked out once, so that a page of a long post costs no more than any other. */
export const fingerprint = memoise((document: Document) => digest(document.text));

/** A cursor holds positions, sealed with `scope`: whatever must be unchanged for them to mean the same place. */
export function makeCursor(scope: string, ...positions: number[]): string {
  const place = positions.map((position) => position.toString(36)).join(".");
  return `${place}-${digest(`${place} ${scope}`)}`;
}

/** The positions that a cursor claims, before anything vouches for them. */
export function positionsOf(cursor = "0"): number[] {
  return (cursor.split("-")[0] ?? "").split(".").map((position) => Number.parseInt(position, 36));
}

export function readCursor(cursor: string | undefined, scope: string): number[] {
  const positions = positionsOf(cursor);
  if (cursor !== undefined && (positions.some(Number.isNaN) || cursor !== makeCursor(scope, ...positions))) {
    throw new ReaderError(
      "That cursor is not valid: the content has changed, or the other arguments have. Start again without a cursor.",
    );
  }
  return positions;
}

/** Ends a page of markdown with the way to the next one, or makes sure that it does not seem to. */
export function endPage(text: string, next?: { call: string; cursor: string }): string {
  if (next) return `${text}\n\n[More: call ${next.call} with cursor="${next.cursor}"]`;
  return text.includes('cursor="', text.lastIndexOf("\n")) ? `${text}\n\n[End]` : text;
}
