import type { ListResourcesResult, Resource } from "@modelcontextprotocol/server";
import { range } from "../base/collections.js";
import { decodePath } from "../base/text.js";
import type { Item } from "../catalogue/item.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { pageOf } from "../render/lists.js";
import { itemBySlug } from "../search/lookup.js";

const PREFIX = "blog://posts/";
export const MARKDOWN = "text/markdown";

export const POST_TEMPLATE = { uriTemplate: `${PREFIX}{+slug}`, name: "post", title: "A post", mimeType: MARKDOWN };

function toResource({ slug, title }: Item): Resource {
  // With the "u" flag, only a surrogate that has lost its partner matches.
  const path = encodeURI(slug.replace(/[\ud800-\udfff]/gu, "")).replace(/[?#]/g, encodeURIComponent);
  return { uri: PREFIX + path, name: slug, title, mimeType: MARKDOWN };
}

export async function listResources(index: BlogIndex, cursor?: string): Promise<ListResourcesResult> {
  const view = async (numbers: number[]): Promise<Resource[]> => (await index.items(numbers)).map(toResource);
  const { page, ...more } = await pageOf(index, "resources", range(0, index.posts), view, { limit: 200, cursor });
  return { resources: page, ...more };
}

export async function findResource(index: BlogIndex, uri: string): Promise<Item | undefined> {
  return uri.startsWith(PREFIX) ? itemBySlug(index, decodePath(uri.slice(PREFIX.length))) : undefined;
}
