// A static site's ai/search/index.js: the server's own search and read, over the index that the site publishes.
import { OUTDATED, ReaderError, statusOf } from "../../base/errors.js";
import type { BlogIndex } from "../../indexing/blog-index.js";
import { readReply } from "../../render/read-reply.js";
import { type SearchReply, searchReply } from "../../render/search-reply.js";
import { openFiles } from "../../snapshot/files.js";
import { CATALOGUE_FILE, type Manifest, unpackRecord } from "../../snapshot/format.js";
import { publishedFiles } from "../../snapshot/published.js";
import { openStoredIndex } from "../../snapshot/stored-index.js";
import { createAnalyserLoader, type Language, primaryLanguage } from "../../words/analyser.js";
import { MAX_QUERY, renderResults, TOO_LONG } from "../ai/results.js";
import { type CallTool, callServer, importFresh } from "./tool-calls.js";

const MAX_AGE_MS = 60_000;

const files = openFiles(publishedFiles(new URL("../..", import.meta.url).href.slice(0, -1)));
let opened: { index: BlogIndex; at: number } | undefined;

async function loadStemmer(code: string): Promise<Language> {
  return (await importFresh<{ load(): Promise<Language> }>(new URL(`${code}.js`, import.meta.url).href)).load();
}

async function openIndex(): Promise<BlogIndex> {
  const manifest = unpackRecord<Manifest>(await files.read(CATALOGUE_FILE));
  const loaders = manifest.stemmed.map(primaryLanguage).map((code) => [code, () => loadStemmer(code)]);
  const build = { manifest, files, readLimit: 100 };
  const index = openStoredIndex(build, manifest.site, createAnalyserLoader(Object.fromEntries(loaders)), console.error);
  opened = { index, at: Date.now() };
  return index;
}

/** A tab may stay open while the site is deployed again. */
async function withIndex<T>(work: (index: BlogIndex) => Promise<T>): Promise<T> {
  const index = opened && Date.now() - opened.at < MAX_AGE_MS ? opened.index : await openIndex();
  return work(index).catch(async (error) => {
    if (statusOf(error) !== OUTDATED) throw error;
    return work(await openIndex());
  });
}

/** The results as HTML. With `endpoint`, that server is asked, since the site has no index. */
export async function search(query: string, endpoint?: string, signal?: AbortSignal): Promise<string> {
  if (query.length > MAX_QUERY) return TOO_LONG.markup;
  if (!endpoint) {
    const render = async (index: BlogIndex) =>
      renderResults(query, await searchReply(index, { query }), await index.analysers());
    return (await withIndex(render)).markup;
  }
  const reply = await callServer(endpoint)("search_content", { query }, signal);
  if (typeof reply === "string") throw new ReaderError(reply);
  return renderResults(query, reply as SearchReply, [await createAnalyserLoader({})("en")]).markup;
}

/** A browser does not hold an agent to a tool's schema, so any input can come. */
export const callTool: CallTool = async (name, input) => {
  const text = (field: string): string | undefined =>
    String(input[field] ?? "")
      .trim()
      .slice(0, MAX_QUERY) || undefined;
  const required = name === "search_content" ? "query" : "slug";
  const value = text(required);
  if (!value) throw new ReaderError(`${required} is required.`);
  if (required === "query") {
    const limit = Math.min(Math.max(Math.trunc(Number(input.limit)) || 5, 1), 20);
    return withIndex((index) => searchReply(index, { query: value, limit }));
  }
  const request = { slug: value, section: text("section"), cursor: text("cursor") };
  return (await withIndex((index) => readReply(index, request))).text;
};
