import type { Context } from "../profile.js";
import { attributesOf } from "./attributes.js";
import { notice } from "./render.js";
import { scan } from "./scanner.js";
import { widgetOutput } from "./widgets.js";

const DIRECTIVE =
  /(?<=^[ \t>]{0,40})(::+)(?: ?(?:([a-z][\w-]{0,50})|\{([a-z][\w-]{0,50})\}|(?=\{))(?:\[([^\n]{0,300}?)\](?=\{|[ \t]*$))?(?: ?\{([^\n{}]{0,500})\})?([^\n]*)|[ \t]*$)/m;

/** Lowers `:::tip` blocks and `::name{…}` lines, also as Pandoc, MyST and Nuxt write them. */
export function lowerDirectives(text: string, context: Context): string {
  if (!text.includes("::")) return text;
  const output = widgetOutput(context);
  const hasShortBlocks = /^[ \t]*::[ \t]*$/m.test(text);
  return scan(
    text,
    DIRECTIVE,
    output,
    ({ 0: whole, 1: colons, 2: bare, 3: braced, 4: label, 5: args, 6: rest, index }) => {
      const isBlock = colons !== "::" || hasShortBlocks;
      const named = attributesOf(args ?? "");
      const name =
        bare ??
        braced ??
        (args === undefined ? undefined : (/(?:callout-)?([\w-]*)/.exec(named.get("class") ?? "")?.[1] ?? ""));
      if (rest === undefined ? !isBlock : name === undefined || (!isBlock && (label ?? args) === undefined))
        return undefined;
      const title = label ?? rest?.trim();
      if (title) named.set("title", title);
      if (name === undefined) output.close();
      else output[isBlock ? "openPair" : "single"]({ name, named, positional: [] });
      return index + whole.length;
    },
  );
}

const INDENTED_BLOCK = /^(?:(?:!!!|\?\?\?\+?) ([\w-]+)[\w -]*?|===[!+]*)(?: +"(.*)")?[ \t]*$/;

/** Lowers MkDocs' `!!! note` and `=== "Tab"`, whose indented lines would otherwise be taken for code. */
export function lowerIndentedBlocks(text: string): string {
  if (!/^[ \t]*(?:!!!|\?\?\?\+?|===[!+]*) \S/m.test(text)) return text;
  /** The indent of the line that opened each block around the current line. */
  const open: number[] = [];
  let fence: string | undefined;
  const lines = text.split("\n").map((written) => {
    const content = written.trimStart();
    if (!content) return "";
    const spaces = written.slice(0, -content.length);
    const indent = spaces.replaceAll("\t", "    ").length;
    while (!fence && indent < (open.at(-1) ?? -4) + 4) open.pop();
    const margin = spaces.replace(new RegExp(`^(?: {1,4}|\\t){0,${open.length}}`), "");
    const [, kind, title] = (!fence && content.length < 500 && INDENTED_BLOCK.exec(content)) || [];
    if (fence) fence = content.startsWith(fence) && /^([`~])\1*\s*$/.test(content) ? undefined : fence;
    else fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(content)?.[0];
    if (!kind && !title) return margin + content;
    open.push(indent);
    return `${margin}${kind ? notice(kind, title) : `**${title}**`}\n`;
  });
  return lines.join("\n");
}
