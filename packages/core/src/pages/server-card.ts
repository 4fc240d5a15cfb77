import { oneLine } from "../base/text.js";
import { VERSION } from "../base/version.js";
import type { Site } from "../catalogue/item.js";
import type { Plugin, Route } from "../http/plugin.js";
import { ownAddress } from "./address.js";
import { definePart, type PartContext, readRoute } from "./part.js";
import { reply, textContent } from "./reply.js";

const CARD_PATH = "/mcp/server-card";
const CARD_TYPE = "application/mcp-server-card+json";

/** The server card, and the AI catalogue that leads a client from the domain to it. */
export function serverCard(): Plugin {
  return definePart("card", (context) => {
    const json = (
      path: string,
      type: string,
      describe: (site: Site, base: string) => object | Promise<object>,
    ): Route =>
      readRoute([path], async (visit) => {
        const site = await context.blog.site();
        const body = JSON.stringify(await describe(site, ownAddress(context, site, visit).base), null, 2);
        return reply(context, visit.request, textContent(type, body));
      });
    const catalogue = async (site: Site, base: string): Promise<object> =>
      aiCatalogue(site, base, (await context.blog.withIndex((index) => index.table("groups"))).tags);
    return [
      json(CARD_PATH, CARD_TYPE, (site, base) => card(site, base, context)),
      // Two specifications each name their own path for the same document.
      json("/.well-known/ai-catalog.json", "application/ai-catalog+json", catalogue),
      json("/.well-known/ard.json", "application/json", catalogue),
    ];
  });
}

function card(site: Site, base: string, { requireAuth, parts }: PartContext): object {
  const { domain, name } = identify(site);
  const key = { name: "Authorization", description: "Bearer, a space and your key", isRequired: true, isSecret: true };
  return {
    $schema: "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json",
    name: `${domain.split(".").reverse().join(".")}/${name}`,
    version: VERSION,
    title: site.name,
    description: oneLine(`Search and read ${site.name}${site.description ? `: ${site.description}` : "."}`, 100),
    websiteUrl: parts.has("ai") ? `${base}/ai` : site.url,
    remotes: [{ type: "streamable-http", url: `${base}/mcp`, ...(requireAuth && { headers: [key] }) }],
  };
}

function aiCatalogue(site: Site, base: string, tags: { name: string }[]): object {
  const { domain, name } = identify(site);
  const identifier = `urn:air:${domain}:${name}`;
  // Registries find an entry by these.
  const representativeQueries = [
    `Search ${site.name}`,
    `What is new on ${site.name}?`,
    ...tags.slice(0, 3).map((tag) => `What does ${site.name} say about ${tag.name}?`),
  ];
  return {
    specVersion: "1.0",
    entries: [
      {
        identifier,
        displayName: site.name,
        description: site.description,
        type: CARD_TYPE,
        url: base + CARD_PATH,
        representativeQueries,
      },
    ],
  };
}

/** In the characters that a card's name allows. Blogs on one domain differ by their paths. */
function identify({ url }: Site): { domain: string; name: string } {
  const { hostname, pathname } = new URL(url);
  const name = pathname.match(/[a-z\d]+/gi)?.join("-") ?? "blog";
  return { domain: hostname.replace(/[^a-z\d.-]/g, "-").slice(-140), name: name.slice(0, 50) };
}
