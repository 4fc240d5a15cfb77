import fs from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, it, onTestFinished } from "vitest";
import { runCli, startCli } from "../../../../test/cli.js";
import { temporaryFolder } from "../../../../test/folders.js";

const file = (title, fields = "") => `---\ntitle: ${title}\n${fields}\n---\nText.\n`;

const SITE = {
  "_config.yml": "title: Notes\nurl: https://e.example\npermalink: /:title/",
  "_posts/2024-03-10-café.md": file("Café"),
  "_posts/2024-03-11-rival.md": file("Rival", "slug: café"),
  "_posts/2024-03-12-idea.md": file("Idea", "published: false"),
  "about.md": file('"About \\e[31m"'),
};

it("reports what is served, what is hidden and why, and a URL that two files claim", async () => {
  const { code, stdout, stderr } = await runCli(["check", temporaryFolder(SITE)]);
  expect(code).toBe(0);
  expect(stdout).toBe(`Posts (1)
  2024-03-10  Café  https://e.example/café/

Pages (1)
  About  [31m  https://e.example/about/

Hidden (2)
  _posts/2024-03-11-rival.md  claims the URL /café/, as _posts/2024-03-10-café.md does
  _posts/2024-03-12-idea.md   marked published: false

Notes (https://e.example): 1 post and 1 page published, 2 hidden.
`);
  expect(stderr).toContain("claims the URL /café/");
});

it("prints only JSON with --json", async () => {
  const { published, hidden } = JSON.parse((await runCli(["check", temporaryFolder(SITE), "--json"])).stdout);
  expect(published).toMatchObject([{ kind: "post", slug: "café", date: "2024-03-10" }, { kind: "page" }]);
  expect(hidden).toContainEqual({ origin: "_posts/2024-03-12-idea.md", reason: "marked published: false" });
});

it("evaluates Liquid in the bundled command", async () => {
  const folder = temporaryFolder({
    ".eleventyignore": "",
    "a.md": file("Two Words", "permalink: /{{ title | slugify }}/"),
  });
  const { stdout, stderr } = await runCli(["check", folder]);
  expect(stdout).toContain("/two-words/");
  expect(stderr).toContain("Set --url");
});

it("fails on a folder with nothing in it", async () => {
  expect(await runCli(["check", temporaryFolder()])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no posts"),
  });
});

it("is followed by serve: a new draft goes, and a scheduled post appears", async () => {
  const folder = temporaryFolder({ "a.md": file("First", "date: 2024-03-10") });
  const { url } = await startCli([folder, "--no-rate-limit"]);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  const titles = async () =>
    (await client.callTool({ name: "list_posts", arguments: {} })).structuredContent.posts.map(({ title }) => title);
  expect(await titles()).toEqual(["First"]);

  // The limit is below the 60 s for which a list is cached, so only following the folder can meet it.
  const soon = { timeout: 25_000, interval: 100 };
  fs.writeFileSync(`${folder}/a.md`, file("First", "date: 2024-03-10\ndraft: true"));
  await expect.poll(titles, soon).toEqual([]);
  fs.writeFileSync(`${folder}/b.md`, file("Second", `date: ${new Date(Date.now() + 3000).toISOString()}`));
  await expect.poll(titles, soon).toEqual(["Second"]);
});
