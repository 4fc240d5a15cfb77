import { decodeHTMLStrict } from "entities/decode";
import { ATTRIBUTES } from "./elements.js";
import { MATH } from "./math.js";
import { maskCode } from "./scan.js";

const ENTITY = String.raw`&#?\w{1,32};`;
const TAG = String.raw`</?[a-zA-Z][\w-]*${ATTRIBUTES}>`;
const CODE_SPAN = String.raw`(?<!\x60)(\x60+)(?!\x60)(.*?[^\x60])\1(?!\x60)`;
const TARGET = String.raw`\((?:[^()\n]|\([^()\n]*\))*\)`;
const LITERAL = new RegExp(String.raw`${CODE_SPAN}|(${MATH})|\\([!-/:-@[-\x60{-~])|<(\w+:[^\s<>]*)>|${TAG}`, "g");
const LINK = new RegExp(String.raw`(!?)\[((?:[^[\]]|\[[^[\]]*\](?!\())*)\]${TARGET}`, "g");
const EMPHASIS = /(\*{1,3})(?![\s*])(.*?[^\s*])\1|(?<![\p{L}\p{N}_])(_{1,3})(?![\s_])(.*?[^\s_])\3(?![\p{L}\p{N}_])/gu;
const MAX_LINE = 2000;

/** What a reader sees of one line of markdown. */
export function plainText(inline: string): string {
  if (!/[`*_[<&\\]/.test(inline)) return inline;
  const literals: string[] = [];
  let text = inline.slice(0, MAX_LINE).replace(LITERAL, (_all, _ticks, code?: string, ...others: string[]) => {
    const literal = code?.replace(/^ (.*\S.*) $/, "$1") ?? others[0] ?? others[1] ?? others[2];
    return literal === undefined ? "" : `\uFDD0${literals.push(literal) - 1}\uFDD0`;
  });
  // Twice, for an image in a link and for emphasis within emphasis.
  for (let pass = 0; pass < 2; pass++) {
    text = text.replace(LINK, (_all, image, label) => (image ? "" : label)).replace(EMPHASIS, "$2$4");
  }
  return decodeHTMLStrict(text).replace(/\uFDD0(\d+)\uFDD0/g, (_all, index) => literals[index] ?? "");
}

/** Parts of prose that are taken as written: TeX, and the content of a `<code>` element. */
export const VERBATIM = `${MATH}|<code(?: [^<>]*)?>[^<]*</code>`;

const ANY_ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)#?\w{1,32};/;
const ENTITY_IN_PROSE = new RegExp(
  String.raw`(${ENTITY})|${VERBATIM}|\\.|${TAG}|\]\([^\s()]*|https?://[^\s<>&]*(?:&(?!nbsp;)[^\s<>&]*)*`,
  "g",
);

/** Decodes the entities in prose. Those for ASCII stay entities, since their characters could be read as markup. */
export function decodeEntities(markdown: string): string {
  if (!markdown.includes("&") || !ANY_ENTITY.test(markdown)) return markdown;
  let decoded = "";
  let position = 0;
  for (const { 1: entity, index } of maskCode(markdown).matchAll(ENTITY_IN_PROSE)) {
    if (!entity || !ANY_ENTITY.test(entity)) continue;
    const text = decodeHTMLStrict(entity);
    if (text === entity) continue;
    const code = text.charCodeAt(0);
    decoded += markdown.slice(position, index);
    if (code < 128 && text.length === 1) decoded += entity[1] === "#" ? entity : `&#${code};`;
    else if (text !== "\u00AD") decoded += text;
    position = index + entity.length;
  }
  return decoded + markdown.slice(position);
}
