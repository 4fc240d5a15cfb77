import { digest } from "../base/hash.js";
import { decodePath, slugify } from "../base/text.js";
import { type Catalogue, perCatalogue } from "../content/catalogue.js";
import { type Item, pathToSlug } from "../content/item.js";

/** What would not last as a path in a URL and on every file system: odd characters, and dotted, empty or long segments. */
const UNSAFE = /[\\:*?"<>|#%\p{Cc}\p{Cs}]|(^|\/)([./]|$)|([. ]|\.md)\/|[^/]{240}|.{700}/u;
const LONG_IN_BYTES = /(^|\/)(?=[^/]{80})[^/]*\P{ASCII}/u;

/** The twin's file name: the slug, or a stand-in where the slug cannot be a path. */
export function twinFile({ slug }: Item): string {
  if (!UNSAFE.test(slug) && !LONG_IN_BYTES.test(slug) && slug === slug.normalize()) return `${slug}.md`;
  return `${
    slugify(slug)
      .replace(/[^a-z\d-]/g, "")
      .slice(0, 60) || "entry"
  }-${digest(slug)}.md`;
}

export function twinUrl(base: string, item: Item): string {
  return `${base}/${encodeURI(twinFile(item))}`;
}

// Both look-ups are exact. The tools' looser aliases would shadow the site's own files.
const byFile = perCatalogue(({ items }) => new Map(items.map((item) => [`/${twinFile(item)}`, item])));

const byAddress = perCatalogue(({ items, site }) => {
  const { origin } = new URL(site.url);
  const found = new Map<string, Item>();
  for (const item of items) {
    const url = new URL(item.url);
    if (url.origin === origin && !url.hash) found.set(pathToSlug(url.pathname) + url.search, item);
  }
  return found;
});

/** The entry that people read at this address. */
export function entryAt(catalogue: Catalogue, { pathname, search }: URL): Item | undefined {
  const name = pathToSlug(pathname);
  return byAddress(catalogue).get(name + search) ?? byAddress(catalogue).get(name);
}

/** The entry whose twin this is: `/<slug>.md` below the base path, or its own address with `.md` added. */
export function twinAt(catalogue: Catalogue, path: string, { pathname }: URL): Item | undefined {
  return (
    byFile(catalogue).get(decodePath(path)) ??
    byAddress(catalogue).get(pathToSlug(pathname.replace(/\.md$/, "").replace(/\/index$/, "")))
  );
}
