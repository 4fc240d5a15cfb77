// Elements whose meaning lies in a style, a role or a picture become the plain ones that say the same.
import type { Element } from "domhandler";
import { create, css, find, IGNORE, setChildren, sizeOf, textOf } from "./dom.js";

const BY_ROLE = new Map(Object.entries({ table: "table", row: "tr", cell: "td", columnheader: "th", rowheader: "th" }));
const BY_LOOK: [look: RegExp, name: string][] = [
  [/vertical-align\s*:\s*super\b/, "sup"],
  [/vertical-align\s*:\s*sub\b/, "sub"],
  [/text-decoration(?:-line)?\s*:[^;]{0,40}line-through|(?:^|\s)line-through(?!\S)/, "del"],
];
const FOR_SCREEN_READERS = css(".sr-only, .visually-hidden, .screen-reader-text");
const ICON = /(?:^|\s)(?:fa|bi|icon|lucide|octicon)-(?:(check)|times|xmark|x|close)\b/;
const MAX_LABEL = 40;

function spokenLabel(element: Element): string | undefined {
  const { name, attribs } = element;
  if (FOR_SCREEN_READERS.matches(element)) return textOf(element);
  return /^(svg|i|span)$/.test(name)
    ? attribs["aria-label"] || (name === "svg" ? textOf(element) : undefined)
    : undefined;
}

function drawnLabel({ name, attribs }: Element): string | undefined {
  if (name === "input" && attribs.type === "checkbox") return "checked" in attribs ? "✓" : "✗";
  const icon = ICON.exec(attribs.class ?? "");
  return icon ? (icon[1] ? "✓" : "✗") : undefined;
}

/** A table may answer yes or no with an icon alone. */
function spellIcon(cell: Element): void {
  if (
    sizeOf(cell) > MAX_LABEL ||
    find(cell, ({ name, attribs }) => name === "a" || IGNORE in attribs || "hidden" in attribs)
  )
    return;
  for (const labelOf of [spokenLabel, drawnLabel]) {
    const icon = find(cell, (element) => !!labelOf(element) && textOf(element) === textOf(cell));
    if (!icon) continue;
    setChildren(cell, [create("span", {}, labelOf(icon) ?? "")]);
    return;
  }
}

export function rewriteLookalike(element: Element): void {
  const { name, attribs } = element;
  if (attribs.role && (name === "div" || name === "span")) element.name = BY_ROLE.get(attribs.role) ?? name;
  if (element.name === "td") spellIcon(element);
  else if (name === "d-footnote" || (name === "span" && attribs.role === "note")) attribs.class = "sidenote";
  else if (name === "amp-img") element.name = "img";
  else if (element.name === "span" && (attribs.style?.includes("-") || attribs.class?.includes("line-through"))) {
    element.name = BY_LOOK.find(([look]) => look.test(`${attribs.class} ${attribs.style}`))?.[1] ?? name;
  }
}
