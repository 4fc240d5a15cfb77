import { maskCode } from "@blogmcp/core/markdown";
import { hiddenByFields } from "@blogmcp/core/marks";
import { dateInPath } from "./files/dates.js";
import { field } from "./files/fields.js";
import { nameOf, withoutExtension } from "./files/paths.js";
import type { Page } from "./profile.js";

export { hiddenByFields };

/** Names with an underscore that say where content is, and not that it is withheld. */
export const CONTENT_NAME = /^_(posts$|pages$|index\.)/;

export function hiddenByName(path: string, isAllowed?: (name: string) => boolean): string | undefined {
  const name = path.split("/").find((name) => name === "_drafts" || (/^[_.]/.test(name) && !isAllowed?.(name)));
  if (name === "_drafts") return "in a _drafts folder";
  return name && `the name ${name} starts with "${name[0]}"`;
}

const REPOSITORY_FILE =
  /^(README|[Rr]ead[Mm]e|LICEN[CS]E|CHANGELOG|CONTRIBUTING|CODE_OF_CONDUCT|SECURITY|TODO|AGENTS|CLAUDE)([.-][\w-]+)?$/;

/** Why a page that its generator would build is not served. */
export function hiddenByContent(path: string, { fields, body }: Page, now: number): string | undefined {
  const titled = field(fields, "title") !== undefined;
  if (!titled && REPOSITORY_FILE.test(withoutExtension(nameOf(path)))) return "a repository's own file, with no title";
  if (field(fields, "redirectto")) return "only redirects";
  if (!/\S/.test(body) && (!titled || nameOf(path).startsWith("_index."))) return "has no text";
  return Object.keys(fields).length === 0 || /^\s*(---|\+\+\+)/.test(body) ? hiddenByStrayLine(body, now) : undefined;
}

/** Front matter that lost its fence, or lies below something else, still says what its author meant. */
function hiddenByStrayLine(body: string, now: number): string | undefined {
  const opening = body.slice(0, 2000);
  const lines = /[:=]/.test(opening) ? maskCode(opening.replace(/^[ \t]+/gm, "")).split("\n") : [];
  for (const line of lines) {
    const [, key = "", value = ""] =
      /^"?([\w-]+)"? ?[:=]\s*["']?([\w-]+)(?:[ :][\d:+Z -]{0,20})?["']?,? *(#.*)?$/.exec(line) ?? [];
    const isDue = /^(pub(lish)?)?date$/i.test(key) && (dateInPath(value.slice(0, 10))?.instant ?? 0) > now;
    const reason = isDue ? `dated ${value.slice(0, 10)}` : hiddenByFields({ [key]: value });
    if (reason) return `${reason}, outside front matter; put it between --- lines at the very top`;
  }
  return undefined;
}
