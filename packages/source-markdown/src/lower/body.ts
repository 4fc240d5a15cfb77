import { removeUnseen } from "@blogmcp/core/markdown";
import type { Context, Site } from "../profile.js";
import { LINK_DEFINITION, removeComments } from "./comments.js";
import { lowerFileLinks } from "./links.js";
import { notice } from "./render.js";
import { replaceInProse } from "./scanner.js";

const CALLOUT = /(?<=^[ >]{0,20}> ?)\[!([\w-]{1,30})(?:\|[^\]\n]{0,50})?\][+-]?/m;

/** A page's body as plain markdown, with nothing private in it. */
export function lowerBody(site: Site, context: Context): string {
  let text = site.lower(context.page.body, context);
  if (/\]: *(#|<>) /.test(text)) text = removeComments(text, LINK_DEFINITION);
  text = removeUnseen(text);
  if (text.includes("[!")) text = replaceInProse(text, CALLOUT, ([, kind = ""]) => notice(kind));
  return lowerFileLinks(text, context)
    .replace(/^\s*\n/, "")
    .trimEnd();
}
