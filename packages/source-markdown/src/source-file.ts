import { statSync } from "node:fs";
import type { Entry } from "@blogmcp/core";
import { DATE_KEYS, type Refusal } from "./check-file.js";
import { describe } from "./describe.js";
import { asDocument } from "./files/as-document.js";
import { dateField, dateInPath } from "./files/dates.js";
import { type Document, parseDocument } from "./files/front-matter.js";
import { below } from "./files/paths.js";
import { readText } from "./files/read.js";
import type { MarkdownOptions } from "./options.js";
import type { FileRecord } from "./records.js";
import { scheduleOf } from "./schedule.js";
import type { Outcome, Survey } from "./survey.js";

/** A content file with its verdict. It is the same object for as long as neither changes. */
export interface SourceFile {
  /** Below the folder, with `/` between names. */
  path: string;
  /** In milliseconds since the epoch. */
  modifiedAt: number;
  /** If it is listed. It may still have a `publishAt` in the future, or an `expiresAt` in the past. */
  entry?: Entry;
  hidden?: Pick<Refusal, "reason" | "cause" | "isMarked" | "isPost">;
  /** What its own front matter says, for a file with no entry. */
  metadata(): Partial<Entry>;
  /** The body as written, read from the disk now. It is the whole file if the front matter is broken. */
  text(): string;
}

function readDocument(file: string): Document {
  let body = "";
  try {
    body = asDocument(file, readText(file, "lenient").text);
    return parseDocument(body, { lastKeyWins: true, tabs: true });
  } catch {
    return { fields: {}, body };
  }
}

const known = new WeakMap<FileRecord, SourceFile>();

export function toSourceFile({ folder, scope }: Survey, { series }: MarkdownOptions, outcome: Outcome): SourceFile {
  const { record, entry, refusal } = outcome;
  const before = known.get(record);
  if (before && before.entry === entry && before.hidden?.reason === refusal?.reason) return before;
  // A link that leads out of the folder has no real path, and is never read.
  const read = (): Document =>
    record.realPath ? readDocument(`${folder.root}/${record.realPath}`) : { fields: {}, body: "" };
  const file: SourceFile = {
    path: below(record.path, scope),
    modifiedAt: statSync(`${folder.root}/${record.realPath}`, { throwIfNoEntry: false })?.mtimeMs ?? 0,
    entry,
    hidden: refusal,
    metadata() {
      try {
        const { fields } = read();
        const date = dateField(fields, DATE_KEYS, undefined, "month") ?? dateInPath(record.path);
        return {
          ...describe({ fields, date }, typeof series === "string" ? series : undefined),
          ...scheduleOf({ fields, date }),
        };
      } catch {
        return {};
      }
    },
    text: () => read().body,
  };
  known.set(record, file);
  return file;
}
