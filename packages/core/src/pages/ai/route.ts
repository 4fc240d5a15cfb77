import type { Html } from "../../base/html.js";
import type { Plugin, Visit } from "../../http/plugin.js";
import { type CallDetails, createBlogReader } from "../../tools/reader.js";
import { describedBy, ownAddress } from "../address.js";
import { definePart, type PartContext, readRoute } from "../part.js";
import { reply, textContent } from "../reply.js";
import { renderAiPage } from "./page.js";
import { MAX_QUERY, renderResults, TOO_LONG } from "./results.js";

const queryOf = ({ url }: Request): string => new URL(url).searchParams.get("q")?.trim() ?? "";

/** `/ai`, the page that tells readers how to connect. */
export function aiPage(): Plugin {
  return definePart("ai", (context) => {
    const page = readRoute(["/ai", "/ai/"], (visit) => respond(context, visit));
    // The same page, counted as a search.
    const search = readRoute(["/ai?q="], (visit, details) => respond(context, visit, details));
    return [{ ...search, matches: (path, request) => page.matches(path, request) && queryOf(request) !== "" }, page];
  });
}

async function respond(context: PartContext, visit: Visit, details: CallDetails = {}): Promise<Response> {
  const { library, parts, publicUrl, requireAuth, hasKeys, countsUsage } = context;
  const { request } = visit;
  const { base, linkBase } = ownAddress(context, await context.blog.site(), visit);
  const query = queryOf(request);
  const search = query ? { query, results: await runSearch(context, query, details) } : undefined;
  const { page, policy } = await library.withIndex((index) =>
    renderAiPage(index, {
      base: linkBase,
      endpoint: `${base}/mcp`,
      hasServer: true,
      parts,
      key: requireAuth ? "required" : hasKeys ? "optional" : "none",
      countsUsage,
      searchBy: "page",
      isGuess: !publicUrl,
      search,
    }),
  );
  return reply(context, request, textContent("text/html", page), {
    "content-security-policy": `${policy}; frame-ancestors 'none'`,
    ...(parts.has("llms") && { link: describedBy(linkBase) }),
    // A CDN that ignores queries would show one reader's search to the next.
    ...(query && { "cache-control": "private, no-store" }),
  });
}

async function runSearch({ library }: PartContext, query: string, details: CallDetails): Promise<Html> {
  if (query.length > MAX_QUERY) return TOO_LONG;
  const found = await createBlogReader(library, details).search({ query });
  return renderResults(query, found, await library.withIndex((index) => index.analysers()));
}
