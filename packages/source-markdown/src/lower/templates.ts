import { removeUnseen } from "@blogmcp/core/markdown";
import type { Widget } from "./widget.js";

/** What can be told from a shortcode's template without running it. */
export interface Template {
  /** It never shows its children, or only in a preview, which makes it a way to write comments. */
  hidesChildren: boolean;
  /** It takes content from other pages, files or data. */
  fetches: boolean;
  /** Its output, if all it does is print its arguments, its children and the site's settings. */
  render(widget: Widget, children?: string): string | undefined;
  /** The widget without the named arguments that the template ignores. */
  used(widget: Widget): Widget;
}

/** Gives what one expression of a template prints, if that is known. */
export type Print = (expression: string, widget: Widget) => string | undefined;

const ONLY_IN_PREVIEW =
  /\b(?:IsServer|IsDevelopment|BuildDrafts)\b|\bnot \(?hugo\.IsProduction|"development"|config\.mode *== *.serve/;
const FETCHES = /\b(?:range|partial|readFile|getJSON|getCSV|GetPage|Data|resources|load_data|get_page|get_section)\b/;
const COMMENT = /\{\{-? *\/\*.*?\*\/ *-?\}\}|\{#.*?#\}/gs;
const ACTION = /\{\{-?(.*?)-?\}\}/gs;
const HARMLESS_FILTER =
  /\| *(?:markdownify|markdown(?:\([^()]*\))?|safe\w*|\$?\.Page\.RenderString|chomp|trim)(?= *(?:\||$))/g;
/** Tags that only lay out. Those of a sidenote or a diagram mean something. */
const LAYOUT = /<\/?(?:div|span|section|p)\b[^<>]*>/g;
const MAX_LENGTH = 2000;

/** `childrenName` matches the template language's name for a shortcode's children. */
function readTemplate(source: string, childrenName: RegExp, print: Print): Template {
  const seen = removeUnseen(source.replace(COMMENT, "").replace(/^[ \t]+|\r/gm, "")).trim();
  const printed = seen.replace(/\{\{-? *(?:if |\$_ *:=).*?\}\}/gs, "");
  const plain = /sidenote|marginnote|mermaid/.test(seen) ? seen : seen.replace(LAYOUT, "").trim();
  return {
    hidesChildren: childrenName.test(source) && (ONLY_IN_PREVIEW.test(source) || !childrenName.test(printed)),
    fetches: FETCHES.test(seen),
    render(widget, children = "") {
      let isKnown = plain.length < MAX_LENGTH && !plain.includes("{%");
      let unused = children;
      const text = plain.replace(ACTION, (_, action: string) => {
        const expression = action.replace(HARMLESS_FILTER, "").trim();
        if (expression.replace(childrenName, "") !== "") {
          const value = print(expression, widget);
          isKnown &&= value !== undefined;
          return value ?? "";
        }
        const inner = unused.includes("\n") ? `\n${unused}\n` : unused;
        unused = "";
        return inner;
      });
      // A template that is all script or style shows something that cannot be told from here.
      return isKnown && (text || !/<script/.test(source)) ? text : undefined;
    },
    used(widget) {
      if (/\.Params\b|\bpartial\b/.test(source)) return widget;
      return { ...widget, named: new Map([...widget.named].filter(([key]) => source.toLowerCase().includes(key))) };
    },
  };
}

/** Reads each template once. `find` gives its text. */
export function templateFinder(
  find: (name: string) => string | undefined,
  childrenName: RegExp,
  print: Print,
): (name: string) => Template | undefined {
  const templates = new Map<string, Template | undefined>();
  return (name) => {
    if (!templates.has(name)) {
      const source = find(name);
      templates.set(name, source === undefined ? undefined : readTemplate(source, childrenName, print));
    }
    return templates.get(name);
  };
}
