import { setTimeout as sleep } from "node:timers/promises";
import type { Running } from "../../runtime-tests/hosts/processes.js";
import { type Corpus, cycle } from "../corpus.js";
import { median } from "../timing.js";
import { type Ask, cpuMs, cpuOf, rpc, tool } from "./meter.js";

export interface Subject {
  name: string;
  start(): Promise<Running>;
  corpus: Corpus;
  /** The size of each file that the site has sent. */
  sent: number[];
}

export const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "bench", version: "1" } };

const STARTS = 15;

function steps({ queries, posts }: Corpus): [string, Ask][] {
  return [
    ["initialize", rpc("initialize", HELLO)],
    ["tools/list", rpc("tools/list")],
    ["search_content", tool((i) => ["search_content", { query: cycle(queries, i) }])],
    ["get_post", tool((i) => ["get_post", { slug: cycle(posts, i).slug }])],
  ];
}

/** What an assistant sends to a blog that no one has called lately. The subjects take turns, with a new query each round. */
export async function conversationRows(subjects: Subject[]): Promise<(string | number)[][]> {
  const samples = new Map<string, [cpu: number, requests: number, kb: number][]>();
  for (let round = 0; round < STARTS; round++) {
    for (const { name, start, corpus, sent } of subjects) {
      function note(step: string, cpu: number): void {
        const files = sent.splice(0);
        const key = `${name}: ${step}`;
        const kb = files.reduce((sum, size) => sum + size, 0) / 1000;
        samples.set(key, [...(samples.get(key) ?? []), [cpu, files.length, kb]]);
      }
      const server = await start();
      // Compiling and collecting go on in the background for a while.
      await sleep(300);
      note("start-up", await cpuMs(server));
      for (const [step, ask] of steps(corpus)) note(step, await cpuOf(server, ask, round));
      await server.stop();
    }
  }
  const rows = [...samples].map(([key, all]) => {
    const column = (n: 0 | 1 | 2): number[] => all.map((sample) => sample[n]);
    return [key, median(column(0)), median(column(1)), Math.max(...column(1)), median(column(2))];
  });
  return [["", "Median, CPU ms", "Subrequests", "At most", "Fetched, KB"], ...rows];
}
