import fs from "node:fs";
import path from "node:path";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { createBlogMcp } from "@blogmcp/core";
import { type Client, httpClient, inProcessClient, stdioClient, type ToolCall } from "./clients.js";
import { type Corpus, cycle } from "./corpus.js";
import { CLI, launch, type Measured, startServer } from "./processes.js";
import { cpuPerCall, ownCpuMs, printTable, type Subject } from "./timing.js";

const CALLS = 400;

async function callsFor({ posts, queries }: Corpus, client: Client): Promise<Record<string, (i: number) => ToolCall>> {
  const { tags, series } = JSON.parse(await client(["get_homepage", {}]));
  const cursors: (string | undefined)[] = [undefined];
  for (let page = 0; page < 20; page++) {
    cursors.push(/cursor="(.+)"\]$/.exec(await client(["export_all", { cursor: cursors.at(-1) }]))?.[1]);
  }
  const hits: { slug: string; section: string }[] = [];
  for (const query of queries.slice(0, 100))
    hits.push(...JSON.parse(await client(["search_content", { query }])).results);
  const query = (i: number): string => cycle(queries, i);
  return {
    search_content: (i) => ["search_content", { query: query(i) }],
    "… with a typo": (i) => ["search_content", { query: query(i).replace(/(\w{3})\w(\w{2})/, "$1q$2") }],
    "… newest, filtered": (i) => ["search_content", { query: query(i), sort: "newest", from: "2018-01-01" }],
    "… two alternatives": (i) => ["search_content", { query: query(i), alternatives: [query(i + 1), query(i + 2)] }],
    "… a phrase": (i) => ["search_content", { query: `"${query(i)}"` }],
    "… by path": (i) => ["search_content", { query: query(i), path: cycle(posts, i).route }],
    get_post: (i) => ["get_post", { slug: cycle(posts, i).slug }],
    "… one section": (i) => ["get_post", { slug: cycle(hits, i).slug, section: cycle(hits, i).section }],
    get_page: (i) => ["get_page", { slug: cycle(posts, i).route }],
    list_posts: () => ["list_posts", {}],
    "… 100, by tag": () => ["list_posts", { limit: 100, tag: tags[0]?.name }],
    "… oldest": () => ["list_posts", { sort: "oldest" }],
    "… relatedTo": (i) => ["list_posts", { relatedTo: cycle(posts, i).slug }],
    "… linksTo": (i) => ["list_posts", { linksTo: cycle(posts, i).slug }],
    list_pages: () => ["list_pages", {}],
    list_series: () => ["list_series", { series: series[0]?.slug }],
    get_homepage: () => ["get_homepage", {}],
    export_all: (i) => ["export_all", { cursor: cycle(cursors, i) }],
  };
}

/** Every tool through every interface, one group of columns for each blog. */
export async function timeTools(corpora: Corpus[]): Promise<void> {
  const rows = new Map<string, number[]>();
  const sizes: (string | number)[][] = [];
  for (const corpus of corpora) {
    const serve = [CLI, "serve", corpus.snapshot, "--no-rate-limit"];
    const web = await startServer([...serve, "--port", "0"]);
    const overHttp = httpClient(web.url);
    await overHttp(["search_content", { query: cycle(corpus.queries, 1) }]);
    const started = await web.usage();
    const parts = path.join(corpus.snapshot, "parts");
    const indexBytes = fs.readdirSync(parts).reduce((sum, name) => sum + fs.statSync(path.join(parts, name)).size, 0);
    const textBytes = corpus.posts.reduce((sum, { markdown }) => sum + Buffer.byteLength(markdown), 0);
    sizes.push([
      corpus.name,
      textBytes / 1e6,
      indexBytes / 1e6,
      corpus.buildMs / 1000,
      started.cpuMs / 1000,
      started.rssMb,
    ]);

    const piped = launch([...serve, "--stdio"]);
    const blog = createBlogMcp({ source: snapshotFolder(corpus.snapshot), rateLimit: false });
    const cpuOf = (server: Measured) => async (): Promise<number> => (await server.usage()).cpuMs;
    const interfaces: [Subject["cpuMs"], Client][] = [
      [cpuOf(web), overHttp],
      [cpuOf(piped), await stdioClient(piped.child)],
      [ownCpuMs, inProcessClient(blog)],
    ];
    for (const [label, callFor] of Object.entries(await callsFor(corpus, overHttp))) {
      const subjects = interfaces.map(([cpuMs, client]): Subject => ({ cpuMs, run: (i) => client(callFor(i)) }));
      rows.set(label, [...(rows.get(label) ?? []), ...(await cpuPerCall(subjects, CALLS))]);
    }
    await Promise.all([web.stop(), piped.stop(), blog.close()]);
  }
  printTable("Size", [
    ["Blog", "Text, MB", "Index, MB", "Build CPU, s", "CPU to first search, s", "Memory then, MB"],
    ...sizes,
  ]);
  printTable("CPU a call, ms", [
    ["", ...corpora.flatMap(({ name }) => [`${name}: HTTP`, "stdio", "in process"])],
    ...[...rows].map(([label, times]) => [label, ...times]),
  ]);
}
