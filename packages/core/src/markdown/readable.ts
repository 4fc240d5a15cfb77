import { MATH } from "./math.js";

// Turns a short piece of prepared markdown into text to show or index. It needs no parser, so browsers run it too.

const FENCED =
  /^[ \t>]*(?<fence>`{3,}(?!.*`)|~{3,}).*\n[\s\S]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?<unclosed>$(?!\n|.)))/;
const SPAN = /(?<!`)(?<ticks>`+)(?!`)(?:.|\n(?!\n))+?(?<!`)\k<ticks>(?!`)/;
/** Code blocks, code spans and TeX, whose every character is the author's. */
export const LITERAL = new RegExp(`${FENCED.source}|${SPAN.source}|${MATH}`, "gm");

// Only HTML's own names count as tags, so that `Vec<T>` in a sentence stays.
const INLINE_TAGS =
  "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|q|s|samp|small|span|strike|strong|sub|sup|time|tt|u|var|wbr";
const BLOCK_TAGS =
  "article|aside|audio|blockquote|br|button|caption|center|col|colgroup|d[dlt]|details|div|embed|figcaption|figure|footer|" +
  "h[1-6r]|header|iframe|img|input|label|li|link|main|meta|nav|object|[ou]l|p|picture|pre|r[pt]|ruby|section|source|summary|" +
  "t(?:able|body|foot|head|[dhr])|video";
const ATTRIBUTES = String.raw`(?:\s[^<>]*)?/?>`;

const MARKUP = new RegExp(
  [
    LITERAL.source,
    String.raw`!?\[(?=(?:[^[\]]|\[[^[\]]*\](?:\([^()\s]*\))?)*\]\()`,
    String.raw`\]\((?:[^()\s]|\([^()\s]*\))*(?: "[^"]*")?\)`,
    String.raw`</?(?:${INLINE_TAGS}|${BLOCK_TAGS})${ATTRIBUTES}|<(?:svg|style)\b[\s\S]*?(?:</(?:svg|style)>|$(?!\n|.))`,
    String.raw`&(?:amp|lt|gt|quot|apos|nbsp|#\d{1,6}|#x[\da-fA-F]{1,5});|\\[!-/:-@[-\x60{-~]|\[\^[\w-]+\](?!:)`,
    // Strong emphasis, but not `2**8` or `src/**/*.ts`.
    String.raw`\*(?<![\w/*]\*)\*\*?(?=[^\s*/][\s\S]{0,600}?(?<=\S)\*\*)|\*(?<=[^\s/*]\*)\*\*?(?![\w/*])`,
  ].join("|"),
  "gm",
);
const INLINE_TAG = new RegExp(`^</?(?:${INLINE_TAGS})\\b`);
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** Also indented code, whose lines must not be joined. */
const PREFORMATTED = String.raw`${LITERAL.source}|^(?<![^\n]\n)(?: {4}|\t)(?! *[-*+<]|\d+\. ).*(?:\n+(?: {4}|\t).*)*`;
const LAYOUT = new RegExp(
  [
    PREFORMATTED,
    // A rule, a table's rule, or a line of MDX that imports.
    String.raw`^(?:[ |:]*[-=*_]{2}[-=*_ |:]*|(?:\| *:?-+:? *)+\|?|import (?:.* from )?["'].*["'];?)$`,
    String.raw`^(?:[ \t>]+|#+ )+`,
  ].join("|"),
  "gm",
);
const SPACING = new RegExp(
  String.raw`${PREFORMATTED}|[^\S\n]*\n(?:[^\S\n]*\n)*(?:(?! {4}|\t)[^\S\n]*)?|[^\S\n]{2,}`,
  "gm",
);
const BLOCK_START = /^(?:[-*+|] |\d+[.)] |```|~~~|\[[!^])/;
const isLiteral = (match: string): boolean => /^[ \t>]*(?:[`$\\]|~~~)|^(?: {4}|\t)\s*[^\s>#]/.test(match);

/** The words alone: no link targets, tags, entities or escapes. Code keeps its backticks. */
export function withoutMarkup(markdown: string): string {
  return markdown.replace(MARKUP, (match) => {
    if (match[0] === "<") return INLINE_TAG.test(match) ? "" : " ";
    if (match[0] === "\\" && match.length === 2) return match.slice(1);
    if (match[0] === "&") {
      return match[1] === "#"
        ? String.fromCodePoint(Number(`0${match.slice(2, -1)}`))
        : `${ENTITIES[match.slice(1, -1)]}`;
    }
    return isLiteral(match) ? match : "";
  });
}

/** The text to show a reader: also without rules and wrapped lines, and with any open code block closed. */
export function readable(markdown: string): string {
  return withoutMarkup(markdown)
    .replace(LAYOUT, (match, fence?: string, unclosed?: string) => {
      if (unclosed !== undefined) return `${match.trimEnd()}\n${fence}`;
      return isLiteral(match) ? match : "";
    })
    .replace(SPACING, (match, _fence, _unclosed, _ticks, at: number, text: string) => {
      if (match.trim()) return match;
      const next = text.slice(at + match.length, at + match.length + 6);
      const endsBlock = /\n\s*\n/.test(match) || BLOCK_START.test(next) || /```$|~~~$/.test(text.slice(at - 3, at));
      return match.includes("\n") && endsBlock ? "\n" : " ";
    })
    .replace(/^(?:\s*\n| {1,3}(?! ))/, "")
    .trimEnd();
}

/** A pattern for a sentence's last mark. A dot after a single letter, as in "e.g.", or after a title such as "Dr." is none. */
export const SENTENCE_END = String.raw`[.!?](?<=[^.\s]{2}.)(?<!\b(?:Mrs?|Ms|Dr|Prof|St|Mt|No|Fig|Vol|Ch|vs|cf|approx|ca)\.)["”')*_]*`;
const SENTENCE_GAP = new RegExp(String.raw`\n| (?<=${SENTENCE_END} )(?=[^a-z])|(?<=[。！？])`);

/** The sentences of readable text. A line of a list or of code counts as one. */
export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_GAP).filter((sentence) => sentence.trim());
}
