import type { Context } from "../profile.js";
import { Markup } from "./mdx-values.js";
import type { Widget } from "./widget.js";
import { isSetting } from "./words.js";

/** A tag's props. A value that only running the code would give is `undefined`. */
export type Props = Map<string, unknown>;
type Show = (value: unknown) => string;

const MAX_DEPTH = 6;
/** Props whose being computed takes nothing from the text. */
const BEHAVIOUR = /^(?:on[A-Z]|class|style|ref$|key$|icon|toc$|components$|width|height)/;

const isData = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !(value instanceof Markup);

const isScalar = (value: unknown): boolean => typeof value === "number" || typeof value === "boolean";
const isMarkedHidden = (row: object): boolean =>
  Object.entries(row).some(([key, value]) => value === true && /^(?:is)?(?:draft|hidden|private)$/i.test(key));

/** A prop as an attribute's text. When it cannot be told whether something is hidden, it is. */
function attributeOf(key: string, value: unknown, show: Show): string | undefined {
  if (key === "style" && isData(value)) {
    const fallback = (name: string): string => (name === "display" ? "none" : name === "visibility" ? "hidden" : "");
    return Object.entries(value)
      .map(([name, part]) => `${name}:${part === undefined ? fallback(name) : show(part)}`)
      .join(";");
  }
  if (value === true || (value === undefined && /^(?:hidden|data-blogmcp-ignore)$/.test(key))) return "true";
  return value === undefined || value === null || value === false || isData(value) ? undefined : show(value);
}

/** An HTML element's opening tag, with its JSX props as attributes. */
export function htmlTag(name: string, props: Props, isEmpty: boolean, show: Show): string {
  const attributes = [...props].map(([key, value]) => {
    const text = attributeOf(key, value, show)?.replaceAll('"', "&quot;");
    return text === undefined ? "" : ` ${key === "className" ? "class" : key}="${text}"`;
  });
  return `<${name}${attributes.join("")}${isEmpty ? " />" : ">"}`;
}

/** A component as a widget. The lists and objects in its props become rows. */
export function componentOf(name: string, props: Props, show: Show, context: Context): Widget {
  const items: Widget[] = [];

  function add(widget: Widget, entries: Iterable<[string, unknown]>, depth: number): void {
    for (const [key, value] of entries) {
      const text = attributeOf(key, value, show);
      if (text !== undefined) widget.named.set(key.toLowerCase(), text);
      else if (isData(value) && !isSetting(key.toLowerCase())) addRows(value, depth + 1);
      else if (value === undefined && !BEHAVIOUR.test(key)) context.needsBuild(`"${name.toLowerCase()}"`);
    }
  }

  function addRows(data: object, depth: number): void {
    if (depth > MAX_DEPTH || isMarkedHidden(data)) return;
    // An object that is not in a list is mostly settings, so its numbers and switches are left out.
    const rows = Array.isArray(data)
      ? data
      : [Object.fromEntries(Object.entries(data).filter(([, value]) => !isScalar(value)))];
    for (const value of rows) {
      const row: Widget = { name: "", named: new Map(), positional: [show(isData(value) ? "" : value)] };
      items.push(row);
      if (Array.isArray(value)) row.positional = value.map(show);
      else if (isData(value) && !isMarkedHidden(value)) add(row, Object.entries(value), depth);
    }
  }

  const widget = { name: name.toLowerCase(), named: new Map(), positional: [], items };
  add(widget, props, 0);
  return widget;
}
