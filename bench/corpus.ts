import fs from "node:fs";
import path from "node:path";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { generateBlog, seededRandom } from "./generate.js";
import { CLI, cpuToRun, scratch } from "./processes.js";

export interface Post {
  slug: string;
  /** The URL's path. */
  route: string;
  title: string;
  markdown: string;
}

export interface Corpus {
  name: string;
  /** The source and its options, as the command line takes them. */
  source: string[];
  snapshot: string;
  buildMs: number;
  /** In a seeded random order. */
  posts: Post[];
  /** Runs of two to eight words, taken from the posts. */
  queries: string[];
}

/** Builds the snapshot of a blog folder, or of a generated blog with this many posts. */
export async function openCorpus(blog: string | number): Promise<Corpus> {
  const root = fs.mkdtempSync(path.join(scratch, "corpus-"));
  const folder = typeof blog === "number" ? path.join(root, "site") : path.resolve(blog);
  if (typeof blog === "number") generateBlog(folder, blog);
  const source = [folder, "--url", "https://bench.example"];
  const snapshot = path.join(root, "snapshot");
  const buildMs = await cpuToRun([CLI, "build", ...source, "--out", snapshot]);

  const random = seededRandom(7);
  const stored = snapshotFolder(snapshot);
  const posts: Post[] = [];
  for (const entry of (await stored.list()).entries) {
    const route = new URL(entry.url).pathname.replace(/(?<=.)\/$/, "");
    const markdown = (await stored.read(entry))?.replace(/ \{#\S+\}$/gm, "") ?? "";
    const post = { slug: entry.slug ?? "", route, title: entry.title, markdown };
    posts.splice(Math.floor(random() * (posts.length + 1)), 0, post);
  }
  const queries = posts.slice(0, 1000).flatMap(({ title, markdown }, i) => {
    const words = `${title} ${markdown.replace(/\]\(\S+/g, "")}`.match(/\p{L}{2,}/gu) ?? [];
    const start = i % 2 ? 0 : Math.floor(random() * words.length);
    return words.slice(start, start + 2 + (i % 7)).join(" ") || [];
  });
  return {
    name: typeof blog === "number" ? `${blog} posts` : path.basename(folder),
    source,
    snapshot,
    buildMs,
    posts,
    queries,
  };
}

export function cycle<T>(values: T[], i: number): T {
  return values[i % values.length] as T;
}
