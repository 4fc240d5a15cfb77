import { slug } from "github-slugger";
import { oneLine } from "../base/text.js";
import type { Document, Section } from "./document.js";
import { type Link, rewriteRange } from "./links.js";
import { type Heading, maskCode, plainText, scan } from "./scan.js";
import { removeUnseen } from "./unseen.js";

interface Page {
  title: string;
  url: string;
  anchor?: ((heading: string) => string) | undefined;
}

const OWN_ID = /\{:? ?#([^\s{}]{1,200})[^{}\n]{0,200}\}$/;
const TAG_WITH_URL = /<(?:a|img|source|video|audio|iframe)\s[^<>]*>/gi;

/** Does a post's share of the work once: drops what is private, makes links stand alone and finds the sections. */
export function prepare(body: string, page: Page): Document {
  const markdown = resolveTags(removeUnseen(body.replace(/\r\n?/g, "\n")), page.url);
  const scanned = scan(markdown);
  const rewrite = (from: number, to: number): string =>
    rewriteRange(markdown, scanned, from, to, (link) => resolveLink(link, page.url));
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
    return { line, title: oneLine(plainText(line), 200), ownId: own?.[1] };
  }

  const parts = headings.map((heading, i) => {
    const { line, title, ownId } = read(heading);
    const id = uniqueId(ownId ?? (page.anchor?.(title) || slug(title) || "section"));
    const text = `${"#".repeat(heading.level)} ${line}${rewrite(heading.end, headings[i + 1]?.start ?? markdown.length)}`;
    return { id, title, level: heading.level, text: text.trimEnd() };
  });
  const intro = rewrite(introStart, headings[0]?.start ?? markdown.length)
    .replace(/^\s*\n/, "")
    .trimEnd();
  if (intro || parts.length === 0) parts.unshift({ id: uniqueId("intro"), title: "", level: 0, text: intro });

  let start = 0;
  const sections = parts.map(({ text, ...part }): Section => {
    const section = { ...part, start, end: start + text.length };
    start = section.end + 2;
    return section;
  });
  return { text: parts.map((part) => part.text).join("\n\n"), sections };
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

function absolute(href: string, base: string): string {
  return /^[a-z][\w+.-]*:/i.test(href) || !URL.canParse(href, base) ? href : new URL(href, base).href;
}

/** Does for HTML links and images what `resolveLink` does for markdown ones. */
function resolveTags(markdown: string, base: string): string {
  if (markdown.search(TAG_WITH_URL) < 0) return markdown;
  const masked = maskCode(markdown);
  return markdown.replace(TAG_WITH_URL, (tag, at: number) => {
    if (masked[at] !== "<") return tag;
    if (/^<img/i.test(tag) && /\ssrc=["']?data:/i.test(tag)) return /\salt=(["'])(.*?)\1/i.exec(tag)?.[2] ?? "";
    return tag.replace(/(\s(?:href|src)=)(["'])([^"']*)\2/gi, (_all, name: string, quote: string, href: string) =>
      /^data:/i.test(href) ? "" : name + quote + absolute(href, base) + quote,
    );
  });
}
