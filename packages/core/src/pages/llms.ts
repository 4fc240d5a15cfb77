import { memoise } from "../base/collections.js";
import type { Plugin, Route } from "../http/plugin.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import { ownAddress } from "./address.js";
import { serveFullText } from "./llms-full.js";
import { renderIndex } from "./llms-index.js";
import { definePart, type PartContext, readRoute } from "./part.js";
import { type Content, reply, textContent } from "./reply.js";

/** `/llms.txt`, an index of every entry, and `/llms-full.txt`, the text of them all. */
export function llmsTxt(): Plugin {
  return definePart("llms", (context) => {
    const { library, parts } = context;
    const renderedFor = memoise((_: BlogIndex): { base?: string; content?: Content } => ({}));
    const routes = [
      readRoute(["/llms.txt"], (visit) =>
        library.withIndex(async (index) => {
          const base = ownAddress(context, index.site, visit).linkBase;
          const rendered = renderedFor(index);
          if (!rendered.content || rendered.base !== base) {
            const text = await renderIndex(index, { base, endpoint: `${base}/mcp`, hasServer: true, parts });
            Object.assign(rendered, { base, content: textContent("text/plain", text) });
          }
          return reply(context, visit.request, rendered.content as Content);
        }),
      ),
      readRoute(["/llms-full.txt"], (visit) => serveFullText(context, visit)),
    ];
    return routes.map((route) => unlessPublished(route, context));
  });
}

/** A site that publishes its index has these files too, and making them again would read all of that index. */
function unlessPublished(route: Route, { library }: PartContext): Route {
  return {
    ...route,
    async respond(visit) {
      const { publishedAt, site } = await library.withIndex((index) => index);
      if (!publishedAt) return route.respond(visit);
      const { host } = new URL(visit.request.url);
      const isSite = [publishedAt, site.url].some((address) => new URL(address).host === host);
      return isSite ? undefined : Response.redirect(site.url + visit.path, 302);
    },
  };
}
