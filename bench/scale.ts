import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createBlogMcp, publishedIndex } from "@blogmcp/core";
import { httpClient, inParallel, inProcessClient, send, type ToolCall } from "./clients.js";
import { generateBlog } from "./generate.js";
import { CLI, scratch, startServer, type Usage, usageToRun } from "./processes.js";
import { median, printTable } from "./timing.js";

type Row = [label: string, figure: string | number];

const SITE = ["--url", "https://bench.example"];
const SERVE = ["--port", "0", "--no-rate-limit"];
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

/** A generated blog, built once. */
async function blogOf(
  size: number,
): Promise<{ site: string; out: string; search: ToolCall; built: Usage; build(): Promise<Usage> }> {
  const root = fs.mkdtempSync(path.join(scratch, "scale-"));
  const [site, out] = [path.join(root, "site"), path.join(root, "snapshot")];
  generateBlog(site, size);
  const build = (): Promise<Usage> => usageToRun([CLI, "build", site, ...SITE, "--out", out]);
  const query = /title: "(\w+ \w+ \w+)/.exec(fs.readFileSync(path.join(site, "post-7.md"), "utf8"))?.[1];
  return { site, out, search: ["search_content", { query }], built: await build(), build };
}
type Blog = Awaited<ReturnType<typeof blogOf>>;

const edit = ({ site }: Blog, word: string): void => fs.appendFileSync(path.join(site, "post-7.md"), `\n${word}\n`);

async function editAndIdle(blog: Blog): Promise<Row[]> {
  const server = await startServer([CLI, "serve", blog.site, ...SITE, ...SERVE]);
  const client = httpClient(server.url);
  await client(blog.search);
  // V8 gives memory back once, about half a minute after a load. That is counted as part of the load.
  await sleep(45_000);
  const loaded = await server.usage();
  await sleep(20_000);
  const idle = await server.usage();
  const words = ["quince", "medlar", "damson"];
  for (const word of words) {
    edit(blog, word);
    await sleep(2000);
    if (!(await client(["search_content", { query: word }])).includes("post-7")) throw new Error("An edit was missed.");
  }
  const edited = await server.usage();
  await server.stop();
  return [
    ["Idle at 10,000 posts, share of a core", percent(idle.cpuMs - loaded.cpuMs, 20_000)],
    ["One edit, share of the first load", percent((edited.cpuMs - idle.cpuMs) / words.length, loaded.cpuMs)],
  ];
}

async function stalls(blog: Blog): Promise<Row[]> {
  const server = await startServer([CLI, "serve", blog.site, ...SITE, ...SERVE], { MEASURE_STALLS: "1" });
  const client = httpClient(server.url);
  async function during(label: string, work: () => Promise<unknown>): Promise<Row> {
    await work();
    return [`Longest stall during ${label}, ms`, (await server.usage()).stallMs];
  }
  const get = (route: string): Promise<unknown> => send(server.url.replace("/mcp", route), {});
  const rows = [
    await during("the first load", () => client(blog.search)),
    await during("an edit", async () => {
      edit(blog, "sloe");
      await sleep(2000);
      await client(blog.search);
      await client(["get_post", { slug: "post-7" }]);
      await client(["get_homepage", {}]);
    }),
    await during("a search for an absent phrase", () => client(["search_content", { query: '"to be or not to be"' }])),
    await during("llms.txt", () => get("/llms.txt")),
    await during("eight downloads of llms-full.txt", () => inParallel(8, 8, () => get("/llms-full.txt"))),
  ];
  await server.stop();
  return rows;
}

async function firstSearch({ out, search }: Blog): Promise<Usage> {
  const runs: Usage[] = [];
  for (let run = 0; run < 5; run++) {
    const server = await startServer([CLI, "serve", out, ...SERVE]);
    await httpClient(server.url)(search);
    runs.push(await server.usage());
    await server.stop();
  }
  return runs.find(({ cpuMs }) => cpuMs === median(runs.map((run) => run.cpuMs))) as Usage;
}

async function fetched({ out, search }: Blog): Promise<string> {
  const sizes: number[] = [];
  async function fetch(url: string): Promise<Response> {
    const bytes = fs.readFileSync(path.join(out, new URL(url).pathname.replace("/ai/data/", "")));
    sizes.push(bytes.length);
    return new Response(bytes);
  }
  await inProcessClient(
    createBlogMcp({ source: publishedIndex("https://bench.example", { fetch }), rateLimit: false }),
  )(search);
  return `${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} KB in ${sizes.length} requests`;
}

/** How the cost of an edit, a build and a start grows with the blog. */
export async function timeScale(): Promise<void> {
  const [small, medium] = [await blogOf(750), await blogOf(10_000)];
  const rows = [...(await editAndIdle(medium)), ...(await stalls(medium))];
  rows.push([
    "A build of 10,000 after one edit, share of a full one",
    percent((await medium.build()).cpuMs, medium.built.cpuMs),
  ]);
  rows.push(
    ["A first search of a published index, 750 posts", await fetched(small)],
    ["… 10,000 posts", await fetched(medium)],
  );
  const [from, to] = [await firstSearch(small), await firstSearch(await blogOf(50_000))];
  rows.push(
    ["Start to first result at 50,000 posts ÷ at 750: CPU", to.cpuMs / from.cpuMs],
    ["… memory", to.rssMb / from.rssMb],
  );
  const { built } = await blogOf(100_000);
  rows.push(["A build of 100,000 posts: CPU, s", built.cpuMs / 1000], ["… peak memory, MB", built.peakMb]);
  printTable("Scale", [["", "Figure"], ...rows]);
}
