import { slug } from "github-slugger";
import { oneLine } from "../base/text.js";
import type { Document, Section } from "./document.js";
import { readElements } from "./elements.js";
import { removeUnusedFootnotes } from "./footnotes.js";
import { lowerHtml } from "./html.js";
import { decodeEntities, plainText } from "./inline.js";
import { absolute, type Link, rewriteRange } from "./links.js";
import { type Heading, type Scan, scan } from "./scan.js";
import { withoutUnseen } from "./unseen.js";

interface Page {
  title: string;
  url: string;
  anchor?: ((heading: string, markdown: string) => string) | undefined;
}

const OWN_ID = /\{:? ?#([^\s{}]{1,200})[^{}\n]{0,200}\}$/;

/** Does a post's share of the work once: drops what is private, makes links stand alone and finds the sections. */
export function prepare(body: string, page: Page): Document {
  const scanned = scanWithoutHtml(body.includes("\r") ? body.replace(/\r\n?/g, "\n") : body, page.url);
  const { markdown } = scanned;
  const rewrite = (from: number, to: number): string =>
    rewriteRange(scanned, from, to, (link) => resolveLink(link, page.url));
  const uniqueId = createIdCounter();

  const headings = [...scanned.headings];
  const [first] = headings;
  // The header of a read already gives the title.
  const repeatsTitle =
    first?.level === 1 && !markdown.slice(0, first.start).trim() && slug(read(first).title) === slug(page.title);
  const introStart = repeatsTitle ? (headings.shift()?.end ?? 0) : 0;

  function read({ text, start, end }: Heading): { line: string; title: string; ownId?: string } {
    const written = text.includes("[") ? rewrite(start, end).replace(/^ *#+ |\n *[=-]+ *$| #+ *$/g, "") : text;
    const own = OWN_ID.exec(written.trimEnd());
    const line = written.slice(0, own?.index).replaceAll("\n", " ").trim();
    return { line, title: oneLine(plainText(line).replaceAll("\u00AD", ""), 200), ownId: own?.[1] };
  }

  const parts = headings.map((heading, i) => {
    const { line, title, ownId } = read(heading);
    const id = uniqueId(ownId ?? (page.anchor?.(title, line) || slug(title) || "section"));
    const text = `${"#".repeat(heading.level)} ${line}${rewrite(heading.end, headings[i + 1]?.start ?? markdown.length)}`;
    return { id, title, level: heading.level, text: decodeEntities(text).trimEnd() };
  });
  const intro = decodeEntities(rewrite(introStart, headings[0]?.start ?? markdown.length))
    .replace(/^\s*\n/, "")
    .trimEnd();
  if (intro || parts.length === 0) parts.unshift({ id: uniqueId("intro"), title: "", level: 0, text: intro });

  let start = 0;
  const sections = parts.map(({ id, title, level, text }): Section => {
    const section = { id, title, level, start, end: start + text.length };
    start = section.end + 2;
    return section;
  });
  return { text: parts.map((part) => part.text).join("\n\n"), sections };
}

/** Removes what is unseen and lowers the raw HTML that remains. The text is read again only after a change. */
function scanWithoutHtml(markdown: string, base: string): Scan {
  let scanned = scan(markdown);
  let elements = readElements(markdown, scanned.masked);
  let seen = withoutUnseen(markdown, elements);
  if (seen !== markdown) {
    seen = removeUnusedFootnotes(seen);
    scanned = scan(seen);
    elements = readElements(seen, scanned.masked);
  }
  const lowered = lowerHtml(scanned, elements, base);
  return lowered === seen ? scanned : scan(lowered);
}

/** Numbers repeated ids as site generators do: `usage`, `usage-1`. */
function createIdCounter(): (id: string) => string {
  const repeats = new Map<string, number>();
  return (wanted) => {
    let id = wanted;
    while (repeats.has(id)) {
      const count = (repeats.get(wanted) ?? 0) + 1;
      repeats.set(wanted, count);
      id = `${wanted}-${count}`;
    }
    repeats.set(id, 0);
    return id;
  };
}

function resolveLink({ text, href }: Link, base: string): string | { replacement: string } {
  return /^data:/i.test(href) ? { replacement: text } : absolute(href, base);
}
