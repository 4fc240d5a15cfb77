import { MATH } from "@blogmcp/core/markdown";

export interface Span {
  start: number;
  end: number;
}

export type Seek = (pattern: string, from: number) => Span | undefined;

/** Finds patterns in a text. A search for something far away or absent is not repeated, which keeps a pass linear. */
export function seeker(text: string): Seek {
  const searches = new Map<string, { regex: RegExp; from: number; found?: Span }>();
  return (pattern, from) => {
    const search = searches.get(pattern) ?? { regex: new RegExp(pattern, "gm"), from: Infinity };
    searches.set(pattern, search);
    if (from < search.from || (search.found && search.found.start < from)) {
      search.from = search.regex.lastIndex = from;
      const match = search.regex.exec(text);
      search.found = match ? { start: match.index, end: search.regex.lastIndex } : undefined;
    }
    return search.found;
  };
}

/** Collects the lowered text. */
export interface Output {
  write(text: string): void;
  finish(): string;
}

/** Whether a match lies in code or in TeX. */
export type Literal = "code" | "math" | undefined;

/** Writes what stands for the syntax that starts at the match, and returns where it ends; or declines it. */
export type Handler = (match: RegExpExecArray, seek: Seek, literal: Literal) => number | undefined;

/** Comments that outlive an earlier pass. A backtick in one opens no code, which would shield what follows. */
const REMARK = String.raw`(?<remark><!--|\{::comment\}|\{%-? ?(?:comment|if false) ?-?%\})`;
const REMARK_ENDS: Record<string, string> = { "<!": "-->", "{:": String.raw`\{:/`, "{%": String.raw`\{%-? ?end` };
const CODE = String.raw`${REMARK}|(?<fence>^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(?:\x60{3,}(?![^\x60\n]*\x60)(?!\x60)|~{3,}))|(?<span>\x60+)|(?<escape>\\[\\\x60$])|(?=[$\\])(?=(?<math>${MATH})).`;
const BLOCK_END = String.raw`\n[ \t>]*(?:$|[-*+] |\d+[.)] |#+ |\||\x60{3}|~{3})`;

/** Where the code that opens at the match ends. Code that is never closed shields nothing. */
function endOfCode({ 0: opening, index, groups }: RegExpExecArray, seek: Seek): number {
  const from = index + opening.length;
  if (groups?.fence) {
    const mark = opening.slice(-1);
    const length = Math.min(opening.length - opening.indexOf(mark), 12);
    return seek(String.raw`^[ \t>]*${mark}{${length},}[ \t]*$`, from)?.end ?? from;
  }
  const closing = groups?.span && opening.length <= 6 ? seek(`(?<!\`)${opening}(?!\`)`, from) : undefined;
  return closing && closing.start < (seek(BLOCK_END, from)?.start ?? Infinity) ? closing.end : from;
}

/**
 * Reads a text once, from left to right, handing each match of `syntax` to `handle`. Whichever of a comment and a
 * piece of code opens first wins, which masking the code beforehand cannot achieve: a backtick in a comment would
 * shield the next comment. Indentation never makes code here, since templates and JSX are indented freely.
 */
export function scan(text: string, syntax: RegExp, output: Output, handle: Handler, inCodeToo = false): string {
  if (!syntax.test(text)) return text;
  const pattern = new RegExp(`${syntax.source}|${CODE}`, "gm");
  const seek = seeker(text);
  let position = 0;
  let commentEnd = 0;
  let codeEnd = 0;
  let mathEnd = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { index } = match;
    const { remark, fence, span, escape: escaped, math } = match.groups ?? {};
    if (remark ?? fence ?? span ?? escaped ?? math) {
      if (index < commentEnd || index < codeEnd) continue;
      if (remark) commentEnd = seek(REMARK_ENDS[remark.slice(0, 2)] ?? "", index + 2)?.end ?? 0;
      else if (math) mathEnd = index < mathEnd ? mathEnd : index + math.length;
      else if (inCodeToo) codeEnd = endOfCode(match, seek);
      else pattern.lastIndex = endOfCode(match, seek);
      continue;
    }
    output.write(text.slice(position, match.index));
    position = match.index;
    const end = handle(match, seek, index < codeEnd ? "code" : index < mathEnd ? "math" : undefined);
    if (end !== undefined) position = pattern.lastIndex = end;
  }
  output.write(text.slice(position));
  return output.finish();
}

export function plainOutput(): Output & { trimEnd(): void } {
  const pieces: string[] = [];
  return {
    write: (text) => void pieces.push(text),
    /** Trims the text that was written last. */
    trimEnd: () => void pieces.push(pieces.pop()?.trimEnd() ?? ""),
    finish: () => pieces.join(""),
  };
}

/** Replaces each match outside code and TeX. */
export function replaceInProse(text: string, syntax: RegExp, replace: (match: RegExpExecArray) => string): string {
  const output = plainOutput();
  return scan(text, syntax, output, (match, _seek, literal) => {
    if (literal) return undefined;
    output.write(replace(match));
    return match.index + match[0].length;
  });
}
