import { distance } from "fastest-levenshtein";
import { ReaderError } from "../base/errors.js";
import { decodePath, slugify } from "../base/text.js";
import { type Catalogue, perCatalogue } from "./catalogue.js";
import { type Item, pathToSlug, type Series } from "./item.js";

const lastSegment = (slug: string): string => slug.slice(slug.lastIndexOf("/") + 1);
const withoutOrigin = (address: string): string => address.replace(/^https?:\/\/[^/?#]*/i, "");
const loose = (address: string): string => pathToSlug(withoutOrigin(address)).toLowerCase();

/** Other names of each item, the surer kind first. A name that several share gives them all. */
const aliases = perCatalogue(({ items }) =>
  [
    (item: Item) => loose(item.url),
    (item: Item) => loose(item.slug),
    (item: Item) => lastSegment(loose(item.slug)),
  ].map((nameOf) => {
    const named = new Map<string, Item[]>();
    for (const item of items) {
      const name = nameOf(item);
      if (!named.get(name)?.push(item)) named.set(name, [item]);
    }
    return named;
  }),
);

/** The item with this slug, URL, path or unambiguous last segment, and the anchor that came with it. */
export function findItem(catalogue: Catalogue, reference: string): { item: Item; anchor?: string } | undefined {
  const exact = catalogue.bySlug.get(reference);
  if (exact) return { item: exact };
  const [address = "", anchor] = reference.trim().split("#");
  const item =
    byAlias(catalogue, reference) ??
    catalogue.bySlug.get(pathToSlug(withoutOrigin(address))) ??
    byAlias(catalogue, address) ??
    byAlias(catalogue, address.split("?")[0] ?? "");
  return item && { item, anchor: anchor && decodePath(anchor) };
}

/** The error for a reference that names nothing. It depends on published entries alone, and never repeats the reference. */
export function notFound(catalogue: Catalogue, reference: string, withdrawn?: Item): ReaderError {
  const wanted = lastSegment(loose(reference.split("#")[0] ?? "")).slice(0, 32);
  const near = [...(aliases(catalogue)[2] ?? [])]
    .flatMap(([name, items]) => {
      const contains = wanted.length > 2 && name.includes(wanted);
      if (!contains && Math.abs(Math.min(name.length, 32) - wanted.length) > wanted.length / 3) return [];
      const gap = name === wanted ? 0 : contains ? 1 : distance(name.slice(0, 32), wanted);
      return gap <= wanted.length / 3 ? [{ gap, items }] : [];
    })
    .sort((a, b) => a.gap - b.gap)
    .flatMap(({ items }) => items.filter((item) => item !== withdrawn).map((item) => item.slug));
  const suggestion = near.length > 0 ? ` Did you mean: ${near.slice(0, 5).join(", ")}?` : "";
  return new ReaderError(`No single post or page has that slug.${suggestion} Use search_content to find one.`);
}

export function findSeries({ series }: Catalogue, name: string): Series {
  const slug = slugify(name);
  const found = series.find((each) => each.slug === slug);
  if (found) return found;
  const known = series.slice(0, 20).map((each) => each.slug);
  throw new ReaderError(known.length > 0 ? `No such series. Try: ${known.join(", ")}.` : "This blog has no series.");
}

function byAlias(catalogue: Catalogue, address: string): Item | undefined {
  const name = loose(address);
  const items = aliases(catalogue)
    .find((named) => named.has(name))
    ?.get(name);
  return items?.length === 1 ? items[0] : undefined;
}
