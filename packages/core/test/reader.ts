import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { createBlogMcp } from "../src/index.js";

export const SITE = "https://garden.example";

export function post(name, body = `The text of ${name}.`, fields = {}) {
  return { kind: "post", title: name, url: `/posts/${name}/`, slug: name, date: "2026-01-01", body, ...fields };
}

/** A source over an array that the test may change. It counts its calls. */
export function memorySource(entries) {
  const source = {
    entries,
    lists: 0,
    reads: 0,
    async list() {
      source.lists += 1;
      return { entries: source.entries.map((entry) => ({ revision: entry.body, ...entry })) };
    },
    async read(entry) {
      source.reads += 1;
      return source.entries.find(({ url }) => url === entry.url)?.body;
    },
  };
  return source;
}

/** A blog on these entries or this source, with the official client connected to it. */
export async function openReader(content, options = {}) {
  const source = Array.isArray(content) ? memorySource(content) : content;
  const errors = [];
  const warnings = [];
  const blog = createBlogMcp({
    name: "Garden Notes",
    url: SITE,
    source,
    rateLimit: false,
    onError: (error) => errors.push(error),
    onWarning: (message) => warnings.push(message),
    ...options,
  });
  const client = new Client({ name: "test", version: "1" });
  const fetch = (url, init) => blog.fetch(new Request(url, init));
  await client.connect(new StreamableHTTPClientTransport(new URL(`${SITE}/mcp`), { fetch }));
  // From here on, the client checks each result against its tool's output schema.
  await client.listTools();
  onTestFinished(() => blog.close());

  const raw = (name, args = {}) => client.callTool({ name, arguments: args });
  async function call(name, args) {
    const { isError, content, structuredContent } = await raw(name, args);
    if (isError) throw new Error(content[0].text);
    return structuredContent ?? content[0].text;
  }
  const search = async (query, args) => (await call("search_content", { query, ...args })).results;
  const find = async (query, args) => (await search(query, args)).map(({ slug }) => slug);
  return { blog, source, client, errors, warnings, raw, call, search, find };
}

/** The pages of a markdown result, without the lines that give their cursors. */
export async function followCursors(call, name, args = {}) {
  const pages = [];
  for (let cursor = ""; cursor !== undefined;) {
    const text = await call(name, { ...args, cursor });
    if (Buffer.byteLength(text) > 32 * 1024) throw new Error(`A page has ${Buffer.byteLength(text)} bytes.`);
    const footer = /\n\n\[More: .* cursor="(.+)"\]$/.exec(text);
    pages.push(text.slice(0, footer?.index));
    cursor = footer?.[1];
  }
  return pages;
}
