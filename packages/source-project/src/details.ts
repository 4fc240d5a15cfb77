import type { HtmlEntry } from "@blogmcp/source-web";
import type { Original } from "./originals.js";

const SEPARATOR = /^\s+[|·•–—-]\s/;

const lettersOf = (html: string): string => html.replace(/<[^<>]*>|&\w+;|[^\p{L}\p{N}]/gu, "");

/** The page's title, unless that is the site's, has the site's name after it, or is only the page's first words. */
function titleOf({ title, html }: HtmlEntry, { file, details }: Original, isShared: boolean): string {
  const { title: own = title } = details;
  if (own === title) return title;
  const hasSuffix = title.startsWith(own) && SEPARATOR.test(title.slice(own.length));
  const isOpening = lettersOf(html.slice(0, 2000)).startsWith(lettersOf(title));
  // Only a title from the front matter will do, and not one made of the file's name.
  return isShared || hasSuffix || isOpening ? (file.metadata().title ?? title) : title;
}

/** A page with what its source file knows and HTML usually lacks. A dated file's page is a post, wherever it lives. */
export function withDetails(page: HtmlEntry, original: Original, isTitleShared: boolean): HtmlEntry {
  const { date, description, tags, authors, series, featured, order, difficulty, publishAt, expiresAt, ...rest } =
    original.details;
  // A template in front matter is filled in only by the build.
  const isPlain = (text: string | undefined): boolean => text !== undefined && !/\{[{%]/.test(text);
  const title = titleOf(page, original, isTitleShared);
  return {
    ...page,
    ...{ series, featured, order, difficulty, publishAt, expiresAt },
    kind: date ? (rest.kind ?? "post") : page.kind,
    title: isPlain(title) ? title : page.title,
    date: date ?? page.date,
    description: isPlain(description) ? description : page.description,
    tags: tags?.length ? tags : page.tags,
    authors: authors?.length ? authors : page.authors,
    language: rest.language ?? page.language,
    translationKey: page.translationKey ?? rest.translationKey,
  };
}
