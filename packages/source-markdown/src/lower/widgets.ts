import { hidesContent } from "@blogmcp/core/markdown";
import { isYes } from "@blogmcp/core/marks";
import type { Context } from "../profile.js";
import { dedentHtml } from "./indents.js";
import { CODE, type Place, renderKnown, renderUnknown, TAB, TABS, TEX } from "./render.js";
import type { Output } from "./scanner.js";
import type { Template } from "./templates.js";
import type { Widget } from "./widget.js";
import { isSelfContained } from "./words.js";

/** Names, less their hyphens and underscores, of widgets whose children are not for every reader. */
const PRIVATE = new RegExp(
  `^(?:only)?(?:${`private hidden hide draft secret todo ignore (?:hugo)?encrypt(?:or|ed)? password (?:password)?protected
    members? subscribers? patrons? paywall(?:ed)? premium paid gated restricted internal signedin loggedin authenticated
    (?:dev|development|preview|admin)only llms?(?:exclude|ignore) blogmcpignore`.replace(
    /\s+/g,
    "|",
  )})(?:only|content|note|section|block)?$`,
);
/** Widgets that nest deeper leave just their children, since each level copies the text. */
const MAX_NESTING = 40;

const isVerbatim = ({ name }: Widget): boolean => CODE.test(name) || TEX.test(name);

export interface Widgets extends Output {
  /** Writes a widget that may turn out to have children. */
  open(widget: Widget): void;
  /** Writes a widget that has children. If it is never closed, they run to the end of what is around it. */
  openPair(widget: Widget): void;
  /** Writes a widget that has no children. */
  single(widget: Widget): void;
  /** Ends the innermost widget of this name, or of any. */
  close(name?: string): void;
  /** The widget around the next text, if it takes its children as code or TeX. */
  verbatim(): Widget | undefined;
  isPrivate(widget: Widget): boolean;
}

interface Options {
  /** The site's own template for a widget. */
  templateOf?: (name: string) => Template | undefined;
  /** `<Comment>` in MDX shows someone's comment. Everywhere else, the name means a note to oneself. */
  showsComments?: boolean;
}

interface Opened {
  widget: Widget;
  /** Its place among the pieces of the output. */
  at: number;
  isPair: boolean;
  /** The levels of closed widgets inside it. */
  nesting: number;
  tabs: Place["tabs"];
}

/** An output in which widgets become markdown and keep their children, unless these are private. */
export function widgetOutput(context: Context, { templateOf, showsComments }: Options = {}): Widgets {
  const pieces: string[] = [];
  const stack: Opened[] = [];
  const counts = new Map<string, number>();

  function isPrivate({ name, named, positional }: Widget): boolean {
    if (
      PRIVATE.test(name.replace(/[-_]/g, "")) ||
      name.endsWith(".inline") ||
      (!showsComments && /^comments?$/.test(name))
    )
      return true;
    if (positional.includes("data-blogmcp-ignore") || named.has("data-blogmcp-ignore")) return true;
    if (["draft", "private"].some((mark) => isYes(named.get(mark)))) return true;
    // A tab that starts out hidden is only not selected.
    if (TAB.test(name)) return false;
    return (named.get("hidden") !== "false" && hidesContent(name, named)) || templateOf?.(name)?.hidesChildren === true;
  }

  function render(widget: Widget, place: Place): string {
    if (widget.name.endsWith(".inline")) context.needsBuild("an inline shortcode");
    if (isPrivate(widget)) return "";
    const template = templateOf?.(widget.name);
    const known = renderKnown(widget, place) ?? template?.render(widget, place.children);
    if (place.tabs && TAB.test(widget.name)) place.tabs.count++;
    if (known !== undefined) return known;
    if (template?.fetches || (place.children === undefined && !isSelfContained(widget)))
      context.needsBuild(`"${widget.name.slice(0, 50)}"`);
    return renderUnknown(template?.used(widget) ?? widget, place.children);
  }

  function push(widget: Widget, isPair: boolean): void {
    const tabs = TABS.test(widget.name) ? { widget, count: 0 } : stack.at(-1)?.tabs;
    stack.push({ widget, at: pieces.push("") - 1, isPair, nesting: 0, tabs });
    counts.set(widget.name, (counts.get(widget.name) ?? 0) + 1);
  }

  function pop(isClosed: boolean): void {
    const { widget, at, isPair, nesting, tabs } = stack.pop() as Opened;
    counts.set(widget.name, (counts.get(widget.name) ?? 0) - 1);
    const hasChildren = isClosed || isPair;
    const parent = stack.at(-1);
    if (parent) parent.nesting = Math.max(parent.nesting, nesting + Number(hasChildren));
    if (!hasChildren) pieces[at] = render(widget, { tabs });
    else if (nesting < MAX_NESTING || isPrivate(widget)) {
      const children = pieces.splice(at).join("");
      pieces.push(
        render(widget, {
          children: isVerbatim(widget) || widget.named.has("lang") ? children : dedentHtml(children),
          tabs,
        }),
      );
    }
  }

  return {
    isPrivate,
    write: (text) => void pieces.push(text),
    single: (widget) => void pieces.push(render(widget, { tabs: stack.at(-1)?.tabs })),
    open: (widget) => push(widget, false),
    openPair: (widget) => push(widget, true),
    close(name = stack.at(-1)?.widget.name ?? "") {
      const wanted = name.toLowerCase();
      if (!counts.get(wanted)) return;
      while (stack.at(-1)?.widget.name !== wanted) pop(false);
      pop(true);
    },
    verbatim() {
      const widget = stack.at(-1)?.widget;
      return widget && isVerbatim(widget) ? widget : undefined;
    },
    finish() {
      while (stack.length > 0) pop(false);
      return pieces.join("");
    },
  };
}
