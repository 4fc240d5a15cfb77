import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import { parseArgs } from "node:util";
import { compare } from "./compare.js";
import { type Corpus, openCorpus } from "./corpus.js";
import { timeGuards } from "./guards.js";
import { here } from "./processes.js";
import { timeRoutes } from "./routes.js";
import { timeScale } from "./scale.js";
import { timeSources } from "./sources/run.js";
import { timeTools } from "./tools.js";

// npm run bench -- [blog folder] [--only peers,tools] [--sizes 50,750,10000] [--questions FILE] [--redis URL]
const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: text, sizes: text, questions: { ...text, multiple: true }, redis: text },
});
const questions = (values.questions ?? []).map((file) => JSON.parse(fs.readFileSync(file, "utf8")).questions);
const mainBlog = positionals[0] ?? 750;
const sizes = (values.sizes ?? "50,750,10000").split(",").map(Number);

const opened = new Map<string | number, Corpus>();
async function corpus(blog: string | number = mainBlog): Promise<Corpus> {
  if (!opened.has(blog)) opened.set(blog, await openCorpus(blog));
  return opened.get(blog) as Corpus;
}

async function allCorpora(): Promise<Corpus[]> {
  const corpora: Corpus[] = [];
  for (const blog of [...positionals, ...sizes]) corpora.push(await corpus(blog));
  return corpora;
}

const PARTS: Record<string, () => Promise<unknown>> = {
  peers: async () => compare(await corpus(), questions),
  tools: async () => timeTools(await allCorpora()),
  async routes() {
    for (const { snapshot } of await allCorpora()) await timeRoutes(snapshot);
  },
  guards: async () => timeGuards(await corpus(), values.redis),
  scale: timeScale,
  sources: timeSources,
  async edge() {
    execFileSync("npm", ["run", "-s", "setup:runtimes"], { stdio: ["ignore", "ignore", "inherit"] });
    const blogs = JSON.stringify([mainBlog, Math.max(...sizes)]);
    execFileSync(process.execPath, [...process.execArgv, here("edge/run.ts"), blogs], { stdio: "inherit" });
  },
};

const wanted = values.only?.split(",") ?? Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Use: ${Object.keys(PARTS).join(", ")}.`);

console.log(`Node ${process.version}, ${os.availableParallelism()} × ${os.cpus()[0]?.model}`);
for (const name of wanted) await PARTS[name]?.();
process.exit();
