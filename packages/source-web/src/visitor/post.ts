import { ensureOk } from "@blogmcp/core/fetching";
import { escapeHtml } from "../html/dom.js";
import { visibleText } from "../html/visible.js";
import type { HtmlEntry } from "../html-source.js";
import { statusOf } from "../site/failures.js";
import { NOINDEX, readPage } from "../site/page.js";
import { readText } from "../text.js";
import { pageKey } from "../urls.js";
import { overlap } from "./compare.js";

/** A post as an API or a feed gives it. */
export interface Claimed extends HtmlEntry {
  /** When it was last saved, which may have changed who can read it. */
  savedAt?: string;
  /** `html` is a summary, which its page need not show. */
  isSummary?: boolean;
}

/** Why the post is hidden, or what must change in it. */
export type Verdict = string | Partial<Pick<HtmlEntry, "html" | "partial" | "description">>;

export interface Visitor {
  get: typeof fetch;
  base: URL;
  /** A missing or blank page is then no sign that a post is withheld. */
  isHeadless: boolean;
}

/** Plugins add and drop a line here and there. With less than this on the page, it is a preview. */
const NEARLY_ALL = 0.9;
const PAGE_BREAK = "<!--nextpage-->";
const NOT_SHOWN = "its page does not show a visitor its text";

/** Where the page and the API differ, the page is right. */
async function visitPage({ get, base, isHeadless }: Visitor, url: URL, post: Claimed): Promise<Verdict> {
  const response = await get(url);
  if (isHeadless && response.status === 404) return {};
  const html = await readText(ensureOk(response));
  if (NOINDEX.test(response.headers.get("x-robots-tag") ?? "")) return "marked noindex";
  const final = new URL(response.url);
  const { article, outcome } = readPage(html, final, base);
  const isRedirected = pageKey(final) !== pageKey(url);
  if (!article) return typeof outcome === "string" && !isRedirected ? outcome : NOT_SHOWN;
  if (isHeadless && !visibleText(article.html)) return {};
  if (post.isSummary && !article.partial) return {};
  const { isWhole, share: onPage = 1 } = overlap(post.html, html);
  if (isWhole && !article.partial) return {};

  const { share = overlap(escapeHtml(post.title), html).isWhole ? 1 : 0 } = overlap(post.html, article.html);
  if ((isRedirected && share < NEARLY_ALL) || (share === 0 && !article.partial)) return NOT_SHOWN;
  // WordPress makes its summary from the start of the whole text.
  const isSummaryShown = overlap(escapeHtml(post.description ?? ""), article.html).isWhole;
  return {
    html: article.html,
    partial: article.partial || onPage < NEARLY_ALL || undefined,
    description: isSummaryShown ? post.description : undefined,
  };
}

/** Compares a post with its page at `url`, and with the further pages of one that WordPress splits. */
export async function visitPost(visitor: Visitor, url: URL, post: Claimed): Promise<Verdict> {
  const [opening = "", ...further] = post.html.split(PAGE_BREAK);
  const first = await visitPage(visitor, url, { ...post, html: opening });
  if (typeof first === "string" || first.partial || further.length === 0) return first;

  let html = first.html ?? opening;
  for (const [index, part] of further.entries()) {
    const address = new URL(url);
    address.searchParams.set("page", String(index + 2));
    const verdict = await visitPage(visitor, address, { ...post, html: part }).catch((error: Error) => {
      if (statusOf(error) > 404) throw error;
      return error.message;
    });
    if (typeof verdict !== "string") html += verdict.html ?? part;
    if (typeof verdict === "string" || verdict.partial) return { ...first, html, partial: true };
  }
  return { ...first, html };
}
