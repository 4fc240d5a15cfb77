import { lastSegment, looseName, pathToSlug, withoutOrigin } from "../base/addresses.js";
import { memoise } from "../base/collections.js";
import { ReaderError } from "../base/errors.js";
import { decodePath, slugify } from "../base/text.js";
import type { Item } from "../catalogue/item.js";
import { endingName, numbersNamed } from "../catalogue/names.js";
import type { Series } from "../catalogue/series.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import type { Document } from "../markdown/document.js";
import { nearestNames } from "./nearest.js";

export interface NumberedItem {
  item: Item;
  number: number;
}

/** More than this many items with one name make it ambiguous, so they are not read. */
const MAX_NAMESAKES = 8;

async function named(index: BlogIndex, name: string): Promise<NumberedItem[]> {
  const numbers = numbersNamed((await index.table("names")).table, name);
  const items = numbers.length > 0 && numbers.length <= MAX_NAMESAKES ? await index.items(numbers) : [];
  return items.map((item, i) => ({ item, number: numbers[i] as number }));
}

/** The items whose slug, URL or twin may be `address`, however it is spelt. The caller picks among them. */
export async function itemsNamed(index: BlogIndex, address: string): Promise<Item[]> {
  return (await named(index, looseName(address))).map(({ item }) => item);
}

export async function itemBySlug(index: BlogIndex, slug: string): Promise<Item | undefined> {
  return (await itemsNamed(index, slug)).find((item) => item.slug === slug);
}

/** The item with this slug, URL, path or unambiguous last segment, and the anchor that came with it. */
export async function findItem(
  index: BlogIndex,
  reference: string,
): Promise<(NumberedItem & { anchor?: string }) | undefined> {
  const [address = "", anchor] = reference.trim().split("#");
  for (const written of new Set([reference, address, address.split("?")[0] ?? ""])) {
    const found = await resolve(index, written);
    if (found) return found.item.slug === reference || !anchor ? found : { ...found, anchor: decodePath(anchor) };
  }
  return undefined;
}

/** Tries the surer kinds of name first. A name that several items share names none. */
async function resolve(index: BlogIndex, written: string): Promise<NumberedItem | undefined> {
  const name = looseName(written);
  const candidates = await named(index, name);
  const tests = [
    ({ item }: NumberedItem) => item.slug === written,
    ({ item }: NumberedItem) => item.url === written,
    ({ item }: NumberedItem) => looseName(item.url) === name,
    ({ item }: NumberedItem) => item.slug === pathToSlug(withoutOrigin(written)),
    ({ item }: NumberedItem) => looseName(item.slug) === name,
  ];
  for (const test of tests) {
    const passing = candidates.filter(test);
    if (passing.length === 1) return passing[0];
  }
  if (name.includes("/")) return undefined;
  const byEnding = (await named(index, endingName(name))).filter(
    ({ item }) => endingName(item.slug) === endingName(name),
  );
  return byEnding.length === 1 ? byEnding[0] : undefined;
}

/** The published entry that a slug or URL names, with its body. */
export async function openEntry(
  index: BlogIndex,
  reference: string,
): Promise<NumberedItem & { document: Document; anchor?: string }> {
  const found = await findItem(index, reference);
  const document = found && (await index.document(found.item));
  if (!found || !document) throw await noSuchEntry(index, reference, found?.item);
  return { ...found, document };
}

const endingsOf = memoise((slugs: string[]) => slugs.map((slug) => lastSegment(slug).toLowerCase()));

/** The error for a reference that names nothing. It depends on published entries alone, and never repeats the reference. */
export async function noSuchEntry(index: BlogIndex, reference: string, withdrawn?: Item): Promise<ReaderError> {
  const { slugs } = await index.table("addresses");
  const wanted = lastSegment(looseName(reference.split("#")[0] ?? ""));
  const near = nearestNames(wanted, endingsOf(slugs))
    .map((at) => slugs[at])
    .filter((slug) => slug !== withdrawn?.slug);
  const suggestion = near.length > 0 ? ` Did you mean: ${near.join(", ")}?` : "";
  return new ReaderError(`No single post or page has that slug.${suggestion} Use search_content to find one.`);
}

/** The series with this name. A tag stands for one too, with its posts oldest first. */
export async function findSeries(index: BlogIndex, name: string): Promise<Series> {
  const { series, tags } = await index.table("groups");
  const slug = slugify(name);
  const found = series.find((each) => each.slug === slug);
  if (found) return found;
  const tag = tags.find((each) => each.slug === slug);
  if (tag) return { slug, title: tag.name, members: tag.members.toSorted((a, b) => b - a) };
  const known = series.slice(0, 20).map((each) => each.slug);
  throw new ReaderError(
    known.length > 0 ? `No such series or tag. Try: ${known.join(", ")}.` : "This blog has no series, and no such tag.",
  );
}
