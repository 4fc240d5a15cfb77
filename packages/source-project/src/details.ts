import type { HtmlEntry } from "@blogmcp/source-web";
import type { Original } from "./originals.js";

const SEPARATOR = /^\s+[|·•–—-]\s/;

/** The page's title, unless it is the site's, or has the site's name after it. */
function titleOf({ title }: HtmlEntry, { file, details }: Original, isShared: boolean): string {
  const { title: own = title } = details;
  const hasSuffix = title.startsWith(own) && SEPARATOR.test(title.slice(own.length));
  // Only a title from the front matter will do, and not one made of the file's name.
  return own !== title && (isShared || hasSuffix) ? (file.metadata().title ?? title) : title;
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
