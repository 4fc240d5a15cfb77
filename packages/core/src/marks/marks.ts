import { type MarkKind, rulesFor } from "./rules.js";
import { foldKey, isTable, isYes, textsIn } from "./values.js";

export type { MarkKind };

export interface Mark {
  kind: MarkKind;
  /** For the owner, such as `marked draft: true`. */
  reason: string;
}

/** Tables whose keys speak of the post itself. In any other, such as `cover`, `hidden` is about something else. */
const OWN_TABLE =
  /^(params|extra|meta|metadata|frontmatter|seo|custom|properties|options|settings|config|flags|publishing)$/;
const MAX_DEPTH = 2;

type Field = [key: string, folded: string, value: unknown];

/** The post's own fields of which any rule speaks. */
function ownFields(fields: Record<string, unknown>, table = "", depth = 0, found: Field[] = []): Field[] {
  for (const key of Object.keys(fields)) {
    const [folded, value] = [foldKey(key), fields[key]];
    if (depth < MAX_DEPTH && isTable(value) && OWN_TABLE.test(folded))
      ownFields(value, `${table}${key}.`, depth + 1, found);
    else if (rulesFor(folded).length > 0) found.push([table + key, folded, value]);
  }
  return found;
}

function reasonFor(kind: MarkKind, [key, folded, value]: Field): string {
  if (/pass(w|phrase|code)|pwd|encrypt|protected/.test(folded)) return "protected by a password";
  // A table may hold a secret beside the mark.
  const mark = isTable(value)
    ? `marked by ${key}`
    : `marked ${key}: ${textsIn(value).join(", ").slice(0, 80) || "null"}`;
  return kind === "unknown" ? `${mark}, which is not known to mean public; if it does, add ai: true` : mark;
}

/**
 * Each mark by which front matter, or a row's columns, keeps a post from assistants.
 *
 * @example marksIn({ isPrivate: true }); // [{ kind: "restricted", reason: "marked isPrivate: true" }]
 */
export function marksIn(fields: Record<string, unknown>): Mark[] {
  const own = ownFields(fields);
  const isAllowed = own.some(([, folded, value]) => /^(ai|mcp|llms|blogmcp)$/.test(folded) && isYes(value));
  const marks: Mark[] = [];
  for (const field of own) {
    const [, folded, value] = field;
    for (const { kind, applies } of rulesFor(folded)) {
      if (applies(value) && !(kind === "unknown" && isAllowed)) marks.push({ kind, reason: reasonFor(kind, field) });
    }
  }
  return marks;
}

/**
 * Why a post with these fields is not served, if it is not.
 *
 * @example hiddenByFields({ title: "Plans", status: "wip" }); // "marked status: wip"
 */
export const hiddenByFields = (fields: Record<string, unknown>): string | undefined => marksIn(fields)[0]?.reason;
