import { HTML_BLOCK_NAME } from "./blocks.js";
import { type Element, readElements } from "./elements.js";
import { maskCode } from "./scan.js";

const UNSEEN = /^(?:!--|script|style|template|noembed|noframes|datalist)$/;
const HIDING_STYLE =
  /(?<![\w-])(?:display["']?\s*:\s*["']?none|(?:content-)?visibility["']?\s*:\s*["']?(?:hidden|collapse)|(?:left|top)["']?\s*:\s*["']?-\d{4,}px)/i;
const FADING_STYLE = /(?<![\w-])(?:opacity|font-?size)["']?\s*:\s*["']?0(?:px|r?em|%)?(?![\w.])/i;
const HIDING_CLASS = /(?:^|\s)(?:(?:!|(?:is|u|uk|tw|w3)-)?(?:hidden|hide)|d(?:isplay)?-none|invisible)(?!\S)/;
const SHOWN_ON_WIDE_SCREENS = /(?:^|\s)(?:(?:sm|md|lg|2?xl):|d-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)/;
const TAB_PANEL = /(?:^|\s)(?:tab-?(?:pane|panel|content|item)|tabs?__panel|tabbed-block)(?!\S)/i;

const isOptOut = (name: string, attributes: Element["attributes"]): boolean =>
  name === "llm-exclude" || attributes.has("data-blogmcp-ignore");

/** Whether an inline style or a usual class hides an element. A style may be written as CSS or as JSX's object. */
export const isStyledAway = (style = "", classes = ""): boolean =>
  (style !== "" && HIDING_STYLE.test(style)) ||
  (classes !== "" && HIDING_CLASS.test(classes) && !SHOWN_ON_WIDE_SCREENS.test(classes));

/** Whether a tag hides its content from readers or keeps it from assistants. A tab that is not selected does neither. */
export function hidesContent(name: string, attributes: Element["attributes"]): boolean {
  if (isOptOut(name, attributes)) return true;
  if (attributes.size === 0) return false;
  const classes = attributes.get("class") ?? attributes.get("classname") ?? "";
  if (attributes.get("role") === "tabpanel" || TAB_PANEL.test(classes)) return false;
  return (
    !/^(?:until-found|\{false\})$/.test(attributes.get("hidden") ?? "{false}") ||
    attributes.get("aria-hidden") === "true" ||
    (name === "input" && attributes.get("type") === "hidden") ||
    // Only where an author wrote it: a built page starts like this and fades in.
    FADING_STYLE.test(attributes.get("style") ?? "") ||
    isStyledAway(attributes.get("style"), classes)
  );
}

/** A script that the page shows as a formula or a gist. */
export const isShownScript = ({ name, attributes, isClosed }: Element): boolean =>
  name === "script" &&
  isClosed &&
  (/^math\/tex/.test(attributes.get("type") ?? "") ||
    /^https:\/\/gist\.github\.com\//.test(attributes.get("src") ?? ""));

/** Where the passage that an element hides ends, or `undefined` if it hides none. */
function endOfUnseen(element: Element, markdown: string, endOfParagraph: (from: number) => number): number | undefined {
  const { name, attributes, start, innerStart, end } = element;
  const isMarked = hidesContent(name, attributes);
  if (!isMarked && (!UNSEEN.test(name) || isShownScript(element))) return undefined;
  if (element.isClosed) return end;

  const isInSentence = /[^\s>*+-][ \t]*$/.test(markdown.slice(Math.max(0, start - 40), start));
  // As in "a <template> tag", or "write <!-- to open a comment".
  const isMention = name === "!--" || (attributes.size === 0 && /[ ,.;:)`]/.test(markdown.charAt(innerStart)));
  if (!isMarked) return isInSentence && isMention ? undefined : markdown.length;
  if (isOptOut(name, attributes)) return /^(?:p|li|t[dhr]|d[dt])$/.test(name) ? end : markdown.length;
  const endsWithParagraph = name === "p" || (isInSentence && !HTML_BLOCK_NAME.test(name));
  return endsWithParagraph ? Math.min(end, endOfParagraph(innerStart)) : end;
}

/** The text without those of its elements that are unseen. */
export function withoutUnseen(markdown: string, elements: Element[]): string {
  let kept = "";
  let position = 0;
  const blankLine = /(?<=\S)[ \t]*\n[ \t]*\n|$/g;
  let blankAt = -1;
  const endOfParagraph = (from: number): number => {
    blankLine.lastIndex = from + 1;
    if (blankAt <= from) blankAt = blankLine.exec(markdown)?.index ?? markdown.length;
    return blankAt;
  };
  for (const element of elements) {
    // One that opens in a removed passage may reach beyond it.
    if (element.end <= position) continue;
    const end = endOfUnseen(element, markdown, endOfParagraph);
    if (end === undefined) continue;
    kept += markdown.slice(position, element.start);
    position = Math.max(position, end);
  }
  return position === 0 ? markdown : kept + markdown.slice(position);
}

/**
 * Removes what a browser would not show (comments, scripts, templates, hidden elements) and what the author keeps
 * from assistants (`<llm-exclude>`, `data-blogmcp-ignore`). Code is untouched. Lines must end in `\n`.
 */
export function removeUnseen(markdown: string): string {
  return /<[a-z!]/i.test(markdown) ? withoutUnseen(markdown, readElements(markdown, maskCode(markdown))) : markdown;
}
