import { LITERAL_BRACE, tagPattern } from "./liquid-comments.js";
import { CODE, TEX } from "./render.js";
import { type Literal, plainOutput, type Seek, scan } from "./scanner.js";

const FROM_NUNJUCKS: Record<string, string> = { elif: "elsif", elseif: "elsif", endset: "endcapture" };

export interface Tag {
  /** Empty for `{{ … }}`. */
  name: string;
  args: string;
  source: string;
  end: number;
}

function readTag(text: string, start: number, seek: Seek): Tag | undefined {
  const isOutput = text[start + 1] === "{";
  const closing = seek(isOutput ? "\\}\\}" : "%\\}", start + 2);
  if (!closing || closing.end - start > 20_000) return undefined;
  const inside = text.slice(start + 2, closing.start).replace(/^-|-$/g, "");
  const [, written = "", args = inside] = isOutput ? [] : (/^\s*([\w-]+)(.*)$/s.exec(inside) ?? []);
  if (!isOutput && !written) return undefined;
  const name = written === "set" ? (args.includes("=") ? "assign" : "set") : (FROM_NUNJUCKS[written] ?? written);
  return { name, args: args.trim(), source: text.slice(start, closing.end), end: closing.end };
}

/** Hands each tag to `handle`, with whether it stands in code, be that a fence or a tag such as `highlight`. */
export function eachTag(
  text: string,
  runsInCode: boolean,
  handle: (tag: Tag, start: number, seek: Seek, literal: Literal) => [string, number],
): string {
  const output = plainOutput();
  let verbatim = { end: -1, literal: undefined as Literal };
  return scan(
    text,
    /\{[{%]/,
    output,
    ({ index }, seek, place) => {
      const tag = readTag(text, index, seek);
      const literal = index > verbatim.end ? place : index < verbatim.end ? verbatim.literal : undefined;
      if (!tag || (literal === "code" && !runsInCode)) {
        output.write(LITERAL_BRACE);
        return index + 1;
      }
      if (!literal && (CODE.test(tag.name) || TEX.test(tag.name))) {
        const end = seek(tagPattern(`end${tag.name}`), tag.end)?.start ?? -1;
        verbatim = { end, literal: CODE.test(tag.name) ? "code" : "math" };
      }
      const [written, end] = handle(tag, index, seek, literal);
      // A dash in a tag takes the space beside it, unless the tag is a sample that stays.
      const isRun = !written.startsWith(LITERAL_BRACE);
      if (isRun && text[index + 2] === "-") output.trimEnd();
      output.write(written);
      return isRun && text[end - 3] === "-" ? (seek(String.raw`\S`, end)?.start ?? text.length) : end;
    },
    true,
  );
}
