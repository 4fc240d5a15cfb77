import type { BlogIndex } from "../../indexing/blog-index.js";
import { type Homepage, homepageOf } from "../../render/homepage.js";
import { TOOLS } from "../../tools/all.js";
import style from "../browser/page.css?raw";
import script from "../browser/page.ts?raw";
import { type Html, html } from "../html.js";
import type { Setting } from "../part.js";
import { renderResults, type SearchResult } from "./results.js";
import { type KeyRule, renderAddress, renderSetUp, type SetUp } from "./set-up.js";

export interface PageSetting extends Setting {
  key: KeyRule;
  /** A static page cannot know. */
  countsUsage?: boolean;
  /** Present when the server itself serves the page, and so can search without a script. */
  live?: {
    /** Relative to the page. */
    endpoint: string;
    /** The owner has not said what the server's address is, so the reader's browser knows better. */
    isGuess: boolean;
    query?: string;
    result?: SearchResult;
  };
}

/** The page, with its content security policy. It repeats the policy in a tag, for hosts that send no headers. */
export async function renderAiPage(index: BlogIndex, setting: PageSetting): Promise<{ page: string; policy: string }> {
  const { site } = index;
  const homepage = await homepageOf(index);
  const { base, endpoint, parts, live, key } = setting;
  const setUp: SetUp = { siteName: site.name, url: endpoint, key, hasResearch: parts.has("research") };
  const connect = live ? "'self'" : new URL(endpoint).origin;
  const policy = `default-src 'none'; ${await inlineSources()}; img-src data:; connect-src ${connect}; form-action 'self'; base-uri 'none'`;
  const title = `Read ${site.name} with your AI assistant`;
  const lead =
    "Connect once, and your assistant can search every post, read the part that matters and link to its source.";

  const page = html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer"><meta name="generator" content="blogmcp">
<title>${title}</title>
<meta name="description" content="${lead}">
<meta property="og:title" content="${title}"><meta property="og:description" content="${lead}">
${live?.query && html`<meta name="robots" content="noindex">`}<link rel="icon" href="data:,">
<style>${{ markup: style }}</style></head>
<body><header><a class="home" href="${site.url}/"><bdi>${site.name}</bdi></a>
${site.description && html`<span dir="auto">${site.description}</span>`}</header>
<main><h1>Read <bdi>${site.name}</bdi> with your AI&nbsp;assistant</h1>
<p class="lead">${lead}</p>
<div class="address" data-set-up="${live?.isGuess && JSON.stringify(setUp)}">${renderAddress(setUp)}</div>
<p class="note">A read-only MCP server for ${extent(homepage.counts)}. ${key === "required" ? "It needs a key from the site’s owner." : "No account needed."}</p>
<section><h2>Connect</h2><div id="set-up">${renderSetUp(setUp)}</div></section>
<section><h2>Then ask</h2><ul class="questions">${questions(homepage).map((text) => html`<li>${text}</li>`)}</ul></section>
<section id="try"><h2>Try a search</h2>${renderSearch(homepage, setting)}</section>
<section><h2>What your assistant can do</h2>
<ul class="tools">${TOOLS.map(({ name, title }) => html`<li>${title} <code>${name}</code></li>`)}</ul></section>
<section><h2>What is recorded</h2><p>${recorded(setting)}</p>
<p>The server sees only your assistant’s searches and reads, never the conversation. A rate limiter may hold the caller’s network address for a short while, and the site’s host may keep logs of its own. This page sets no cookies.</p></section>
</main>
<footer>${parts.has("llms") && html`<a href="${base}/llms.txt">llms.txt</a><a href="${base}/llms-full.txt">llms-full.txt</a>`}<span>Made with blogmcp</span></footer>
<p id="status" role="status"></p>
<script>${{ markup: script }}</script></body></html>
`;
  return { page: page.markup, policy };
}

function renderSearch({ tags, recent }: Homepage, { endpoint, live }: PageSetting): Html {
  const example = tags[0]?.name ?? recent[0]?.title;
  return html`<p>See what your assistant would get, before you connect anything.</p>
<form role="search" action="#try" data-endpoint="${live?.endpoint ?? endpoint}"${!live && " hidden"}>
<input type="search" name="q" value="${live?.query}" placeholder="${example}" aria-label="Words or a question" maxlength="4000" required>
<button class="button">Search</button></form>
${!live && html`<noscript><p class="note">The search box needs JavaScript.</p></noscript>`}
<div id="results">${live?.result && renderResults(live.result)}</div>`;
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

function recorded({ countsUsage, parts }: PageSetting): string {
  if (countsUsage === false) return "This server keeps no record of what you search for or read.";
  const counts = `This server ${countsUsage ? "keeps" : "may keep"} daily counts of which tools and posts were used, and by which kind of assistant.`;
  if (countsUsage && !parts.has("word-counts"))
    return `${counts} They hold no search terms and nothing that identifies you.`;
  return (
    `${counts} It ${countsUsage ? "also counts" : "may also count"} single words that were searched for and that the blog lacks, ` +
    "and shows the owner those that came up on three days or more. It keeps no phrase or question, and nothing about who asked."
  );
}

let sources: string | undefined;

async function inlineSources(): Promise<string> {
  sources ??= `script-src ${await hashSource(script)}; style-src ${await hashSource(style)}`;
  return sources;
}

async function hashSource(text: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}'`;
}
