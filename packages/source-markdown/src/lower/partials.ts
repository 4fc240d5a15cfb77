import type { Context } from "../profile.js";

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?:.*?\n)??\1[ \t]*(?:\n|$)/s;

/** The text of a file that a post includes, without front matter. A hidden post has none to give. */
export function readPartial(path: string, context: Context): string | undefined {
  const text = context.readFile(path)?.replace(/\r\n?/g, "\n");
  if (text === undefined || !FRONT_MATTER.test(text)) return text;
  return context.find(`/${path}`) === "hidden" ? undefined : text.replace(FRONT_MATTER, "");
}

const MAX_ADDED = 2_000_000;

/** Counts the characters that loops, variables and partials add to one post, and stops them when they run away. */
export function createBudget(): (characters: number) => void {
  let left = MAX_ADDED;
  return (characters) => {
    left -= characters + 20;
    if (left < 0) throw new Error("its loops, variables and partials make over 2 MB of text");
  };
}
