import { decodePath } from "./text.js";

const PAGE_ENDING = /(?:(?:^|\/)index)?\.(?:html?|md)$|\/$/i;

/** A path as a slug: decoded, and without the slashes or file ending that vary between links to one page. */
export function pathToSlug(path: string): string {
  return decodePath(path).replace(/^\/+/, "").replace(PAGE_ENDING, "");
}

export function withoutOrigin(address: string): string {
  return address.replace(/^https?:\/\/[^/?#]*/i, "");
}

/** What all spellings of one page's address or slug have in common. */
export function looseName(address: string): string {
  return pathToSlug(withoutOrigin(address)).toLowerCase();
}

export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The part of `url` after the site's base URL, or its whole path if it lies elsewhere. */
export function pathBelow(siteUrl: string, url: string): string {
  return url.startsWith(`${siteUrl}/`) ? url.slice(siteUrl.length) : withoutOrigin(url);
}

/** An entry's `url` as an absolute address. */
export function addressOf(url: string, siteUrl: string): string {
  return /^[a-z][\w+.-]*:/i.test(url) ? url : `${siteUrl.replace(/\/$/, "")}/${url.replace(/^\//, "")}`;
}

/** An absolute HTTP address with no final slash. `option` names the setting in the error. */
export function baseUrl(address: string, option: string): string {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error(`${option} must be a full address such as https://example.com, not "${address}".`);
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "");
}
