import { maskCode } from "@blogmcp/core/markdown";

const NAME = "paywall|(?:members|subscribers|paid)[-_]?only";
const MENTION = new RegExp(NAME, "i");
/** A comment, a component or a shortcode on a line of its own. */
const MARK = new RegExp(
  String.raw`^[ \t]*(?:<!-- ?(?:${NAME}) ?-->|<(?:${NAME})\b[^<>\n]{0,200}/>|\{\{[<%] ?(?<shortcode>${NAME})\b[^{}\n]{0,200}\}\})[ \t]*$`,
  "gim",
);

/** Ends a post at the mark that says where its paid part begins. A shortcode that is closed hides only its children. */
export function cutAtPaywall(text: string): string {
  if (!MENTION.test(text)) return text;
  const masked = maskCode(text);
  const closed = new Set([...masked.matchAll(/\{\{[<%] ?\/ ?([\w-]+)/g)].map(([, name]) => name));
  const mark = [...masked.matchAll(MARK)].find(({ groups }) => !closed.has(groups?.shortcode));
  return mark ? `${text.slice(0, mark.index)}\n(The rest of this post is for members.)` : text;
}
