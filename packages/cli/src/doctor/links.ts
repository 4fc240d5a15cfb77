import type { Post } from "./content.js";
import { type Finding, ok, Problem, skip, warn } from "./finding.js";
import { isGone, isLoopback, mayVisit, openLink, type Target, withoutBody } from "./http.js";
import { ping } from "./http-checks.js";

const POSTS_TRIED = 6;
const SET_URL = "Set `url` or `prefix` so that blogmcp check shows the site's real addresses.";
const SET_PUBLIC_URL = "Set `publicUrl` (--public-url) to the server's address, then build and deploy the site again.";
const MARKDOWN_LINK = /\[((?:\\.|[^\\[\]])*)\]\(([^)\s]+)\)/g;

/** Opens each address that we may visit, a few at a time. */
export async function statusesOf<T extends { url: string }>(
  target: Target,
  all: T[],
): Promise<(T & { status: number })[]> {
  const links = all.filter(({ url }) => mayVisit(target, new URL(url)));
  const statusOf = async (link: T): Promise<T & { status: number }> => ({
    ...link,
    status: (await withoutBody(openLink(target, new URL(link.url)))).status,
  });
  const replies = [];
  while (links.length > 0) replies.push(...(await Promise.all(links.splice(0, POSTS_TRIED).map(statusOf))));
  return replies;
}

async function expectOpen(target: Target, links: { url: string }[], fix: string): Promise<Finding> {
  const local = links.map(({ url }) => new URL(url)).find(isLoopback);
  if (local && !isLoopback(target.url)) throw new Problem(`Links lead to ${local.origin}, which readers lack.`, fix);
  const replies = await statusesOf(target, links).catch(({ message }) => {
    throw new Problem(message, `Check that the site is up. ${fix}`);
  });
  if (replies.length === 0) return skip("there is none to try on this host");
  const describe = (bad: typeof replies): string =>
    `${bad.length} of ${replies.length} tried did not open: ${bad[0]?.url} got ${bad[0]?.status}.`;
  if (replies.some(isGone)) throw new Problem(describe(replies.filter(isGone)), fix);
  const refused = replies.filter(({ status }) => status >= 400);
  if (refused.length > 0)
    return warn(describe(refused), "Open it in a browser: the site may only be refusing scripts.");
  return ok(`${replies.length} tried, and all open`);
}

/** Opens the addresses that assistants will cite, for posts spread over the list. */
export function checkPostLinks(target: Target, posts: Post[]): Promise<Finding> {
  const step = Math.ceil(posts.length / POSTS_TRIED);
  const fix = `If the site has withdrawn the post, the server is stale: build and deploy again. Otherwise: ${SET_URL}`;
  return expectOpen(
    target,
    posts.filter((_, index) => index % step === 0),
    fix,
  );
}

/** Opens /ai, and what the server card and llms.txt link to, on the server and on the site. */
export async function checkReaderLinks(target: Target, site: URL): Promise<Finding> {
  const server = new URL(target.url.href.replace(/mcp\/?(\?.*)?$/, ""));
  const bases = [...new Set([server.href, site.href])];
  async function read(url: URL): Promise<string> {
    const response = mayVisit(target, url) ? await openLink(target, url).catch(() => undefined) : undefined;
    const text = await response?.text();
    return (response?.ok && text) || "";
  }

  const links = new Set<string>();
  const card = /"websiteUrl": *"(https?:[^"]+)"/.exec(await read(new URL("mcp/server-card", server)))?.[1];
  if (card && card.replace(/\/?$/, "/") !== site.href) links.add(card);
  for (const base of bases) {
    const file = new URL("llms.txt", base);
    const { endpoint, pages } = linksIn(await read(file), file);
    if (endpoint) await expectEndpoint(target, endpoint, file);
    for (const page of pages) links.add(page);
  }
  for (const base of bases) if (await read(new URL("ai", base))) links.add(`${base}ai`).add(`${base}ai/widget.js`);

  if (links.size === 0 && !mayVisit(target, site)) return skip(`none here, and the site is on ${site.host}`);
  if (links.size === 0)
    return warn(
      "There is no /ai page that tells readers how to connect.",
      "Run blogmcp init, or add the pages() plugin.",
    );
  const fix = "Deploy what blogmcp build --static writes, or route that path to blogmcp. blogmcp init sets either up.";
  return expectOpen(
    target,
    [...links].map((url) => ({ url })),
    fix,
  );
}

/** The links of an llms.txt of ours: to the server, and to /ai, llms-full.txt and the first twin. */
function linksIn(text: string, file: URL): { endpoint?: URL; pages: string[] } {
  const links = [...text.matchAll(MARKDOWN_LINK)].filter(([, , href = ""]) => URL.canParse(href, file.href));
  const start = links.findIndex(([, label]) => label === "its MCP server");
  const [endpoint, ...pages] =
    start < 0 ? [] : links.slice(start, start + 4).map(([, , href = ""]) => new URL(href, file));
  return { endpoint, pages: pages.map(String) };
}

/** The static /ai page gives readers the same address as llms.txt does. */
async function expectEndpoint(target: Target, url: URL, file: URL): Promise<void> {
  if (url.href === target.url.href || (target.sameHost && !mayVisit(target, url))) return;
  const reply = mayVisit(target, url)
    ? await ping({ ...target, url, key: undefined }).catch(() => undefined)
    : undefined;
  if (reply?.status === 401 || (reply?.ok && reply.headers.get("content-type")?.includes("json"))) return;
  throw new Problem(`${file} and /ai send readers to ${url}, where no server answers.`, SET_PUBLIC_URL);
}
