import { isSameSite } from "@blogmcp/core/fetching";
import { css, elementsIn, htmlOf, parse, remove, textOf } from "../html/dom.js";
import { LOCK, visibleText } from "../html/visible.js";
import { type Found, fingerprint } from "../html-source.js";
import { firstDate } from "../site/dates.js";
import { names, opening, squeeze } from "../text.js";
import { httpUrl, pageKey } from "../urls.js";
import type { Claimed } from "../visitor/post.js";
import type { Channel, Item } from "./formats.js";
import { withoutTracking } from "./tracking.js";

const LINK = css("a[href]");
const MAX_CLOSING_LINE = 1000;

/** Tells an item from the others, whatever page of the feed it is on. */
export const identify = ({ id, links, title, date, summary }: Item): string =>
  JSON.stringify([links, date, id ?? title ?? summary]);

function whyHidden({ draft, title = "", content, summary }: Item, { generator = "" }: Channel): string | undefined {
  const html = content ?? summary ?? "";
  if (draft) return "a draft";
  if (title.startsWith("Protected: ") || (html.includes("<form") && LOCK.first(parse(html))))
    return "password-protected";
  if (/^ghost/i.test(generator) && !content) return "for members only";
  return undefined;
}

/** A link post points at another site, and often names its own address second. */
function ownAddress(item: Item, home: URL): URL {
  const links = item.links.flatMap((link) => httpUrl(link, item.linkBase ?? home) ?? []).map(withoutTracking);
  const plainHome = new URL(`http://${home.host}`);
  return links.find((link) => isSameSite(link, plainHome)) ?? links[0] ?? new URL(home);
}

/**
 * Drops a last line that the feed added to lead to the post. Substack's "Read more" ends a paid post's preview, and
 * Yoast's "appeared first on" also links to the site.
 */
function withoutClosingLine(html: string, url: URL, home: URL): { html: string; partial?: true } {
  if (!html.slice(-MAX_CLOSING_LINE).includes(url.host)) return { html };
  const body = parse(html);
  const line = elementsIn(body).at(-1);
  if (line?.name !== "p" || !textOf(body).endsWith(textOf(line))) return { html };
  const targets = LINK.all(line).map(({ attribs }) => httpUrl(attribs.href, url));
  const leadsTo = (page: URL, index: number): boolean =>
    targets[index]?.host === page.host && pageKey(withoutTracking(targets[index])) === pageKey(page);
  const isPreview = /^read more$/i.test(textOf(line));
  if (!leadsTo(url, 0) || !(isPreview || (targets.length === 2 && leadsTo(home, 1)))) return { html };
  remove([line]);
  return { html: htmlOf(body), partial: isPreview || undefined };
}

/** Gives each item an address of its own, even where several link to one page or to none. */
export function toFound(items: Item[], home: URL, channel: Channel): (Found | Claimed)[] {
  const located = items.map((item) => ({ item, url: ownAddress(item, home) }));
  const keyOf = (url: URL): string => pageKey(url) + url.hash;
  const uses = new Map([[keyOf(home), 1]]);
  for (const { url } of located) uses.set(keyOf(url), (uses.get(keyOf(url)) ?? 0) + 1);

  return located.map(({ item, url }) => {
    const reason = whyHidden(item, channel);
    if (reason) return { origin: url.href, reason };
    const { date, fault } = firstDate([item.date], channel.language);
    if (fault) return { origin: url.href, reason: fault, unreadable: true };
    const { html, partial } = withoutClosingLine(item.content ?? item.summary ?? "", url, home);
    const summary = item.content ? visibleText(withoutClosingLine(item.summary ?? "", url, home).html) : "";
    if (uses.get(keyOf(url)) !== 1) url.hash = fingerprint(identify(item));
    return {
      kind: "post",
      ...{ html, partial, date },
      base: item.bodyBase,
      isSummary: !item.content,
      url: url.href,
      title: squeeze(item.title ?? "") || opening(visibleText(html)),
      description: summary.length <= 500 ? summary : undefined,
      tags: names(item.tags),
      authors: names(item.authors),
    };
  });
}
