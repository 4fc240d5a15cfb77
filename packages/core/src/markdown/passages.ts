import { oneLine } from "../base/text.js";
import type { Document, Passages, Section } from "./document.js";
import { readable, SENTENCE_END, sentencesOf } from "./readable.js";

/** A passage ends at the first paragraph, sentence or word that takes it past this many visible characters. */
const SIZE_AT = { paragraph: 380, sentence: 600, word: 1100 };
/** The end of a section is not cut off as a passage of its own if it is shorter than this. */
const MIN_REST = 120;
/** The most that link targets and tags may add to a passage. */
const MAX_UNSEEN = 2500;
/** A character of Chinese, Japanese or Korean says about as much as this many letters. */
const DENSE_SCRIPT = { pattern: /[\u3040-\u9fff\uac00-\ud7af]{4}/, weight: 2.5 };

// Line breaks and sentence ends. Link targets, tags and code spans are matched too, so that none is cut.
const BOUNDARY = new RegExp(
  String.raw`\n(?:[ \t>]*\n)*|${SENTENCE_END}(?: +|(?=\n))(?![a-z]|\n[a-z])|[。！？]|\]\([^\s)\]]{1,2000}\)|<[a-z][^<>]{0,2000}>|\x60[^\x60\n]{1,200}\x60`,
  "g",
);
const FENCE = /[ \t>]*(`{3,}(?!.*`)|~{3,})/y;
const LIST_ITEM_OR_ROW = /[ \t>]*(?:[-*+] |\d+[.)] |\||<(?:tr|li|p)\b)/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where each passage starts, and which of them start inside a code block. */
export function splitPassages({ text, sections }: Document): Pick<Passages, "starts" | "fences"> {
  const starts: number[] = [];
  const fences: number[] = [];
  const weight = DENSE_SCRIPT.pattern.test(text) ? DENSE_SCRIPT.weight : 1;

  function split(from: number, to: number): void {
    const body = text.slice(from, to);
    let fence: { at: number; marker: string } | undefined;
    let start = 0;
    let unseen = 0;
    let lastLine = -1;

    function cut(at: number): void {
      starts.push(from + at);
      fences.push(fence ? from + fence.at + 1 : 0);
      start = at;
      unseen = 0;
    }
    const sizeAt = (at: number): number => (at - start - unseen) * weight;
    function cutLongRun(end: number): void {
      while (sizeAt(end) > SIZE_AT.word + MIN_REST) {
        const limit = start + unseen + Math.floor(SIZE_AT.word / weight);
        const space = body.slice(limit - MIN_REST, limit).search(/\s\S*$/);
        const isInsidePair = /[\udc00-\udfff]/.test(body[limit] ?? "");
        cut(space >= 0 ? limit - MIN_REST + space + 1 : limit + Number(isInsidePair));
      }
    }
    function startLine(at: number, followsBlank: boolean, followsColon: boolean): void {
      const marker = matchAt(FENCE, body, at)?.[1];
      const closes = fence && marker?.startsWith(fence.marker);
      // A code block or a list stays with the sentence that leads to it.
      const isParagraph = followsBlank && !fence && !marker && !followsColon;
      const size = sizeAt(at);
      const isFirstOfCode = fence?.at === lastLine;
      lastLine = at;
      if (size >= SIZE_AT.paragraph && !closes && !isFirstOfCode && body.length - at >= MIN_REST) {
        const isBlock = followsBlank || fence || marker || matchAt(LIST_ITEM_OR_ROW, body, at);
        if (isParagraph || (isBlock && size >= SIZE_AT.sentence)) cut(at);
      }
      if (closes) fence = undefined;
      else if (marker) fence ??= { at, marker };
    }

    cut(0);
    startLine(0, false, false);
    for (let found = matchAt(BOUNDARY, body, 0); found; found = BOUNDARY.exec(body)) {
      const [token] = found;
      const end = found.index + token.length;
      cutLongRun(found.index);
      if (token[0] === "\n") startLine(end, token.length > 1, body[found.index - 1] === ":");
      else if (fence && token[0] === "<") BOUNDARY.lastIndex = found.index + 1;
      else if (fence || token[0] === "`") continue;
      else if (token[0] === "]" || token[0] === "<") unseen = Math.min(unseen + token.length, MAX_UNSEEN);
      else if (sizeAt(end) >= SIZE_AT.sentence && body.length - end >= MIN_REST) cut(end);
    }
    cutLongRun(body.length);
  }

  for (const section of sections) {
    if (section.level > 0) {
      starts.push(section.start);
      fences.push(0);
    }
    const from = bodyStart(text, section);
    if (from < section.end) split(from, section.end);
  }
  return { starts: Uint32Array.from(starts), fences: Uint32Array.from(fences) };
}

/** Where a section's text begins, after its heading. */
function bodyStart(text: string, { level, start, end }: Section): number {
  if (level === 0) return start;
  let at = text.indexOf("\n", start);
  while (text[at] === "\n") at += 1;
  return at < 0 ? end : at;
}

/** One passage as markdown. One that begins inside a code block gets the block's opening line. */
export function passageAt(
  text: string,
  { starts, fences }: Pick<Passages, "starts" | "fences">,
  number: number,
): string {
  const fence = fences[number];
  const opening = fence ? `${/.*/.exec(text.slice(fence - 1, fence + 100))?.[0]}\n` : "";
  return opening + text.slice(starts[number], starts[number + 1]);
}

/** The first sentence of prose, which stands in for a missing description. */
export function openingSentence({ text }: Document): string {
  const paragraphs = text.slice(0, 3000).split(/```[\s\S]*?(?:```|$)|\n\n/);
  let opening = "";
  for (const paragraph of paragraphs) {
    if (/^\s*(?:#|\||\[?!\[|$)/.test(paragraph)) continue;
    for (const sentence of sentencesOf(readable(paragraph))) {
      // A greeting alone says nothing of the post.
      opening += ` ${sentence}`;
      if (opening.length > 40) return oneLine(opening, 200);
    }
  }
  return opening.trim();
}
