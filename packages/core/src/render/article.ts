import { ReaderError } from "../base/errors.js";
import { oneLine, slugify } from "../base/text.js";
import type { Item } from "../catalogue/item.js";
import type { Document, Section } from "../markdown/document.js";
import { BUDGET, byteLength, pageEnd } from "./budget.js";
import { endPage, fingerprint, makeCursor, readCursor } from "./cursor.js";

/** A section comes with its subsections if all of them fit in this many characters. */
const WITH_SUBSECTIONS = 4000;
const OUTLINE_LENGTH = 1200;
/** Kept free for the line that gives the cursor, and for a note on unknown arguments. */
export const FOOTER_BYTES = 480;

export function sectionUrl({ url }: Item, section?: Section): string {
  return section?.level && !url.includes("#") ? `${url}#${section.id.replace(/[\s"<>`%]/g, encodeURI)}` : url;
}

export function renderHeader(item: Item, section?: Section): string {
  let header = `# ${item.title}\nURL: ${sectionUrl(item, section)}`;
  if (item.date) header += `\nDate: ${item.date.slice(0, 10)}`;
  if (item.authors?.length) header += `\nAuthors: ${oneLine(item.authors.join(", "), 500)}`;
  if (item.tags?.length) header += `\nTags: ${oneLine(item.tags.join(", "), 300)}`;
  if (item.translations) {
    header += `\nTranslations: ${oneLine(item.translations.map(({ language, slug }) => `${slug} (${language})`).join(", "), 600)}`;
  }
  if (item.partial) header += "\nPartial: this is the public preview. The rest is for subscribers, at the URL.";
  if (item.place) {
    const { title, position, total, previous, next } = item.place;
    header += `\nSeries: ${title}, part ${position} of ${total}`;
    if (previous) header += `\nPrevious: ${previous.slug} (${previous.title})`;
    if (next) header += `\nNext: ${next.slug} (${next.title})`;
  }
  return header;
}

/** An entry whole, whatever its size. */
export function renderWhole(item: Item, document: Document): string {
  return `${renderHeader(item)}\n\n${document.text}`.trimEnd();
}

/** One page, within the budget, of an entry or of one of its sections. */
export function renderPage(item: Item, document: Document, section?: Section, cursor?: string): string {
  const { text, note } = section ? sectionText(document, section) : { text: document.text, note: "" };
  const scope = (): string => `${item.slug} ${section?.id} ${fingerprint(document)}`;
  const [from = 0] = cursor === undefined ? [] : readCursor(cursor, scope());

  let header = renderHeader(item, section);
  const endUnder = (head: string): number => pageEnd(text, from, BUDGET - byteLength(head) - FOOTER_BYTES);
  if (document.sections.length > 1 && (section || from > 0 || endUnder(header) < text.length)) {
    header += `\nSections: ${outline(document.sections, section)}${note}`;
  }
  const end = endUnder(header);
  const call = `get_${item.kind} again`;
  const next = end < text.length ? { call, cursor: makeCursor(scope(), end) } : undefined;
  return endPage(`${header}\n\n${text.slice(from, end)}`.trimEnd(), next);
}

/** The section with this id or title. */
export function findSection({ sections }: Document, name: string): Section | undefined {
  const exact = sections.find(({ id }) => id === name);
  if (exact) return exact;
  const wanted = slugify(name);
  return sections.find(({ id, title }) => slugify(id) === wanted || slugify(title) === wanted);
}

export function noSuchSection({ sections }: Document): ReaderError {
  return new ReaderError(`It has no such section. Its sections: ${outline(sections)}`);
}

function sectionText({ text, sections }: Document, section: Section): { text: string; note: string } {
  let last = sections.indexOf(section);
  while (section.level > 0 && (sections[last + 1]?.level ?? 0) > section.level) last += 1;
  const { end } = sections[last] as Section;
  const isBare = section.end - section.start < section.title.length + 200;
  if (end === section.end || isBare || end - section.start <= WITH_SUBSECTIONS) {
    return { text: text.slice(section.start, end), note: "" };
  }
  return {
    text: text.slice(section.start, section.end),
    note: `\nThis section's subsections are not included. The first is ${sections[sections.indexOf(section) + 1]?.id}.`,
  };
}

/** The sections' ids. A long outline keeps the current section's neighbours, and the top headings as far as they fit. */
function outline(sections: Section[], current?: Section): string {
  const length = (list: Section[]): number => list.reduce((sum, { id }) => sum + id.length + 2, 0);
  const at = current ? sections.indexOf(current) : 0;
  const near = new Set(sections.slice(Math.max(0, at - 1), at + 6));
  let shown = sections;
  for (let level = 5; level > 0 && length(shown) > OUTLINE_LENGTH; level--) {
    const upper = shown.filter((section) => section.level <= level || near.has(section));
    if (upper.length > near.size + 1) shown = upper;
  }
  let room = OUTLINE_LENGTH;
  shown = shown.filter((section) => {
    room -= section.id.length + 2;
    return room > 0 || near.has(section);
  });
  const omitted = sections.length - shown.length;
  return shown.map(label).join(", ") + (omitted > 0 ? ` (and ${omitted} more)` : "");
}

/** An id mostly spells out its title. One that does not, such as `sec-2`, is shown with it. */
function label({ id, title }: Section): string {
  const opening = /[a-z]{3}/i.exec(title)?.[0];
  return title && !id.toLowerCase().includes((opening ?? title[0] ?? "").toLowerCase())
    ? `${id} (${oneLine(title, 40)})`
    : id;
}
