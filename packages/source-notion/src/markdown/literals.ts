import { codeSpan } from "@blogmcp/core/markdown";

export interface Literals {
  /** Replaces code and equations with marks that no later step changes. */
  setAside(markdown: string): string;
  /** A mark for this text, which may have several lines. */
  mark(text: string): string;
  /** Changes the text behind each mark. */
  edit(marked: string, change: (text: string) => string): string;
  /** Puts the text back, with each further line inside the same quote or list item as its first. */
  restore(marked: string): string;
}

const MARK = /\0(\d+)\0/g;
const LITERAL = new RegExp(
  [
    // A block must close at its own indent. If it never does, it is prose, and is cleaned as such.
    /^(?<indent>[ \t]*)(?<open>(?<fence>`{3,}|~{3,}|\$\$)[^`$\n]*)\n(?<lines>(?:[^\n]*\n)*?)\k<indent>\k<fence>[ \t]*$/,
    /\\./,
    /<code>(?<code>.*?)<\/code>/,
    /\$`(?<tex>[^`\n]+)`\$|<equation>(?<block>(?:[^<]|<(?!\/?equation>))*)<\/equation>/,
    /(?<!`)(?<ticks>`+)(?!`).*?[^`\n]\k<ticks>(?!`)/,
    // An inline equation, unless two prices merely surround a tag or a link.
    /\$(?:(?!<\/|\/>|\]\(|:\/\/)[^$\n])+\$(?!\d)/,
    // A backtick or dollar in a tag or a link's target opens nothing.
    /(?<tag><[a-z][^<>\n]*>|\]\([^\s()]*\))/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gm",
);
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

export const decodeEntities = (text: string): string => text.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);

const codeOf = (tagged: string): string =>
  decodeEntities(tagged.replace(/<br ?\/?>/g, " ").replace(/\\([\\*~`$[\]<>{}|^_&])/g, "$1"));

/** A nested block's lines are not always indented along with its fences. */
function outdent(code: string, indent: string): string {
  const lines = code.split("\n");
  if (!lines.every((line) => !line.trim() || line.startsWith(indent))) return code;
  return lines.map((line) => line.slice(indent.length)).join("\n");
}

export function createLiterals(): Literals {
  const texts: string[] = [];
  const mark = (text: string): string => `\0${texts.push(text) - 1}\0`;
  const textOf = (index: string): string => texts[Number(index)] ?? "";

  return {
    mark,
    setAside: (markdown) =>
      markdown.replace(/\0|\r(?=\n)/g, "").replace(LITERAL, (match: string, ...rest) => {
        const { indent, open, fence, lines, code, tex, block, tag } = rest.at(-1);
        if (fence) return indent + mark(`${open}\n${outdent(lines, indent)}${fence}`);
        if (code !== undefined) return mark(codeSpan(codeOf(code)));
        if (tex !== undefined) return mark(`$${tex.trim()}$`);
        if (block !== undefined) return mark(`$$\n${block.trim().replace(/\n\s+/g, "\n")}\n$$`);
        return tag || match[0] === "\\" ? match : mark(match);
      }),
    edit: (marked, change) => marked.replace(MARK, (_, index) => mark(change(textOf(index)))),
    restore: (marked) =>
      marked
        .split("\n")
        .map((line) => {
          if (!line.includes("\0")) return line;
          const margin = /^(?:[ >]|- |\d+\. )*/.exec(line)?.[0].replace(/[^>]/g, " ");
          const lineBreak = /^#+ /.test(line) ? " " : `\n${margin}`;
          return line.replace(MARK, (_, index) => textOf(index).replaceAll("\n", lineBreak));
        })
        .join("\n"),
  };
}
