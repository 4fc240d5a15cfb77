import type { Item } from "../catalogue/item.js";
import type { Plugin, Visit } from "../http/plugin.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { renderWhole } from "../render/article.js";
import { describedBy, ownAddress } from "./address.js";
import { definePart, isRead, type PartContext } from "./part.js";
import { reply, textContent } from "./reply.js";
import { entryAt, twinAt } from "./twin-names.js";

const NAME = "/*.md";

/** Each entry as markdown: at `/<slug>.md`, and at its own address for a client that prefers markdown. */
export function markdownTwins(): Plugin {
  return definePart("twins", (context) => [
    {
      name: NAME,
      free: true,
      matches: (path, request) => isRead(request) && (path.endsWith(".md") || negotiates(context, request)),
      respond: (visit) => respond(context, visit),
    },
  ]);
}

/** Where a key is required, a caller without one gets the site's HTML at every address, entry or not. */
function negotiates({ requireAuth }: PartContext, { headers }: Request): boolean {
  const accept = headers.get("accept")?.toLowerCase();
  if (!accept?.includes("text/markdown") || (requireAuth && !headers.has("authorization"))) return false;
  const markdown = quality(accept, "text/markdown");
  return markdown > 0 && markdown >= quality(accept, "text/html");
}

function quality(accept: string, type: string): number {
  const range = accept.split(",").find((each) => each.split(";")[0]?.trim() === type);
  return range ? Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1) : 0;
}

/** The twin's text, or `undefined` if the source has withdrawn the entry. */
export async function readTwin(index: BlogIndex, item: Item): Promise<string | undefined> {
  const document = await index.document(item);
  return document && `${renderWhole(item, document)}\n`;
}

async function respond(context: PartContext, visit: Visit): Promise<Response | undefined> {
  const { library, requireAuth } = context;
  const { request, path } = visit;
  // The key is checked before the look-up, or the refusal would tell which slugs exist.
  const unauthorized = requireAuth && (await visit.charge(1));
  if (unauthorized) return unauthorized;

  const isTwin = path.endsWith(".md");
  const url = new URL(request.url);
  const find = (index: BlogIndex): Promise<Item | undefined> =>
    isTwin ? twinAt(index, path, url) : entryAt(index, url);
  // The site's own pages must not fail because the source has. The library has told the owner.
  const listed = await library.withIndex(find).catch((error) => (isTwin ? Promise.reject(error) : undefined));
  if (!listed) return undefined;
  const limited = !requireAuth && (await visit.charge(1));
  if (limited) return limited;

  const text = await library.withIndex(async (index) => {
    const item = await find(index);
    return item && readTwin(index, item);
  });
  if (!text) return undefined;
  visit.report({ kind: "route", name: NAME, subject: listed.slug, outcome: "ok" });
  const { linkBase } = ownAddress(context, await context.blog.site(), visit);
  return reply(context, request, textContent("text/markdown", text), {
    link: `<${listed.url}>; rel="canonical"${context.parts.has("llms") ? `, ${describedBy(linkBase)}` : ""}`,
    // Some CDNs ignore `Vary`, and would hand the markdown to browsers.
    ...(!isTwin && { vary: "Accept", "cache-control": "private, no-cache" }),
  });
}
