import fs from "node:fs";
import path from "node:path";
import { markdown } from "@blogmcp/source-markdown";
import { inParallel } from "../clients.js";
import { cycle } from "../corpus.js";
import { generateBlog } from "../generate.js";
import { here, scratch } from "../processes.js";
import { median, ownCpuMs, printTable } from "../timing.js";
import type { SourceCase } from "./case.js";

const markdownCase: SourceCase = {
  name: "Markdown",
  async start(posts) {
    const folder = fs.mkdtempSync(path.join(scratch, "markdown-"));
    generateBlog(folder, posts - 1);
    return { open: () => markdown(folder), stop: async () => {} };
  },
};

async function cpuToLoad({ start }: SourceCase, posts: number): Promise<number> {
  const { open, stop } = await start(posts);
  const samples: number[] = [];
  for (let round = 0; round < 3; round++) {
    const before = await ownCpuMs();
    const source = open();
    const { entries } = await source.list({ url: "https://bench.example" });
    if (entries.length < posts) throw new Error(`Listed ${entries.length} of ${posts} posts.`);
    await inParallel(entries.length, 8, (i) => source.read(cycle(entries, i)));
    samples.push((await ownCpuMs()) - before);
  }
  await stop();
  return median(samples);
}

/** Lists and reads everything from each source. The stand-ins run in this process, so their CPU counts too. */
export async function timeSources(): Promise<void> {
  // By path, since they use the packages' test fixtures, which the type checker does not read.
  const [{ serviceCases }, { webCases }] = await Promise.all([
    import(here("sources/services.ts")),
    import(here("sources/web.ts")),
  ]);
  const rows: (string | number)[][] = [];
  for (const each of [markdownCase, ...serviceCases, ...webCases] as SourceCase[]) {
    const large = await cpuToLoad(each, 1000);
    const small = await cpuToLoad(each, 100);
    rows.push([each.name, small, large, large / small]);
  }
  printTable("CPU to load a source, ms", [["", "100 posts", "1,000 posts", "Ratio"], ...rows]);
  await (await import(here("sources/convex-quota.ts"))).measureConvexQuota();
}
