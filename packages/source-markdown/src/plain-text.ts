import { decodeHTMLStrict } from "entities/decode";

/** Longer than any title or description that is served. */
const MAX_LENGTH = 2000;
const CODE = /(`+[^`]+`+)/;
const IMAGE_OR_ID = /!\[[^[\]]*\]\([^()]*\)|<img\s[^<>]*>|\{#[^{}]*\}/gi;
const LINK = /\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g;
const EMPHASIS = /(?<![\w*])(\*{1,3})(?=[^\s*])([^*]*[^\s*])\1(?![\w*])/g;
const TAG = /<\/?([a-z][a-z\d]*)(?:\s[^<>]*)?\/?>/gi;
const BLOCK = /^(br|p|div|li|h\d|tr|td|blockquote)$/i;

/**
 * A title or a description without markup or entities. A tag that never closes is the subject and not markup,
 * as in "Vec<T>" or "The <dialog> element".
 */
export function plainText(written: string): string {
  const text = written.slice(0, MAX_LENGTH);
  if (!/[<&`*[{]|\s\s|[^\S ]/.test(text)) return text;
  const lowerCase = text.toLowerCase();
  const untag = (tag: string, name: string): string => {
    if (!/^br$/i.test(name) && !lowerCase.includes(`</${name.toLowerCase()}>`)) return tag;
    return BLOCK.test(name) ? " " : "";
  };
  const prose = (part: string): string => decodeHTMLStrict(part.replace(TAG, untag).replace(EMPHASIS, "$2"));
  return text
    .replace(/<!--.*?(-->|$)/gs, "")
    .replace(IMAGE_OR_ID, "")
    .replace(LINK, (link, label: string, at: number, all: string) => (/[\w\]]/.test(all[at - 1] ?? "") ? link : label))
    .split(CODE)
    .map((part, i) => (i % 2 ? part.replaceAll("`", "") : prose(part)))
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}
