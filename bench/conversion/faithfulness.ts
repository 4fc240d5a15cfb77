import fs from "node:fs";
import path from "node:path";
import { markdown } from "@blogmcp/source-markdown";
import { median, ownCpuMs } from "../timing.js";
import { EXTRACTORS } from "./extractors.mjs";
import { score } from "./score.mjs";
import type { BuiltProject } from "./sites.js";

interface Post {
  url: string;
  written: string;
  html: string;
}

export const COLUMNS = [
  ...["Site", "Reader", "Posts", "Words kept, %", "Worst post, %", "Posts under 99%"],
  ...["Code blocks kept", "Words added, %", "CPU a page, ms"],
];

/** Each post as the markdown source serves it, with the page that was built from it. */
async function postsOf({ source, built }: BuiltProject): Promise<Post[]> {
  const folder = markdown(source);
  const { entries } = await folder.list({ url: "https://bench.example" });
  const posts: Post[] = [];
  for (const entry of entries.filter(({ kind }) => kind === "post")) {
    const url = new URL(entry.url, "https://bench.example");
    const file = path.join(built, decodeURIComponent(url.pathname).replace(/\/$/, "/index.html"));
    posts.push({ url: url.href, written: (await folder.read(entry)) ?? "", html: fs.readFileSync(file, "utf8") });
  }
  return posts;
}

/** A row for each reader. `verbose` prints what ours lost or added. */
export async function compareRoutes(project: BuiltProject, verbose = false): Promise<(string | number)[][]> {
  const posts = await postsOf(project);
  const rows: (string | number)[][] = [];
  for (const [reader, extract] of Object.entries(EXTRACTORS)) {
    const served: string[] = [];
    const samples: number[] = [];
    for (let round = 0; round < 3; round++) {
      const before = await ownCpuMs();
      for (const [i, { html, url }] of posts.entries()) served[i] = await extract(html, url);
      samples.push(((await ownCpuMs()) - before) / posts.length);
    }
    const scores = posts.map(({ url, written }, i) => ({ url, ...score(written, served[i]) }));
    const total = (count: (each: (typeof scores)[number]) => number): number =>
      scores.reduce((sum, each) => sum + count(each), 0);
    const kept = scores.map(({ lost, words }) => 100 - (100 * lost.length) / Math.max(words, 1));
    const blocks = total((each) => each.blocks);
    rows.push([
      ...[project.name, reader, posts.length],
      (100 - (100 * total((each) => each.lost.length)) / total((each) => each.words)).toFixed(2),
      Math.min(...kept).toFixed(1),
      kept.filter((share) => share < 99).length,
      `${blocks - total((each) => each.changedBlocks.length)} of ${blocks}`,
      ((100 * total((each) => each.added.length)) / total((each) => each.served)).toFixed(2),
      median(samples),
    ]);
    for (const { url, lost, added, changedBlocks } of verbose && reader === "blogmcp" ? scores : []) {
      if (lost.length + added.length + changedBlocks.length === 0) continue;
      console.log(`${url}\n  lost: ${[...lost, ...changedBlocks].join(" ")}\n  added: ${added.join(" ")}`);
    }
  }
  return rows;
}
