import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { httpClient, inParallel } from "../clients.js";
import { CLI, here, startServer } from "../processes.js";
import { newFolder } from "./server.js";

const SEARCHES = 1000;

/** The source fails, returns rubbish, withdraws access, recovers and hangs, while readers go on searching. */
export async function badSource(): Promise<string> {
  const MOOD_FILE = path.join(newFolder(), "mood");
  fs.writeFileSync(MOOD_FILE, "good");
  const config = here("soak/moody-source.mjs");
  const server = await startServer([CLI, "serve", config, "--port", "0", "--no-rate-limit"], { MOOD_FILE });
  const client = httpClient(server.url);
  let longest = 0;

  async function expectWhile(mood: string, reply: RegExp): Promise<void> {
    fs.writeFileSync(MOOD_FILE, mood);
    await sleep(300);
    await inParallel(SEARCHES, 16, async () => {
      const started = Date.now();
      const text = await client(["search_content", { query: "compost" }]).catch(String);
      longest = Math.max(longest, Date.now() - started);
      assert.match(text, reply, `While the source is ${mood}: ${text}`);
      assert.doesNotMatch(text, /secret-token|TypeError/);
    });
  }

  const served = /Turn the compost/;
  for (const mood of ["good", "failing", "rubbish"]) await expectWhile(mood, served);
  await expectWhile("withdrawn", /unavailable right now/);
  // A source that hangs without having failed may only be slow, and readers would wait for it.
  for (const mood of ["good", "failing", "hanging"]) await expectWhile(mood, served);
  await server.stop();
  assert.ok(longest < 8000, `A reader waited ${longest} ms.`);
  return (
    `${SEARCHES} searches each while it failed, returned rubbish, and hung after a failure: all answered from the last good copy, the ` +
    `longest after ${(longest / 1000).toFixed(1)} s. After a 403, a clean error until it recovered`
  );
}
