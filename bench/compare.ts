import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { httpClient, type ToolCall } from "./clients.js";
import { type Corpus, cycle, type Post } from "./corpus.js";
import { CLI, cpuToRun, here, scratch, startServer } from "./processes.js";
import { answerCost, type Question, type Searcher } from "./questions.js";
import { cpuPerCall, median, printTable } from "./timing.js";

interface System extends Searcher {
  name: string;
  build: string[];
  serve: string[];
  read(post: Post): ToolCall;
}

function systemsFor({ source, posts }: Corpus, folder: string): System[] {
  const peer = (name: string, command: string): string[] => [here(`peers/${name}.mjs`), command, folder];
  const numbers = new Map(posts.map((post, i) => [post, i]));
  const inTopFive = (urls: string[], url: string): boolean => [...new Set(urls)].slice(0, 5).includes(url);
  const docusaurusUrl = ({ route }: Post): string => `https://bench.example${route}`;
  const fumadocsUrl = (post: Post): string => `/p${numbers.get(post)}`;
  return [
    {
      name: "blogmcp",
      build: [CLI, "build", ...source, "--out", path.join(folder, "snapshot")],
      serve: [CLI, "serve", path.join(folder, "snapshot"), "--port", "0", "--no-rate-limit"],
      search: (query, alternatives) => ["search_content", { query, alternatives }],
      read: ({ slug }) => ["get_post", { slug }],
      follow(found, { slug }) {
        const hit = JSON.parse(found).results.find((result: Post) => result.slug === slug);
        return hit ? [["get_post", { slug, section: hit.section }], this.read({ slug } as Post)] : [];
      },
    },
    {
      name: "Docusaurus plugin",
      build: peer("docusaurus", "build"),
      serve: peer("docusaurus", "serve"),
      search: (query) => ["docs_search", { query, limit: 5 }],
      read: (post) => ["docs_fetch", { url: docusaurusUrl(post) }],
      follow(found, post) {
        return inTopFive(found.match(/(?<=URL: )\S+/g) ?? [], docusaurusUrl(post)) ? [this.read(post)] : [];
      },
    },
    {
      name: "Fumadocs",
      build: peer("fumadocs", "build"),
      serve: peer("fumadocs", "serve"),
      search: (query) => ["search", { query }],
      read: (post) => ["get_page", { url: fumadocsUrl(post) }],
      follow(found, post) {
        return inTopFive(found.match(/(?<="url":")\/p\d+/g) ?? [], fumadocsUrl(post)) ? [this.read(post)] : [];
      },
    },
  ];
}

/** Ours beside the peers, each in its own process over HTTP. */
export async function compare(corpus: Corpus, questionSets: Question[][]): Promise<void> {
  execSync("npm install --ignore-scripts --no-package-lock --legacy-peer-deps --prefer-offline --silent", {
    cwd: here("peers"),
  });
  const folder = fs.mkdtempSync(path.join(scratch, "compare-"));
  fs.writeFileSync(path.join(folder, "posts.json"), JSON.stringify(corpus.posts));
  const systems = systemsFor(corpus, folder);

  const cold = systems.map(() => ({ build: [] as number[], start: [] as number[], memory: [] as number[] }));
  for (let round = 0; round < 3; round++) {
    for (const [s, system] of systems.entries()) {
      if (system.name === "blogmcp") fs.rmSync(path.join(folder, "snapshot"), { recursive: true, force: true });
      cold[s]?.build.push((await cpuToRun(system.build)) / 1000);
      const server = await startServer(system.serve);
      await httpClient(server.url)(system.search(cycle(corpus.queries, 1)));
      const { cpuMs, rssMb } = await server.usage();
      cold[s]?.start.push(cpuMs / 1000);
      cold[s]?.memory.push(rssMb);
      await server.stop();
    }
  }

  const live = await Promise.all(
    systems.map(async (system) => {
      const server = await startServer(system.serve);
      return { system, server, client: httpClient(server.url) };
    }),
  );
  // A query that any system fails on is left out for all.
  const queries: string[] = [];
  for (const query of corpus.queries.slice(0, 400)) {
    const replies = await Promise.allSettled(live.map(({ system, client }) => client(system.search(query))));
    if (replies.every(({ status }) => status === "fulfilled")) queries.push(query);
  }
  const time = (calls: number, callFor: (system: System, i: number) => ToolCall): Promise<number[]> =>
    cpuPerCall(
      live.map(({ system, server, client }) => ({
        cpuMs: async () => (await server.usage()).cpuMs,
        run: (i) => client(callFor(system, i)),
      })),
      calls,
    );
  const timeSearches = (): Promise<number[]> => time(queries.length, (system, i) => system.search(cycle(queries, i)));
  // The first few thousand calls also pay for V8's optimising compiler.
  const early = await timeSearches();
  const searches = await timeSearches();
  const reads = await time(1500, (system, i) => system.read(cycle(corpus.posts, i)));
  const answers = await Promise.all(
    questionSets.map((questions) =>
      Promise.all(live.map(({ system, client }) => answerCost(system, client, corpus.posts, questions))),
    ),
  );
  await Promise.all(live.map(({ server }) => server.stop()));

  const row = (label: string, [ours = 0, ...peers]: number[]): (string | number)[] => [
    label,
    ours,
    ...peers,
    Math.min(...peers) / ours,
  ];
  printTable(`Beside the peers: ${corpus.name}, ${corpus.posts.length} entries`, [
    ["", ...systems.map(({ name }) => name), "Better peer ÷ ours"],
    row("Server CPU a search, ms", searches),
    row("… in a new process, ms", early),
    row("Server CPU a read, ms", reads),
    row(
      "CPU from process start to the first search result, s",
      cold.map(({ start }) => median(start)),
    ),
    row(
      "Resident memory then, MB",
      cold.map(({ memory }) => median(memory)),
    ),
    row(
      "CPU to build, s",
      cold.map(({ build }) => median(build)),
    ),
    ...answers.flatMap((costs, i) => [
      [`Answered by the first reply, of ${questionSets[i]?.length}`, ...costs.map(({ atOnce }) => atOnce), ""],
      ["… or after reading on", ...costs.map(({ answered }) => answered), ""],
      row(
        "… KB an answer",
        costs.map(({ kilobytes }) => kilobytes),
      ),
    ]),
  ]);
}
