import { type Html, html } from "../../base/html.js";
import { IS_ON_NPM } from "../../base/version.js";
import { WHAT_MCP_IS } from "../../http/notices.js";
import type { BlogIndex } from "../../indexing/blog-index.js";
import { type Homepage, homepageOf } from "../../render/homepage.js";
import { TOOLS } from "../../tools/all.js";
import style from "../browser/page.css?raw";
import script from "../browser/page.ts?raw";
import type { Setting } from "../part.js";
import { renderNoServer } from "./no-server.js";
import { policyFor } from "./policy.js";
import { renderRecorded } from "./recorded.js";
import { type KeyRule, renderAddress, renderSetUp, type SetUp } from "./set-up.js";

export interface PageSetting extends Setting {
  key: KeyRule;
  /** A static page cannot know. */
  countsUsage?: boolean;
  /** What answers the search box: this page's own route, the index in the browser, or the MCP endpoint. */
  searchBy?: "page" | "index" | "endpoint";
  /** The owner has not said what the server's address is, so the reader's browser knows better. */
  isGuess?: boolean;
  search?: { query: string; results: Html };
}

/** What the page tells its script. */
export interface ScriptSetting extends Pick<PageSetting, "searchBy"> {
  /** It may be relative to the folder that /ai lies in. */
  endpoint: string;
  guess?: SetUp;
  /** Ask the endpoint whether a server is there. */
  mustProbe: boolean;
}

/** The page, with its content security policy. It repeats the policy in a tag, for hosts that send no headers. */
export async function renderAiPage(index: BlogIndex, setting: PageSetting): Promise<{ page: string; policy: string }> {
  const { site } = index;
  const homepage = await homepageOf(index);
  const { base, endpoint, hasServer, parts, searchBy, search, key, countsUsage } = setting;
  const setUp: SetUp = { siteName: site.name, url: endpoint, key, hasResearch: parts.has("research") };
  const policy = await policyFor(searchBy === "page", endpoint);
  const forScript: ScriptSetting = {
    searchBy,
    endpoint: searchBy === "page" ? "mcp" : endpoint,
    guess: setting.isGuess ? setUp : undefined,
    mustProbe: hasServer === undefined,
  };
  // Where it is not known, the page has both, and shows what works without a server until its script finds one.
  const ifServer = (part: Html): Html | false =>
    hasServer !== false && html`<div data-for="server"${!hasServer && " hidden"}>${part}</div>`;
  const ifNoServer = (part: Html): Html | false => !hasServer && html`<div data-for="no-server">${part}</div>`;
  const title = `Read ${site.name} with your AI assistant`;
  const lead = "Your assistant can look through every post, read the part that matters and link to its source.";

  const connect = html`<div class="address">${renderAddress(setUp)}</div>
<p class="note">A read-only MCP server for ${extent(homepage.counts)}. ${WHAT_MCP_IS} ${key === "required" ? "This server needs a key from the site’s owner." : "No account needed."}</p>
<section><h2>Connect</h2><div id="set-up">${renderSetUp(setUp)}</div></section>`;
  const offers = renderNoServer({ siteName: site.name, base, canRunLocally: IS_ON_NPM && searchBy === "index" });
  const tools = TOOLS.map(({ name, title }) => html`<li>${title} <code>${name}</code></li>`);

  const page = html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer"><meta name="generator" content="blogmcp">
<title>${title}</title>
<meta name="description" content="${lead}">
<meta property="og:title" content="${title}"><meta property="og:description" content="${lead}">
${search && html`<meta name="robots" content="noindex">`}<link rel="icon" href="data:,">
${parts.has("llms") && html`<link rel="describedby" href="${base}/llms.txt">`}${parts.has("card") && html`<link rel="ard" href="${base}/.well-known/ard.json">`}
<style>${{ markup: style }}</style></head>
<body data-setting="${JSON.stringify(forScript)}"><header><a class="home" href="${site.url}/"><bdi>${site.name}</bdi></a>
${site.description && html`<span dir="auto">${site.description}</span>`}</header>
<main><h1>Read <bdi>${site.name}</bdi> with your AI&nbsp;assistant</h1>
<p class="lead">${lead}</p>
${ifServer(connect)}${ifNoServer(html`<section><h2>Start here</h2>${offers}</section>`)}
<section><h2>Then ask</h2><ul class="questions">${questions(homepage).map((text) => html`<li>${text}</li>`)}</ul></section>
${searchBy && html`<section id="try"><h2>Try a search</h2>${renderSearch(homepage, setting)}</section>`}
${ifServer(html`<section><h2>What your assistant can do</h2><ul class="tools">${tools}</ul></section>`)}
<section><h2>What is recorded</h2>${ifServer(renderRecorded({ countsUsage, countsWords: parts.has("word-counts") }))}
<p>${searchBy === "index" && "The search box runs in your browser. "}This page sets no cookies. The site’s host may keep logs of its own.</p></section>
</main>
<footer>${parts.has("llms") && html`<a href="${base}/llms.txt">llms.txt</a><a href="${base}/llms-full.txt">llms-full.txt</a>`}<span>Made with blogmcp</span></footer>
<p id="status" role="status"></p>
<script>${{ markup: script }}</script></body></html>
`;
  return { page: page.markup, policy };
}

function renderSearch({ tags, recent }: Homepage, { searchBy, search }: PageSetting): Html {
  const example = tags[0]?.name ?? recent[0]?.title;
  const needsScript = searchBy !== "page";
  return html`<p>See what the blog has on a subject, before you set anything up.</p>
<form role="search" action="#try"${needsScript && " hidden"}>
<input type="search" name="q" value="${search?.query}" placeholder="${example}" aria-label="Words or a question" maxlength="1000" required>
<button class="button">Search</button></form>
${needsScript && html`<noscript><p class="note">The search box needs JavaScript.</p></noscript>`}
<div id="results">${search?.results}</div>`;
}

function extent({ posts, pages, series }: Homepage["counts"]): string {
  const count = (length: number, one: string, many: string): string[] =>
    length > 0 ? [`${length} ${length === 1 ? one : many}`] : [];
  const counts = [
    ...count(posts, "post", "posts"),
    ...count(series, "series", "series"),
    ...count(pages, "page", "pages"),
  ];
  return counts.join(", ").replace(/, (?!.*,)/, " and ") || "this site";
}

function questions({ site, featured, recent, tags, series }: Homepage): Html[] {
  const name = html`<bdi>${site.name}</bdi>`;
  const entry = featured[0] ?? recent[0];
  return [
    tags[0] && html`What does ${name} say about <b dir="auto">${tags[0].name}</b>?`,
    entry && html`Give me the main points of <b dir="auto">${entry.title}</b>.`,
    series[0] && html`Teach me the series <b dir="auto">${series[0].title}</b>, one part at a time.`,
    html`What is new on ${name}, and where should I start?`,
  ].filter((question) => question !== undefined);
}
