import type { Context } from "../profile.js";
import { lowerAttributes } from "./attributes.js";
import {
  type CommentSyntax,
  CRITIC_MARKUP,
  EJS,
  GO,
  HANDLEBARS,
  JSX,
  KRAMDOWN,
  NUNJUCKS,
  OBSIDIAN,
  removeComments,
} from "./comments.js";
import { lowerDirectives, lowerIndentedBlocks } from "./directives.js";
import { lowerLiquidComments } from "./liquid-comments.js";
import { lowerMdx } from "./mdx.js";
import { lowerHugoShortcodes } from "./shortcodes.js";
import { lowerWikilinks } from "./wikilinks.js";

const NEVER_TRUE: CommentSyntax = [/\{%-? *if false *-?%\}/, /\{%-? *endif *-?%\}/];
const COMMENTS = [GO, HANDLEBARS, EJS, CRITIC_MARKUP, JSX, KRAMDOWN, NUNJUCKS, OBSIDIAN, NEVER_TRUE];

/** With the generator unknown, lowers what cannot be mistaken for prose, and removes every generator's comments. */
export function lowerUnknown(body: string, context: Context): string {
  let text = lowerLiquidComments(removeComments(lowerIndentedBlocks(body), ...COMMENTS));
  text = context.path.endsWith(".mdx")
    ? lowerMdx(text, context)
    : lowerHugoShortcodes(text, context, { inCodeToo: false });
  return lowerWikilinks(lowerAttributes(lowerDirectives(text, context), false), context, false);
}
