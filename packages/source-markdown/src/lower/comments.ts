import { plainOutput, scan } from "./scanner.js";

export type CommentSyntax = [opening: RegExp, closing: RegExp];

export const OBSIDIAN: CommentSyntax = [/%%/, /%%/];
export const JSX: CommentSyntax = [/\{\s{0,99}\/\*/, /\*\/\s{0,99}\}/];
export const GO: CommentSyntax = [/\{\{-? ?\/\*/, /\*\/ ?-?\}\}/];
export const HANDLEBARS: CommentSyntax = [/\{\{!--/, /--\}\}/];
export const EJS: CommentSyntax = [/<%#/, /%>/];
export const CRITIC_MARKUP: CommentSyntax = [/\{>>/, /<<\}/];
export const KRAMDOWN: CommentSyntax = [/\{::comment\}/, /\{:\/(?:comment)?\}/];
/** Not a heading's `{#id}`. */
export const NUNJUCKS: CommentSyntax = [/\{#(?![^\s#{}]{1,200}\})/, /#\}/];
export const LINK_DEFINITION: CommentSyntax = [/^ {0,3}\[[^\]\n]{1,40}\]: *(?:#|<>) +(?=[("'])/, /[)"'] *$/];

/** Removes comments outside code. One that opens a line and is never closed takes the rest of the text with it. */
export function removeComments(text: string, ...syntaxes: CommentSyntax[]): string {
  const openings = syntaxes.map(([opening]) => `(${opening.source})`).join("|");
  if (!new RegExp(openings, "m").test(text)) return text;
  const output = plainOutput();
  return scan(text, new RegExp(`${openings}|<!--`, "m"), output, (match, seek) => {
    const closing = syntaxes.find((_, i) => match[i + 1] !== undefined)?.[1];
    const end = seek(closing?.source ?? "-->", match.index + match[0].length)?.end;
    // An HTML comment is stepped over whole, so that nothing in it pairs with something outside. It goes later.
    if (!closing && end) output.write(text.slice(match.index, end));
    return end ?? (closing && (text[match.index - 1] ?? "\n") === "\n" ? text.length : undefined);
  });
}
