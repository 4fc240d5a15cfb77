import { hiddenByFields } from "@blogmcp/core/marks";
import type { Document } from "domhandler";
import { textContent } from "domutils";
import { css, decodeEntities, textOf } from "../html/dom.js";
import { plainText } from "../html/visible.js";
import { names, squeeze } from "../text.js";

/** What a page says of itself, mostly in its head. */
export interface Metadata {
  titles: string[];
  siteName?: string;
  /** Open Graph's, such as `article` or `website`. */
  type?: string;
  description?: string;
  language?: string;
  /** When the page says that it was published as an article, as written. */
  published: string[];
  /** Dates that any page may have, such as Dublin Core's. */
  dates: string[];
  tags: string[];
  authors: string[];
  canonical?: string;
  base?: string;
  feeds: string[];
  /** The address of the page in each other language, and perhaps in its own. */
  translations: { language: string; href: string }[];
  generator: string;
  /** The target of a meta refresh. */
  redirect?: string;
  robots: string;
  /** Why the page's own marks keep it from assistants, if they do. */
  refusal?: string;
  isCollection: boolean;
  isPaywalled: boolean;
  /** The classes of the elements that hold the paid part. */
  paidClasses: string[];
}

type Thing = Record<string, unknown>;

/** What a `robots` tag or an `X-Robots-Tag` header says to keep a page from search engines or from assistants. */
export const NOINDEX = /\bno-?(?:index|ai|llms?)\b|(?:^|,) ?none\b/i;
const ROBOTS =
  `robots x-robots-tag googlebot blogmcp gptbot chatgpt-user oai-searchbot claudebot claude-user claude-searchbot
  anthropic-ai google-extended perplexitybot ccbot`.split(/\s+/);
/** Meta tags that are read as front matter's marks are, and the key that each stands for. */
const MARKS = { ai: "ai", llm: "llm", llms: "llms", mcp: "mcp", blogmcp: "blogmcp", "quarto:status": "state" };
const DATES =
  `datepublished dcterms.issued dc.date.issued dcterms.created dc.date.created dcterms.date dc.date date pubdate
  publishdate publish_date publish-date citation_publication_date citation_date parsely-pub-date`.split(/\s+/);
const DECLARING = css("html, title, base, meta, link, script");
const list = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());
const isThing = (value: unknown): value is Thing => typeof value === "object" && value !== null;
const text = (value: unknown): string | undefined => (typeof value === "string" ? decodeEntities(value) : undefined);
const hasType = (thing: Thing, type: RegExp): boolean => type.test(String(thing["@type"]));

function parseThings(json: string): Thing[] {
  try {
    const roots = list(JSON.parse(json)).filter(isThing);
    return roots.flatMap((root) => [root, ...list(root["@graph"]).filter(isThing)]);
  } catch {
    return [];
  }
}

export function readMetadata(document: Document): Metadata {
  const elements = DECLARING.all(document);
  const named = (name: string) => elements.filter((element) => element.name === name);
  const metas = new Map<string, string[]>();
  for (const { attribs } of named("meta")) {
    for (const key of [attribs.property, attribs.name, attribs["http-equiv"]]) {
      if (!key) continue;
      const values = metas.get(key.toLowerCase()) ?? [];
      values.push(squeeze(attribs.content ?? ""));
      metas.set(key.toLowerCase(), values);
    }
  }
  const every = (...keys: string[]): string[] => names(keys.flatMap((key) => metas.get(key) ?? []));
  const meta = (...keys: string[]): string | undefined => every(...keys)[0];
  const links = (rel: string) => named("link").flatMap(({ attribs }) => (attribs.rel === rel ? [attribs] : []));

  const things = named("script").flatMap((script) =>
    script.attribs.type === "application/ld+json" ? parseThings(textContent(script)) : [],
  );
  const article = things.find((thing) => hasType(thing, /Article|BlogPosting/)) ?? {};
  const nameOf = (value: unknown): string | undefined =>
    isThing(value) ? text(value.name ?? things.find((thing) => thing["@id"] === value["@id"])?.name) : text(value);
  const authors = names(list(article.author).map(nameOf));
  const tags = every("article:tag");
  const keywords = tags.length > 0 ? tags : list(article.keywords).map(text);
  const robots = every(...ROBOTS).join();
  const mark = NOINDEX.exec(robots)?.[0].replace(/\W/g, "").toLowerCase().replace("none", "noindex");
  const marks = Object.entries(MARKS).filter(([name]) => metas.has(name));
  const isPaid = (thing: Thing): boolean => /^false$/i.test(String(thing.isAccessibleForFree));
  const paidParts = things.flatMap((thing) => list(thing.hasPart).filter(isThing).filter(isPaid));

  return {
    titles: names([meta("og:title"), text(article.headline), textOf(named("title")[0])]),
    siteName: plainText(meta("og:site_name")) || undefined,
    type: meta("og:type"),
    description: plainText(meta("og:description", "description") ?? text(article.description)) || undefined,
    language: named("html")[0]?.attribs.lang,
    published: names([meta("article:published_time"), text(article.datePublished)]),
    dates: every(...DATES),
    tags: names(keywords.flatMap((words) => words?.split(","))),
    authors: authors.length > 0 ? authors : every("author", "article:author").filter((name) => !/^https?:/.test(name)),
    canonical: links("canonical")[0]?.href ?? meta("og:url"),
    base: named("base")[0]?.attribs.href,
    feeds: names(links("alternate").map(({ type = "", href }) => (/rss|atom|feed/.test(type) ? href : undefined))),
    translations: links("alternate").flatMap(({ hreflang, href, type = "html" }) =>
      hreflang && href && hreflang !== "x-default" && type.includes("html") ? { language: hreflang, href } : [],
    ),
    generator: every("generator").join(),
    redirect: /[;,] ?(?:url ?= ?)?["']?([^"']+)/i.exec(meta("refresh") ?? "")?.[1],
    robots,
    refusal: mark
      ? `marked ${mark}${mark === "noindex" ? "" : " for robots"}`
      : hiddenByFields(Object.fromEntries(marks.map(([name, key]) => [key, meta(name)]))),
    isCollection: things.some((thing) => hasType(thing, /CollectionPage|SearchResultsPage/)),
    isPaywalled: things.some(isPaid) || paidParts.length > 0 || /^locked$/i.test(meta("article:content_tier") ?? ""),
    paidClasses: paidParts.flatMap(({ cssSelector }) => String(cssSelector).match(/(?<=\.)[\w-]+/g) ?? []),
  };
}
