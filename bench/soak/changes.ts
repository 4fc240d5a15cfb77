import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { httpClient } from "../clients.js";
import { generateBlog } from "../generate.js";
import { newFolder, serve } from "./server.js";

const EDITS = 40;
const WORDS = 30_000;

/** A long post is rewritten and others are withdrawn, while readers search and page through it. */
export async function changingContent(): Promise<string> {
  const folder = newFolder();
  generateBlog(folder, 200);
  function save(name: string, fields: string, body: string): void {
    fs.writeFileSync(path.join(folder, ".saving"), `---\ntitle: ${name}\ndate: 2020-01-01\n${fields}\n---\n${body}`);
    fs.renameSync(path.join(folder, ".saving"), path.join(folder, `${name}.md`));
  }
  const rewrite = (edit: number): void => save("long", "", `edition${edit} `.repeat(WORDS));
  rewrite(0);
  for (let edit = 1; edit <= EDITS; edit++) save(`note-${edit}`, "", `marrow${edit}`);
  const server = await serve([folder, "--url", "https://bench.example", "--no-rate-limit"]);
  const client = httpClient(server.url);
  const seen = { whole: 0, restarted: 0, slowestMs: 0 };
  let isEditing = true;

  async function readWhole(): Promise<string> {
    let text = "";
    for (let cursor: string | undefined = ""; cursor !== undefined;) {
      const page: string = await client(["get_post", { slug: "long", cursor }]);
      text += page;
      cursor = /cursor="(.+)"\]$/.exec(page)?.[1];
    }
    return text;
  }

  async function keepReading(): Promise<void> {
    while (isEditing) {
      const text = await readWhole().catch((error) => assert.match(error.message, /Start again/));
      const words = text?.match(/edition\d+/g);
      if (words) assert.deepEqual([words.length, new Set(words).size], [WORDS, 1]);
      seen[words ? "whole" : "restarted"] += 1;
    }
  }

  async function keepEditing(): Promise<void> {
    for (let edit = 1; edit <= EDITS; edit++) {
      const isFound = async (): Promise<boolean> =>
        (await client(["search_content", { query: `marrow${edit}` }])).includes(`"note-${edit}"`);
      assert.ok(await isFound());
      const started = Date.now();
      save(`note-${edit}`, "draft: true", `marrow${edit}`);
      rewrite(edit);
      while (await isFound()) assert.ok(Date.now() - started < 2000, "A draft is still served after 2 s.");
      seen.slowestMs = Math.max(seen.slowestMs, Date.now() - started);
      await assert.rejects(client(["get_post", { slug: `note-${edit}` }]), /No single post/);
      await sleep(100);
    }
    isEditing = false;
  }

  await Promise.all([keepEditing(), ...Array.from({ length: 8 }, keepReading)]);
  await server.stop();
  assert.ok(seen.whole > 0 && seen.restarted > 0, "No read was caught by an edit, so nothing was shown.");
  return (
    `${EDITS} edits under 8 readers: ${seen.whole} paged reads came whole, ${seen.restarted} were told to start again, ` +
    `none mixed two texts. A post turned draft was gone within ${seen.slowestMs} ms`
  );
}
