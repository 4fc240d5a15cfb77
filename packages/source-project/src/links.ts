import { unescape as decodePath } from "node:querystring";
import type { HtmlEntry } from "@blogmcp/source-web";
import { decodeHTMLAttribute } from "entities/decode";

// The HTML was written by a serialiser, so each link is closed and each attribute's value is in double quotes.
const LINK = /<a(?: [^\s=>]+(?:="[^"]*")?)*? href="([^"]*)"(?:"[^"]*"|[^">])*>(.*?)<\/a>/gs;
/** Stands in for the site when its pages have only paths. */
const OWN_SITE = "http://site.invalid";

const keyOf = ({ pathname }: URL): string => decodePath(pathname).replace(/(\/index)?\.html?$|\/$/, "");

/** The same for every spelling of a page's address. */
export const addressOf = (url: string): string => keyOf(new URL(url, OWN_SITE));

/** The address that a link in the page leads to, if it is on the same site. */
function targetOf(href: string, { url, base = "" }: HtmlEntry): string | undefined {
  const page = new URL(url, OWN_SITE);
  const target = URL.parse(decodeHTMLAttribute(href), URL.parse(base, page) ?? page);
  return target?.host === page.host ? keyOf(target) : undefined;
}

export const targetsIn = (entry: HtmlEntry): string[] =>
  [...entry.html.matchAll(LINK)].flatMap(([, href = ""]) => targetOf(href, entry) ?? []);

/**
 * The page's HTML without its links to these addresses. A theme makes a link's label from the title of its target, so
 * the label stays only if `isOwn` says that the page's author wrote it.
 */
export const withoutLinksTo = (addresses: Set<string>, entry: HtmlEntry, isOwn: (label: string) => boolean): string =>
  entry.html.replace(LINK, (link, href: string, label: string) => {
    const target = targetOf(href, entry);
    if (target === undefined || !addresses.has(target)) return link;
    return isOwn(label) ? label : "";
  });
