import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { snapshotFolder } from "@blogmcp/adapter-node";
import { httpClient, inParallel } from "../clients.js";
import { type Corpus, cycle } from "../corpus.js";
import { generateBlog } from "../generate.js";
import { CLI, cpuToRun, launch, type Measured } from "../processes.js";
import { counted, newFolder, serve } from "./server.js";

const KILLS = 12;

/** Kills the process once it has changed `folder` this many times. Says whether it was still running by then. */
async function killAfterChanges({ child }: Measured, folder: string, changes: number): Promise<boolean> {
  let seen = 0;
  const watcher = fs.watch(folder, () => ++seen === changes && child.kill("SIGKILL"));
  const [, signal] = await once(child, "exit");
  watcher.close();
  return signal === "SIGKILL";
}

/** A build that replaces one blog by another is killed, at points from its first write to its clean-up. */
export async function killedBuilds(): Promise<string> {
  const posts = 200;
  const out = newFolder();
  const builds = [1, 2].map((seed) => {
    const folder = newFolder();
    generateBlog(folder, posts, seed);
    return [CLI, "build", folder, "--url", "https://bench.example", "--out", out];
  });
  async function contents(): Promise<string> {
    const source = snapshotFolder(out);
    return (await Promise.all((await source.list()).entries.map(source.read))).join();
  }
  const countFiles = (): number => fs.readdirSync(out, { recursive: true }).length;
  await cpuToRun(cycle(builds, 0));
  const files = countFiles();
  await cpuToRun(cycle(builds, 1));
  const after = await contents();

  const left = { old: 0, new: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    await cpuToRun(cycle(builds, 0));
    const before = await contents();
    assert.equal(countFiles(), files, "Files of a killed build were left.");
    // Each new body is two changes to the folder of bodies, and each old one that is removed is one.
    const changes = 1 + Math.floor((kill / KILLS) * posts * 3);
    const killed = await killAfterChanges(launch(cycle(builds, 1)), path.join(out, "bodies"), changes);
    const found = await contents();
    assert.ok(found === before || found === after, "The snapshot is neither the old one nor the new one.");
    if (killed) left[found === before ? "old" : "new"] += 1;
  }
  assert.ok(left.old > 0, "No build was killed in time.");
  return `${left.old} kills left the old snapshot whole and ${left.new} the new one; the next build cleaned up`;
}

/** The server is killed while it writes its counts. What was saved before must be there, and nothing made up. */
export async function killedFlushes({ snapshot, posts }: Corpus): Promise<string> {
  const calls = 500;
  const data = newFolder();
  let saved = 0;
  let made = 0;
  let lost = 0;
  for (let kill = 0; kill <= KILLS; kill++) {
    const server = await serve([snapshot, "--no-rate-limit"], data);
    const client = httpClient(server.url);
    const found = await counted(server.origin);
    assert.ok(found >= saved && found <= made, `${saved} of ${made} calls were saved, but ${found} are there.`);
    lost = Math.max(lost, made - found);
    await inParallel(calls, 8, (i) => client(["get_post", { slug: cycle(posts, i).slug }]));
    saved = await counted(server.origin);
    assert.equal(saved, found + calls);
    made = saved;
    const killed = killAfterChanges(server, data, 1 + kill);
    while (server.child.signalCode === null) {
      await client(["get_post", { slug: cycle(posts, ++made).slug }]).catch(() => sleep(10));
    }
    await killed;
  }
  return `${KILLS} kills in mid-write: the file opened each time with every saved count; at most ${lost} unsaved calls were lost to one`;
}
