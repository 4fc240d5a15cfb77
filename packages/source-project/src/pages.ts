import { unescape as decodePath } from "node:querystring";
import type { HtmlEntry } from "@blogmcp/source-web";
import { addressOf, targetsIn } from "./links.js";
import { pathOf } from "./output.js";
import { labelsOf, nameOf, partsOf, phraseOf, phrasesOf, runSetOf, wordsOf } from "./words.js";

/** A built page, in the form in which it is compared with source files. */
export interface BuiltPage {
  address: string;
  /** The addresses on the site that it links to. */
  targets: string[];
  name: number;
  title: number;
  titleParts: number[];
  body: Int32Array;
  /** Each paragraph, heading and link as a whole. */
  phrases: Int32Array;
  /** The runs of its title, its description and its first paragraph, and each of them as a whole. */
  labels: Int32Array;
}

/** A paragraph, heading, list item or the like: the HTML between two tags that break the line. */
export interface Block {
  start: number;
  end: number;
  words: number[];
  /** Its words as a whole and in parts, and those of each link in it. */
  phrases: number[];
}

// The HTML was written by a serialiser, so its text has no `<`, and each attribute's value is in double quotes.
const TAG = /<(?:"[^"]*"|[^">])*>/g;
const BREAK =
  /<\/?(?:p|div|h[1-6]|li|[uod]l|d[td]|t[dhr]|table|pre|blockquote|section|article|aside|header|footer|fig\w+|details|summary)(?=[\s>])(?:"[^"]*"|[^">])*>|$/g;
const POINTER = /^\W*(?:next|prev(?:ious)?|newer|older|latest|draft)\b|[←→«»]/i;

export const wordsInHtml = (html: string): number[] => wordsOf(html.replace(TAG, " "));

export function blocksOf(html: string): Block[] {
  const blocks: Block[] = [];
  let start = 0;
  for (const { 0: tag, index: end } of html.matchAll(BREAK)) {
    const inner = html.slice(start, end);
    const text = inner.length > 1 ? inner.replace(TAG, " ") : inner.trim();
    const words = text ? wordsOf(text) : [];
    if (words.length > 0) {
      const links = inner.includes("<a ")
        ? inner.split(/(?=<a )/).flatMap((part) => (part.startsWith("<a ") ? part.split("</a>", 1) : []))
        : [];
      const labels = links.map((link) => link.replace(TAG, " "));
      const phrases = [...phrasesOf(text, words), ...labels.map((label) => phraseOf(wordsOf(label)))];
      // Only a pointer's, since a part of any other link may be a hidden file's title by chance.
      const pointers = labels.filter((label) => POINTER.test(label));
      blocks.push({ start, end, words, phrases: [...phrases, ...pointers.flatMap((label) => partsOf(label))] });
    }
    start = end + tag.length;
  }
  return blocks;
}

export function builtPageOf(entry: HtmlEntry): BuiltPage {
  const { url, title, description = "", html } = entry;
  const blocks = blocksOf(html);
  const words: number[] = [];
  for (const block of blocks) for (const word of block.words) words.push(word);
  return {
    address: addressOf(url),
    targets: targetsIn(entry),
    name: nameOf(decodePath(pathOf(url))),
    title: phraseOf(wordsOf(title)),
    titleParts: partsOf(title),
    body: runSetOf(words),
    phrases: Int32Array.from(blocks.flatMap(({ phrases }) => phrases)),
    labels: labelsOf([wordsOf(title), wordsOf(description), blocks[0]?.words ?? []]),
  };
}
