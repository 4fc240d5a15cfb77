import type { Plugin, Route, Visit } from "../../http/plugin.js";
import { callTool } from "../../tools/call.js";
import { searchContent } from "../../tools/search-content.js";
import { ownAddress, upFrom } from "../address.js";
import { html } from "../html.js";
import { definePart, type PartContext, readRoute } from "../part.js";
import { reply, textContent } from "../reply.js";
import { renderAiPage } from "./page.js";

/** `/ai`, the page that tells readers how to connect. */
export function aiPage(): Plugin {
  return definePart("ai", (context) => [
    readRoute(["/ai", "/ai/"], (visit) => respond(context, visit)),
    signpost(context),
  ]);
}

async function respond(context: PartContext, { request, path }: Visit): Promise<Response> {
  const { library, parts, publicUrl, requireAuth, hasKeys, countsUsage } = context;
  const site = await context.blog.site();
  const { base, linkBase } = ownAddress(context, site, request);
  const query = new URL(request.url).searchParams.get("q")?.trim();
  const result = query ? (await callTool(searchContent, { query }, library)).result : undefined;
  const { page, policy } = await library.withIndex((index) =>
    renderAiPage(index, {
      base: linkBase,
      endpoint: `${base}/mcp`,
      parts,
      key: requireAuth ? "required" : hasKeys ? "optional" : "none",
      countsUsage,
      live: { endpoint: `${upFrom(path)}mcp`, isGuess: !publicUrl, query, result },
    }),
  );
  return reply(context, request, textContent("text/html", page), {
    "content-security-policy": `${policy}; frame-ancestors 'none'`,
    // A CDN that ignores queries would show one reader's search to the next.
    ...(query && { "cache-control": "private, no-store" }),
  });
}

/** What a person sees who opens an endpoint in a browser. */
function signpost({ parts }: PartContext): Route {
  const isEndpoint = (path: string): boolean =>
    /^\/mcp\/?$/.test(path) || (parts.has("research") && /^\/mcp\/research\/?$/.test(path));
  return {
    name: "mcp",
    matches: (path, { method, headers }) =>
      method === "GET" && isEndpoint(path) && Boolean(headers.get("accept")?.includes("text/html")),
    respond({ path }) {
      const { markup } = html`<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>MCP endpoint</title>
<main><h1>This address is for your AI assistant</h1>
<p>It is an MCP endpoint, which answers POST. <a href="${upFrom(path)}ai">See how to connect to it</a>.</p></main></html>`;
      const headers = { "content-type": "text/html; charset=utf-8", allow: "POST, OPTIONS" };
      return new Response(markup, { status: 405, headers });
    },
  };
}
