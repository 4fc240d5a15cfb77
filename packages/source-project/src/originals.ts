import type { Entry } from "@blogmcp/core";
import { isNamedAsDraft, type SourceFile } from "@blogmcp/source-markdown";
import { addressOf } from "./links.js";
import { labelsOf, nameOf, phraseOf, runSetOf, wordsOf } from "./words.js";

/** A source file, in the form in which it is compared with pages. It holds none of the file's text. */
export interface Original {
  file: SourceFile;
  details: Partial<Entry>;
  name: number;
  isDraftByName: boolean;
  /** Where its generator's rules would put it, if it is listed. */
  address?: string;
  /** From its front matter and from its opening heading. */
  titles: number[];
  body: Int32Array;
  /** The runs of its title and its description, and each of them as a whole. */
  labels: Int32Array;
  /** The runs of the passages that it keeps from assistants. Some builds drop the tags that say so. */
  withheld: Int32Array;
}

/** What a page does not show of its source: addresses of links and images, tags, and the numbers of a list. */
const MARKUP = /!\[[^[\]]*(?=\])|\]\([^()\s]*(?: "[^"\n]*")?\)|<\/?[a-z][^<>]*>|^[ \t>]*\d+[.)] |^[ \t]*```.*/gim;
const HEADING = /^[#=] +(.+)|^(.+)\n(?:={3,}|#{3,})$/m;
/** In front matter that cannot be read, or in the header of Org or Nikola. */
const TITLE_LINE = /^(?:#\+|\.\. )?title *[:=](.+)/im;
const OPT_OUT = /<(llm-exclude)>|<([a-z][\w-]*)\s[^<>]*?\bdata-blogmcp-ignore\b[^<>]*>/gi;
const CODE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))|`[^`\n]+`/gm;

const wordsIn = (markdown: string): number[] => wordsOf(markdown.replace(MARKUP, " "));

/** A body's own text, and the passages in it that are marked to be left out. */
function splitWithheld(body: string): { text: string; passages: string[] } {
  if (!/llm-exclude|data-blogmcp-ignore/i.test(body)) return { text: body, passages: [] };
  const prose = body.replace(CODE, (code) => " ".repeat(code.length));
  const passages: string[] = [];
  let [text, end] = ["", 0];
  for (const { 0: tag, 1: own, 2: other, index } of prose.matchAll(OPT_OUT)) {
    const closing = index < end || /^img$/i.test(other ?? "") || tag.endsWith("/>") ? "" : `</${own ?? other}>`;
    if (!closing) continue;
    text += body.slice(end, index);
    end = prose.indexOf(closing, index) + 1 || body.length + 1;
    passages.push(body.slice(index, --end));
  }
  return { text: text + body.slice(end), passages };
}

const labelsIn = (texts: (string | undefined)[]): Int32Array => labelsOf(texts.map((text) => wordsIn(text ?? "")));

const known = new WeakMap<SourceFile, Original>();

export function originalOf(file: SourceFile): Original {
  let original = known.get(file);
  if (original) return original;
  const details = file.entry ?? file.metadata();
  const { text, passages } = splitWithheld(file.text());
  const [, hashed, underlined] = HEADING.exec(text.slice(0, 500)) ?? [];
  const titles = [details.title ?? TITLE_LINE.exec(text.slice(0, 500))?.[1], hashed ?? underlined];
  original = {
    file,
    details,
    name: nameOf(file.path),
    address: file.entry && addressOf(file.entry.url),
    isDraftByName: isNamedAsDraft(file.path),
    titles: titles.flatMap((title) => phraseOf(wordsIn(title ?? "")) || []),
    body: runSetOf(wordsIn(text)),
    labels: labelsIn([...titles, details.description]),
    withheld: labelsIn(passages.flatMap((passage) => passage.split(/\n\s*\n/))),
  };
  known.set(file, original);
  return original;
}

/** Why the file is not to be served at this time, if it is not. A format that only the build can read is no reason. */
export function hiddenBecause({ file: { hidden }, details }: Original, now: number): string | undefined {
  const { publishAt = 0, expiresAt = Infinity } = details;
  if (hidden && hidden.cause !== "format") return hidden.reason;
  if (publishAt > now) return `scheduled for ${new Date(publishAt).toISOString()}`;
  return expiresAt <= now ? `expired at ${new Date(expiresAt).toISOString()}` : undefined;
}

/**
 * - `open`: nothing keeps it back.
 * - `secret`: its author does, or it cannot be read well enough to tell.
 * - `aside`: it is no page, by its name or its place. It may well be part of one, or a copy.
 */
export type Standing = "open" | "secret" | "aside";

export function standingOf(original: Original, now: number): Standing {
  if (!hiddenBecause(original, now)) return "open";
  const { hidden } = original.file;
  return hidden?.cause !== "withheld" || hidden.isMarked || original.isDraftByName ? "secret" : "aside";
}

/** Tells whether the file itself has a page's paragraph or label, word for word. The file is read only if that is asked. */
export function isWritten({ file }: Original): (words: number[]) => boolean {
  let text: string | undefined;
  return (words) => {
    text ??= `,${wordsIn(splitWithheld(file.text()).text)},`;
    return words.length > 0 && text.includes(`,${words},`);
  };
}
