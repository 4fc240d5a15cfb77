import fs from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import { runCli, startCli } from "../cli.js";
import { temporaryFolder } from "../folders.js";
import { SITES } from "./generator-sites.js";
import { callTool, type } from "./user.js";

const SITE = "https://shop.example";

/** Each post's text has its name, and so does nothing else. The generators build all but the last. */
const POSTS = [
  { name: "zqoak", mark: "series: Joints", isPublic: true },
  { name: "zqash", mark: "series: Joints", isPublic: true },
  { name: "zqelm", mark: "ai: false" },
  { name: "zqyew", mark: "draft: true" },
  { name: "zqfir", mark: "shelf: back" },
].map((post, at) => ({ ...post, number: 70 + at, date: `2024-03-1${at}` }));

const markdownOf = ({ name, mark, number, date }) => `---
title: Working ${name}
date: ${date}
number: ${number}
${mark}
---

The ${name} board isn't flat yet, so plane the ${name} across the grain first and then *along* it.

## Marking out

Every post ends on this line, which says to measure twice and to cut once.
`;

it.each(Object.keys(SITES))("serves what %s wrote, less what is marked hidden", async (generator) => {
  const { files, posts, output } = SITES[generator];
  const folder = temporaryFolder({
    ...files,
    ...Object.fromEntries(POSTS.map((post) => [`${posts}/${post.name}.md`, markdownOf(post)])),
    "notes/prices.md": "# Prices\n\nzqnotes",
  });
  expect(await runCli(["check", folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"npm run build"'),
  });

  await type("npm install --ignore-scripts --prefer-offline && npm run build", folder);
  const pageOf = ({ number }) => path.join(folder, output, `n/${number}/index.html`);
  const written = POSTS.filter(
    (post) => fs.existsSync(pageOf(post)) && fs.readFileSync(pageOf(post), "utf8").includes(post.name),
  );
  expect(written).toEqual(POSTS.slice(0, -1));

  const wanted = written.filter(({ isPublic }) => isPublic);
  const { published } = JSON.parse((await runCli(["check", folder, "--url", SITE, "--json", "--strict"])).stdout);
  expect(published.filter(({ kind }) => kind === "post").reverse()).toMatchObject(
    wanted.map(({ name, number, date }, at) => ({
      url: `${SITE}/n/${number}/`,
      title: `Working ${name}`,
      date,
      series: { position: at + 1 },
    })),
  );

  const { url } = await startCli([folder, "--url", SITE, "--no-rate-limit"]);
  const everything = () => callTool(url, "export_all");
  const namesIn = (text) => [...new Set(text.match(/zq[a-z]+/g))].sort();
  const text = await everything();
  expect(namesIn(text)).toEqual(["zqash", "zqoak"]);
  expect(text.match(/first and then \*along\* it\.\s+## Marking out.*\s+Every post ends/g)).toHaveLength(2);

  fs.writeFileSync(path.join(folder, posts, "zqash.md"), markdownOf({ ...POSTS[1], mark: "draft: true" }));
  await vi.waitFor(async () => expect(namesIn(await everything())).toEqual(["zqoak"]), 20_000);
});
