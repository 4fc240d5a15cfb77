import { decodeHTMLStrict } from "entities/decode";
import { hyphenate, withoutAccents } from "./slugs.js";

/** Gives a heading's id from its plain text and its markdown. */
type Anchor = (heading: string, markdown?: string) => string;

const same = (text: string): string => text;

/** A heading without its markup. `typeset` is the generator's own pass over the text outside code. */
function textOf(markdown: string, typeset: (prose: string) => string, keepsAlt = false): string {
  const prose = (part: string): string =>
    typeset(
      part
        .replace(/<\/?[a-z][^<>]*>/gi, "")
        .replace(/(?<![\p{L}\d_\\])(_{1,3})(?=\S)(.{1,200}?)\1(?![\p{L}\d_])/gu, "$2")
        .replace(/(?<!\\)(\*{1,3}|~~)(?=\S)(.{1,200}?)\1/g, "$2"),
    ).replace(/\\([^\w\s]|_)/g, "$1");
  return markdown
    .slice(0, 1000)
    .replace(/!\[([^[\]]*)\]\([^()]*\)/g, keepsAlt ? "$1" : "")
    .replace(/\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, "$1")
    .split(/(`+[^`]+`+)/)
    .map((part, i) => (i % 2 ? part.replaceAll("`", "") : prose(part)))
    .join("");
}

const dashes = (text: string): string => text.replaceAll("---", "—").replaceAll("--", "–").replaceAll("...", "…");

const quotes = (text: string): string =>
  text
    .replace(/(?<=^|[-—/([{"\s])'/g, "‘")
    .replaceAll("'", "’")
    .replace(/(?<=^|[-—/([{‘\s])"/g, "“")
    .replaceAll('"', "”");

/** `style` is Goldmark's `autoHeadingIDType`. */
export const hugoAnchor =
  (style: string | undefined, hasTypographer: boolean): Anchor =>
  (heading, markdown = heading) => {
    const text = textOf(markdown, (prose) => decodeHTMLStrict(hasTypographer ? dashes(prose) : prose), true)
      .trim()
      .replaceAll("İ", "i")
      .toLowerCase();
    if (style === "blackfriday") return hyphenate(text, /[^\p{L}\p{N}]+/gu) || "heading";
    const kept =
      style === "github-ascii" ? withoutAccents(text).replace(/[^\w -]/g, "") : text.replace(/[^\p{L}\p{Nd}_ -]/gu, "");
    return kept.replaceAll(" ", "-") || "heading";
  };

/** `input` is kramdown's parser, which is GFM unless the config says otherwise. */
export const jekyllAnchor =
  (input = "GFM"): Anchor =>
  (heading, markdown = heading) => {
    if (/^kramdown$/i.test(input)) {
      return (
        markdown
          .replace(/^[^a-z]+|[^a-z\d -]/gi, "")
          .replaceAll(" ", "-")
          .toLowerCase() || "section"
      );
    }
    return textOf(markdown, (prose) => decodeHTMLStrict(dashes(prose).replace(/<< | >>/g, "")))
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{Nd}\p{Pc}\t -]/gu, "")
      .replace(/[\t ]/g, "-");
  };

export const hexoSlug = (text: string): string =>
  hyphenate(withoutAccents(text), /[\s~`!@#$%^&*()\-_+=[\]{}|\\;:"'<>,.?/]+/g);

/** As hexo-renderer-marked makes them. `letterCase` is 1 for lower case and 2 for upper. */
export const hexoAnchor =
  (hasSmartypants: boolean, letterCase: unknown): Anchor =>
  (heading, markdown = heading) => {
    // It decodes only the entities of HTML's own signs, and then drops what looks like a tag, even in code.
    const text = textOf(markdown, hasSmartypants ? (prose) => quotes(dashes(prose)) : same)
      .replace(/&(amp|lt|gt|quot|#39);/g, (entity) => decodeHTMLStrict(entity))
      .replace(/<[^\s<>][^<>]*>/g, "");
    const id = hexoSlug(text);
    return letterCase === 1 ? id.toLowerCase() : letterCase === 2 ? id.toUpperCase() : id;
  };
