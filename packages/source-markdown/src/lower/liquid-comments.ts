import { plainOutput, type Seek, scan } from "./scanner.js";

/** Stands for `{` in text that later passes must take literally. */
export const LITERAL_BRACE = "\uFDD0";

export const tagPattern = (names: string): string => String.raw`\{%-?\s{0,99}(${names})\s{0,99}-?%\}`;

/** Where the block that is open at `from` ends, counting the blocks of its kind inside it. */
export function endOfBlock(text: string, name: string, from: number, seek: Seek): number {
  let end = from;
  for (let depth = 1; depth > 0;) {
    const tag = seek(String.raw`\{%-?\s{0,99}(end)?${name}\b`, end);
    if (!tag) return text.length;
    depth += text.slice(tag.start, tag.end).includes("end") ? -1 : 1;
    end = tag.end;
  }
  return seek("%\\}", end)?.end ?? text.length;
}

/** The first pass: shields `raw` blocks, and removes comments, `if false` among them. Liquid does so in code too. */
export function settleRaw(text: string, inCodeToo: boolean): string {
  const output = plainOutput();
  const syntax = new RegExp(
    String.raw`${tagPattern("raw|verbatim")}|\{%-?\s{0,99}(?:(comment\b|if(?= false\s{0,9}-?%))|#)`,
  );
  return scan(
    text,
    syntax,
    output,
    ({ 0: opening, 1: raw, 2: comment, index }, seek) => {
      const from = index + opening.length;
      if (comment) {
        const end = endOfBlock(text, comment, from, seek);
        const hasBranch = comment === "if" && (seek(String.raw`\{%-?\s{0,99}el`, from)?.start ?? end) < end;
        return hasBranch ? undefined : end;
      }
      const closing = seek(raw ? tagPattern(`end${raw}`) : "%\\}", from);
      if (raw && closing) output.write(text.slice(from, closing.start).replaceAll("{", LITERAL_BRACE));
      return closing?.end;
    },
    inCodeToo,
  );
}

/** For text that may not be a template at all. */
export const lowerLiquidComments = (text: string): string => settleRaw(text, false).replaceAll(LITERAL_BRACE, "{");
