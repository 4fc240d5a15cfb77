import { maskCode, rewriteLinks } from "@blogmcp/core/markdown";
import type { Context, Site } from "./profile.js";

const MAY_BE_RELATIVE = /(?:\]\(|\]: *|(?:src|href)=["'])<?(?![a-z][a-z\d+.-]*:|#|\/\/| )/i;
const RELATIVE = /^(?![a-z][a-z\d+.-]*:|#|\/\/)./i;
const IN_TAG = /(<(?:a|img|source|video|audio)\s(?:[^<>]*?\s)?(?:src|href)=["'])([^"'<>]*)/gi;

/** A file beside `a/index.md` is at `/a/file`, though the page's own URL may lack the final slash. */
function besideIndex(href: string, { path, url }: Context): string | undefined {
  const isFolder = /(^|\/)_?index\.\w+$/.test(path) && !/(\/|\.html?)$/.test(url);
  return isFolder && !/^[/?]/.test(href) ? `${url}/${href}` : undefined;
}

/** Points links and images where the built page does. The core resolves the rest against the page's URL. */
export function resolveAddresses(text: string, site: Site, context: Context): string {
  if (!(site.address || context.path.includes("index.")) || !MAY_BE_RELATIVE.test(text)) return text;
  const resolve = (href: string, from: "link" | "image" | "html"): string => {
    const moved = RELATIVE.test(href) && (site.address?.(href, from, context) ?? besideIndex(href, context));
    return moved ? moved.replaceAll("/./", "/") : href;
  };
  const linked = rewriteLinks(text, ({ href, image }) => resolve(href, image ? "image" : "link"));
  if (linked.search(IN_TAG) < 0) return linked;
  const masked = maskCode(linked);
  return linked.replace(IN_TAG, (all, opening: string, href: string, at: number) =>
    masked[at] === "<" ? opening + resolve(href, "html") : all,
  );
}
