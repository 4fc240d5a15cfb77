import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { post } from "../../packages/source-convex/test/content.js";
import { startDeployment } from "../../packages/source-convex/test/deployment.js";
import { type Example, installExample } from "../../runtime-tests/hosts/examples.js";
import { bundleEdgeFunctions, startEdgeFunction } from "../../runtime-tests/hosts/netlify.js";
import type { Running } from "../../runtime-tests/hosts/processes.js";
import { serveFolder } from "../../runtime-tests/hosts/site.js";
import { type Corpus, cycle, openCorpus } from "../corpus.js";
import { here, scratch } from "../processes.js";
import { printTable } from "../timing.js";
import { conversationRows, HELLO } from "./conversation.js";
import { type Ask, COLD_COLUMNS, coldRows, page, peakMb, rpc, tool, warmCpu } from "./meter.js";
import { buildWorker, SDK } from "./workerd.js";

const SDK_ONLY = fs.readFileSync(here("edge/sdk-only.mjs"), "utf8");

const search = ({ queries }: Corpus): Ask => tool((i) => ["search_content", { query: cycle(queries, i) }]);

function mcpRequests(corpus: Corpus): Record<string, Ask> {
  return {
    initialize: rpc("initialize", HELLO),
    "tools/list": rpc("tools/list"),
    "resources/list": rpc("resources/list"),
    search_content: search(corpus),
    get_post: tool((i) => ["get_post", { slug: cycle(corpus.posts, i).slug }]),
    list_posts: tool(() => ["list_posts", {}]),
    get_homepage: tool(() => ["get_homepage", {}]),
    export_all: tool(() => ["export_all", {}]),
  };
}

async function printWarm(title: string, server: Running, requests: Record<string, Ask>): Promise<void> {
  const rows: (string | number)[][] = [["", "Median, CPU ms", "95th percentile"]];
  for (const [name, ask] of Object.entries(requests)) rows.push([name, ...(await warmCpu(server, ask))]);
  printTable(`${title}: warm requests`, rows);
  console.log(`\nThe process's peak memory after all of these: ${Math.round(peakMb(server))} MB`);
  await server.stop();
}

async function timeWorkers(corpora: Corpus[]): Promise<void> {
  const sdkOnly = await buildWorker(`${SDK_ONLY}\nexport default { fetch: answer };`);
  const ours = await buildWorker();
  const sites = await Promise.all(corpora.map(publish));
  const subjects = [
    { name: "SDK only", start: () => sdkOnly.start(), corpus: corpora[0] as Corpus, sent: [] },
    ...sites.map(({ corpus, origin, sent }) => ({ name: corpus.name, start: () => ours.start(origin), corpus, sent })),
  ];
  printTable("workerd: a conversation on a new isolate, from a published index", await conversationRows(subjects));
  console.log(`\nCode, KB gzipped: ${Math.round(ours.codeKb)}, and ${Math.round(sdkOnly.codeKb)} for the SDK alone`);

  for (const { corpus, origin } of sites) {
    await printWarm(`workerd, ${corpus.name}`, await ours.start(origin), {
      ...mcpRequests(corpus),
      "/ai": page(() => "/ai"),
      "/<slug>.md": page((i) => `/${encodeURI(cycle(corpus.posts, i).slug)}.md`),
    });
  }
}

/** Serves the corpus's index as a static site would. */
async function publish(corpus: Corpus): Promise<{ corpus: Corpus; origin: string; sent: number[] }> {
  const folder = fs.mkdtempSync(path.join(scratch, "site-"));
  fs.mkdirSync(path.join(folder, "ai"));
  fs.symlinkSync(corpus.snapshot, path.join(folder, "ai/data"));
  return { corpus, ...(await serveFolder(folder)) };
}

async function buildEdgeFunction(files = {}): Promise<Example> {
  const example = await installExample("netlify-convex", SDK);
  process.on("exit", example.remove);
  example.write(files);
  await bundleEdgeFunctions(example);
  return example;
}

/** The blog's posts in a Convex deployment on loopback. The stand-in's own CPU time is not counted. */
async function timeConvex(blog: Corpus): Promise<void> {
  const posts = blog.posts.slice(0, 850).map((each, n) => ({ ...each, slug: `post-${n}` }));
  const deployment = await startDeployment({
    posts: posts.map(({ slug, title, markdown }) => post(slug, title, markdown)),
    pages: [],
  });
  // convex-test scans every row for a search, so the hits are made up: as many as a deployment gives.
  let searches = 0;
  deployment.intercept = (name, response) => {
    if (name !== "search:search") return false;
    const value = Array.from({ length: 15 }, () => ({ type: "post", slug: cycle(posts, searches++).slug }));
    return response.end(JSON.stringify({ status: "success", value }));
  };

  const sdkOnly = `${SDK_ONLY}\nexport default answer;\nexport const config = { path: "/mcp" };`;
  const examples = {
    "SDK only": await buildEdgeFunction({ "netlify/edge-functions/blogmcp.js": sdkOnly }),
    [`Convex, ${posts.length} posts`]: await buildEdgeFunction(),
  };
  const subjects = Object.entries(examples).map(([name, example]) => {
    const bundle = example.list("upload").find((file) => file.endsWith(".eszip")) as string;
    return {
      name,
      start: () => startEdgeFunction(example, { CONVEX_URL: deployment.url }),
      first: search(blog),
      codeKb: gzipSync(fs.readFileSync(path.join(example.folder, "upload", bundle))).length / 1000,
    };
  });
  const rows = (await coldRows(subjects)).map((row, s) => [...row, subjects[s]?.codeKb ?? ""]);
  printTable("Deno, from Netlify's bundler: start-up and the first search", [
    [...COLD_COLUMNS, "Bundle, KB gzipped"],
    ...rows,
  ]);
  await printWarm("Deno, Convex", await (subjects[1]?.start() as Promise<Running>), mcpRequests({ ...blog, posts }));
  await deployment.stop();
}

// The examples in workerd and Deno, on Linux. It runs on the tests' harnesses, and so as a program of its own.
const [blog, large] = JSON.parse(process.argv[2] ?? "");
const corpus = await openCorpus(blog);
await timeWorkers([corpus, await openCorpus(large)]);
await timeConvex(corpus);
process.exit();
