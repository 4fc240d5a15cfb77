import { link } from "@blogmcp/core/markdown";
import { slug } from "github-slugger";
import type { Context } from "../profile.js";
import { replaceInProse } from "./scanner.js";

const WIKILINK = /(!?)\[\[([^[\]|#\n]{0,300}?)(?:#([^[\]|\n]{0,300}?))?(?:\\?\|([^[\]\n]{0,500}))?\]\](?!\()/;
/** Obsidian's name for a paragraph, which the page does not show. */
const BLOCK_ID = /(?:^| )\^[\w-]{1,99}$/m;
const IMAGE = /\.(png|jpe?g|gif|svg|webp|avif|bmp)$/i;

/**
 * Turns `[[note]]` and `![[note]]` into links; an embed is never inlined. Of a link to a hidden note only a label
 * of the author's is left, since the note's name is its title. Without `isVault`, an unknown name stays as it is.
 */
export function lowerWikilinks(text: string, context: Context, isVault: boolean): string {
  const prose = isVault && text.includes("^") ? replaceInProse(text, BLOCK_ID, () => "") : text;
  return replaceInProse(prose, WIKILINK, ([whole, embed, written = "", heading, label]) => {
    const name = written.trim();
    if (embed && IMAGE.test(name)) return label && !/^[\dx]+$/.test(label) ? label : `(image: ${name})`;
    const target = name ? context.find(name) : heading ? context : undefined;
    if (target === "hidden") return label ?? "";
    if (!target) return isVault ? (label ?? name) : whole;
    const anchor = heading && !heading.startsWith("^") ? `#${slug(heading)}` : "";
    return link(label || name || heading || "", target.url + anchor);
  });
}
