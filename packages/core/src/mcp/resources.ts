import type { ListResourcesResult, Resource } from "@modelcontextprotocol/server";
import { decodePath } from "../base/text.js";
import type { Catalogue } from "../content/catalogue.js";
import type { Item } from "../content/item.js";
import { pageOf } from "../tools/lists.js";

const PREFIX = "blog://posts/";
export const MARKDOWN = "text/markdown";

export const POST_TEMPLATE = { uriTemplate: `${PREFIX}{+slug}`, name: "post", title: "A post", mimeType: MARKDOWN };

function toResource({ slug, title }: Item): Resource {
  // With the "u" flag, only a surrogate that has lost its partner matches.
  const path = encodeURI(slug.replace(/[\ud800-\udfff]/gu, "")).replace(/[?#]/g, encodeURIComponent);
  return { uri: PREFIX + path, name: slug, title, mimeType: MARKDOWN };
}

export function listResources(catalogue: Catalogue, cursor?: string): ListResourcesResult {
  const { page, ...more } = pageOf(catalogue, "resources", catalogue.posts, toResource, { limit: 200, cursor });
  return { resources: page, ...more };
}

export function findResource({ bySlug }: Catalogue, uri: string): Item | undefined {
  return uri.startsWith(PREFIX) ? bySlug.get(decodePath(uri.slice(PREFIX.length))) : undefined;
}
