import type { Element } from "domhandler";
import { decodePath } from "../urls.js";
import { css, find, outermost, parentOf, textOf } from "./dom.js";

export const HEADING = css("h1, h2, h3, h4, h5, h6");
const ANCHOR = css("[id], a[name]");
const IMAGE = css("img");

/** The mark beside a heading that links to it, or the arrow that leads back from a note. */
export const isPermalink = (link: Element): boolean =>
  link.name === "a" &&
  link.attribs.href?.includes("#") === true &&
  /^(?:[#¶§🔗↩⚓\u200b\s]|\p{Mn})*$/u.test(textOf(link)) &&
  (!IMAGE.first(link) || HEADING.matches(parentOf(link) ?? link));

export function headingText(heading: Element): string {
  const mark = textOf(outermost(heading, isPermalink)[0]);
  const text = textOf(heading);
  return (text.endsWith(mark) ? text.slice(0, text.length - mark.length) : text.replace(mark, "")).trim();
}

function elementBefore({ prev }: { prev: Element["prev"] }): Element | "text" | undefined {
  if (!prev) return undefined;
  return "attribs" in prev ? prev : textOf(prev) ? "text" : elementBefore(prev);
}

/** The id that leads to a heading: its own, that of an anchor in it or just before it, or that of the section that it opens. */
export function headingId(heading: Element): string | undefined {
  const before = elementBefore(heading);
  const parent = parentOf(heading);
  const opens = !before && (parent?.name === "section" || /\b(section|level\d)\b/.test(parent?.attribs.class ?? ""));
  const marker = typeof before === "object" && /^(a|span)$/.test(before.name) && !textOf(before) ? before : undefined;
  const inner = find(heading, (element) => ANCHOR.matches(element) && !/fnref|footnote/.test(element.attribs.id ?? ""));
  const { id, name } = (inner ?? marker ?? (opens ? parent : undefined))?.attribs ?? {};
  const linked = find(heading, isPermalink)?.attribs.href?.split("#")[1];
  return (
    (heading.attribs.id || id || name || decodePath(linked ?? "")).replace(/[\s{}]/g, encodeURIComponent) || undefined
  );
}
