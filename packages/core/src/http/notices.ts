import { html } from "../base/html.js";

const STYLE =
  "html{background:Canvas}body{max-width:36rem;margin:15vh auto;padding:0 1.25rem;font:1.0625rem/1.6 system-ui,sans-serif}h1{line-height:1.2}";

export const WHAT_MCP_IS = "MCP is the open standard by which AI assistants search and read outside sources.";

/** Whether a person opened this address in a browser. Clients of MCP ask for JSON or an event stream. */
export function isFromPerson({ method, headers }: Request): boolean {
  return method === "GET" && Boolean(headers.get("accept")?.includes("text/html"));
}

function explain({ status, headers }: Response): [title: string, text: string] {
  switch (status) {
    case 401:
      return ["This blog’s server needs a key", "Ask the site’s owner for one, and give it to your assistant."];
    case 403:
      return ["This server is local", "It answers only its own computer. Its owner can open it with --public-url."];
    case 404:
      return ["There is no page here", `This is a blog’s MCP server. ${WHAT_MCP_IS}`];
    case 405:
      return ["This address is for your AI assistant", `It is a blog’s MCP server. ${WHAT_MCP_IS}`];
    case 429:
      return [
        "One moment, please",
        `Too many requests came from your network. Try again in ${headers.get("retry-after")} s.`,
      ];
    default:
      return ["The blog cannot be read right now", "Its content is unavailable. Try again in a minute."];
  }
}

/** A refusal as a page for a person, with the same status and headers. `aiPage` links to /ai, if that is on. */
export function noticeFor(refusal: Response, aiPage?: string): Response {
  const { status } = refusal;
  const [title, text] = explain(refusal);
  const link =
    aiPage && [404, 405].includes(status) && html`<p><a href="${aiPage}">See how to connect your assistant</a></p>`;
  const { markup } = html`<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>${title}</title><style>${STYLE}</style>
<main><h1>${title}</h1><p id="notice">${text}</p>${link}</main></html>`;
  const headers = new Headers(refusal.headers);
  headers.set("content-type", "text/html; charset=utf-8");
  headers.set("cache-control", "no-store");
  return new Response(markup, { status, headers });
}
