import { pathToSlug, withoutOrigin } from "../base/addresses.js";
import { decodePath } from "../base/text.js";
import type { Item } from "../catalogue/item.js";
import { twinFile } from "../catalogue/names.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { itemsNamed } from "../search/lookup.js";

export function twinUrl(base: string, item: Item): string {
  return `${base}/${encodeURI(twinFile(item))}`;
}

// Both look-ups are exact. The tools' looser names would shadow the site's own files.

async function itemAtAddress(index: BlogIndex, pathname: string, search: string): Promise<Item | undefined> {
  const { origin } = new URL(index.site.url);
  return (await itemsNamed(index, pathname + search)).find((item) => {
    const url = new URL(item.url);
    return (
      url.origin === origin && !url.hash && url.search === search && pathToSlug(url.pathname) === pathToSlug(pathname)
    );
  });
}

/** The entry that people read at this address. */
export async function entryAt(index: BlogIndex, { pathname, search }: URL): Promise<Item | undefined> {
  return (search && (await itemAtAddress(index, pathname, search))) || itemAtAddress(index, pathname, "");
}

/** The entry whose twin this is: `/<slug>.md` below the base path, or its own path with `.md` added. */
export async function twinAt(index: BlogIndex, path: string, { pathname }: URL): Promise<Item | undefined> {
  const file = decodePath(path);
  const bySlug = (await itemsNamed(index, path)).find((item) => `/${twinFile(item)}` === file);
  if (bySlug) return bySlug;
  // The server's base path and the site's may differ, and a proxy may take one off.
  for (const each of new Set([pathname, path, withoutOrigin(index.site.url) + path])) {
    const item = await itemAtAddress(index, each.replace(/(\/index)?\.md$/, ""), "");
    if (item) return item;
  }
  return undefined;
}

/** The file at an entry's own path with `.md` added, which is the one that the widget can name. */
export function twinBesidePage(siteUrl: string, { url }: Item): string | undefined {
  const slug = url.startsWith(`${siteUrl}/`) && !/[?#]/.test(url) ? pathToSlug(url.slice(siteUrl.length)) : "";
  return slug && twinFile({ slug }) === `${slug}.md` ? `${slug}.md` : undefined;
}
