import type { Document, Element } from "domhandler";
import { decodePath } from "../urls.js";
import { closest, contains, css, find, parentOf, prune, remove, textOf } from "./dom.js";

const IN_PAGE_LINK = css('a[href*="#"]');
const NAMED = css("[id], a");
const RAISED = css("sup");
const NOTE = css("li, p, div, aside, dd, section, span.footnote, span.footnote-content");
const HEADING = css("h1, h2, h3, h4, h5, h6");
const SAYS_NOTE = /foot|note|fn|ftn/i;
const MARK = /^[[(]?([\p{L}\p{N}*†‡§]{1,3})(?::\d+)?[\])]?\.?$/u;

const targetOf = (link: Element): string => decodePath(link.attribs.href?.split("#")[1] ?? "");

export function isReference(link: Element): boolean {
  const { class: classes, role, rel, href } = link.attribs;
  const isRaised = parentOf(link)?.name === "sup" || RAISED.first(link) !== undefined;
  return (
    (isRaised ||
      SAYS_NOTE.test(
        [
          classes,
          parentOf(link)?.name === "span" && parentOf(link)?.attribs.class,
          role,
          rel,
          href?.split("#")[1],
        ].join(),
      )) &&
    MARK.test(textOf(link))
  );
}

/** A note repeats its number, and links back to where it was cited. */
function tidy(note: Element, mark: string, citations: Set<string | undefined>): void {
  prune(note, (link) => IN_PAGE_LINK.matches(link) && (citations.has(targetOf(link)) || /^[↩↑^]/.test(textOf(link))));
  const label = find(note, (element) => /^(sup|span|a)$/.test(element.name) && element.children.length > 0);
  const text = textOf(label);
  if (label && (text === "[]" || MARK.exec(text)?.[1] === mark) && textOf(note).startsWith(text)) remove([label]);
}

/** The label of each footnote and of each link that cites one. A note comes after its citation; a link back does not. */
export function findFootnotes(document: Document): { references: Map<Element, string>; notes: Map<Element, string> } {
  const references = new Map<Element, string>();
  const notes = new Map<Element, string>();
  const cited = new Map<string, Element[]>();
  const seen = new Set<string | undefined>();
  const labels = new Set<string>();

  for (const element of NAMED.all(document)) {
    const id = element.attribs.id ?? element.attribs.name;
    const links = cited.get(id ?? "");
    const note = links && !HEADING.matches(element) && (NOTE.matches(element) ? element : closest(element, NOTE));
    if (links && note && !notes.has(note) && !links.some((link) => contains(note, link)) && !HEADING.first(note)) {
      const mark = MARK.exec(textOf(links[0]))?.[1] ?? "";
      const label = labels.has(mark) ? `${mark}-${labels.size}` : mark;
      labels.add(label);
      notes.set(note, label);
      for (const link of links) references.set(link, label);
      tidy(
        note,
        mark,
        new Set(links.flatMap((link) => [link.attribs.id, link.attribs.name, parentOf(link)?.attribs.id])),
      );
    }
    seen.add(id);
    if (!IN_PAGE_LINK.matches(element) || seen.has(targetOf(element)) || !isReference(element)) continue;
    const others = cited.get(targetOf(element));
    if (others) others.push(element);
    else cited.set(targetOf(element), [element]);
  }
  return { references, notes };
}

/** A note that is shown in the margin, but written in the middle of its sentence. */
export const SIDENOTE = css(
  ".sidenote, .marginnote, .margin-note, .side-note, .sidenote-content, span.footnote, span.aside, .inline-footnote, .modern-footnotes-footnote__note, .tooltiptext",
);
export const SIDENOTE_MARK = css(
  ".margin-toggle, .sidenote-number, .sidenote-label, .sidenote-toggle, .modern-footnotes-footnote",
);
