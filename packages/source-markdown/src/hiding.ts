import { maskCode } from "@blogmcp/core/markdown";
import { type Fields, field } from "./files/fields.js";
import { nameOf } from "./files/paths.js";
import type { Page } from "./profile.js";

/** Names with an underscore that say where content is, and not that it is withheld. */
export const CONTENT_NAME = /^_(posts$|pages$|index\.|content\.gotmpl$)/;

export function hiddenByName(path: string, isAllowed?: (name: string) => boolean): string | undefined {
  if (!/(^|\/)[_.]/.test(path)) return undefined;
  const name = path.split("/").find((name) => name === "_drafts" || (/^[_.]/.test(name) && !isAllowed?.(name)));
  if (name === "_drafts") return "in a _drafts folder";
  return name && `the name ${name} starts with "${name[0]}"`;
}

/** Whether the name of a hidden file, or of its folder, says that it is no mere part of a page. */
export const isNamedAsDraft = (path: string): boolean => /(^|[/._ ])(drafts?|private|unpublished)[/.]/i.test(path);

const REPOSITORY_FILE =
  /^(README|[Rr]ead[Mm]e|LICEN[CS]E|CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY|TODO|AGENTS|CLAUDE)([.-][\w-]+)?$/;

export const isRepositoryFile = (path: string): boolean => REPOSITORY_FILE.test(nameOf(path).replace(/\.\w+$/, ""));

/** Why a page that its generator would build is not served. */
export function hiddenByContent(path: string, { fields, body }: Page): string | undefined {
  const titled = field(fields, "title") !== undefined;
  if (!titled && isRepositoryFile(path)) return "a repository's own file, with no title";
  if (field(fields, "redirectto")) return "only redirects";
  return !/\S/.test(body) && (!titled || nameOf(path).startsWith("_index.")) ? "has no text" : undefined;
}

/** `key: value` and `key = value`, also as Nikola, reStructuredText, Org, AsciiDoc and Logseq write them. */
const STRAY_LINE =
  /^(?:<!-- ?)?(?:\.\. |#\+|:|- (?=\S+::))?"?([\w-]+)"? ?(?:::?|=)\s*["'[]{0,2}((?:[Ii]n |[Nn]ot )?[\w-]+)(?:[ :][\d:+Z -]{0,20})?["'\]]{0,2},? *(?:#.*|-->)?$/;

const META_TAG = /<meta\s+name=["']?(robots|status|draft)["']?\s+content=["']([^"'<>]*)/gi;

/** Pelican's HTML sources have their front matter in such tags, and some authors put one in markdown. */
const metaFields = (opening: string): Fields[] =>
  /<meta/i.test(opening)
    ? [...maskCode(opening).matchAll(META_TAG)].map(([, key = "", value]) => ({ [key]: value }))
    : [];

/** Front matter that lost its fence, or lies below something else, still says what its author meant. */
export function strayFields({ fields, body }: Pick<Page, "fields" | "body">): Fields[] {
  const opening = body.slice(0, 2000);
  if (Object.keys(fields).length > 0 && !/^\s*(---|\+\+\+)/.test(body)) return metaFields(opening);
  const lines = /[:=]/.test(opening) ? maskCode(opening.replace(/^[ \t]+/gm, "")).split("\n") : [];
  const stray = lines.flatMap((line): Fields[] => {
    const [, key, value] = STRAY_LINE.exec(line) ?? [];
    return key ? [{ [key]: value }] : [];
  });
  return [...stray, ...metaFields(opening)];
}
