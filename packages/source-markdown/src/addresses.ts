import { maskCode, rewriteLinks } from "@blogmcp/core/markdown";
import type { Context, Site } from "./profile.js";

/** Whatever may be a relative address, in code too. Most bodies have none that moves, and need not be parsed. */
const CANDIDATE =
  /(?:\]\(|\]:|(?:src|href)=["'])\s{0,9}(?:<([^<>\n]{1,500})>|(?![a-z]+:|#)((?:[^\s"'()<>]|\([^\s()]{0,99}\)){1,500}))/gi;
const RELATIVE = /^(?![a-z][a-z\d+.-]*:|#|\/\/)./i;
const IN_TAG = /(<(?:a|img|source|video|audio)\s(?:[^<>]*?\s)?(?:src|href)=["'])([^"'<>]*)/gi;

/** A file beside `a/index.md` is at `/a/file`, though the page's own URL may lack the final slash. */
function besideIndex(href: string, { path, url }: Context): string | undefined {
  const isFolder = /(^|\/)_?index\.\w+$/.test(path) && !/(\/|\.html?)$/.test(url);
  return isFolder && !/^[/?]/.test(href) ? `${url}/${href}` : undefined;
}

/** Points links and images where the built page does. The core resolves the rest against the page's URL. */
export function resolveAddresses(text: string, site: Site, context: Context): string {
  if (!site.address && !besideIndex("file", context)) return text;
  const resolve = (href: string, from: "link" | "image" | "html"): string => {
    const moved = RELATIVE.test(href) && (site.address?.(href, from, context) ?? besideIndex(href, context));
    return moved ? moved.replaceAll("/./", "/") : href;
  };
  const moves = ([, enclosed, href = enclosed ?? ""]: RegExpMatchArray): boolean =>
    resolve(href, "image") !== href || resolve(href, "link") !== href;
  if (![...text.matchAll(CANDIDATE)].some(moves)) return text;
  const linked = rewriteLinks(text, ({ href, image }) => resolve(href, image ? "image" : "link"));
  if (linked.search(IN_TAG) < 0) return linked;
  const masked = maskCode(linked);
  return linked.replace(IN_TAG, (all, opening: string, href: string, at: number) =>
    masked[at] === "<" ? opening + resolve(href, "html") : all,
  );
}
