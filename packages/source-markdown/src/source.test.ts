import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { page, post, readSite } from "../test/sites.js";
import { markdown } from "./index.js";

function useClock(now) {
  vi.useFakeTimers({ now: new Date(now), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
}

it("names the fix for a wrong folder or generator", async () => {
  await expect(markdown("no/such/folder").list()).rejects.toThrow(/does not exist. Give the path/);
  expect(() => markdown(".", { generator: "gatsby" })).toThrow(/Use one of: .*hugo/);
});

it("takes URLs from a function", async () => {
  const url = ({ path, date, frontMatter }) => `/${date}/${frontMatter.id}/${path}`;
  expect((await readSite({ "a b.md": post("id: 7") }, { url })).entries["a b.md"].url).toBe("/2024-03-10/7/a%20b.md");
  await expect(readSite({ "a.md": post() }, { url() {} })).rejects.toThrow(/gave no URL for a.md/);
});

it("serves one of two files that claim a URL, and names both", async () => {
  const { urls, hidden, warnings } = await readSite({ "a.md": post(), "a.mdx": post() });
  expect([urls, hidden]).toEqual([{ "a.md": "/a" }, { "a.mdx": "claims the URL /a, as a.md does" }]);
  expect(warnings).toEqual([expect.stringContaining("a.mdx claims the URL /a, as a.md does")]);
});

it.each([
  ["content/posts/a.md", post("draft: true")],
  ["content/posts/_index.md", page("cascade: { draft: true }")],
  ["hugo.toml", 'ignoreFiles = ["posts"]'],
])("no longer reads a listed post once %s withholds it", async (file, text) => {
  const folder = temporaryFolder({ "hugo.toml": "", "content/posts/a.md": post() });
  const source = markdown(folder);
  const [entry] = (await source.list()).entries;
  expect(await source.read(entry)).toBe("Text.");
  fs.writeFileSync(`${folder}/${file}`, text);
  await vi.waitFor(async () => expect(await source.read(entry)).toBeUndefined());
});

it("changes a post's revision when its text or the target of a link changes, and only then", async () => {
  const folder = temporaryFolder({ "a.md": post("", "[b](b.md)"), "b.md": post(), "c.md": post() });
  const source = markdown(folder);
  const revisions = async () => (await source.list()).entries.map(({ revision }) => revision);
  const before = await revisions();
  fs.writeFileSync(`${folder}/b.md`, post("draft: true"));
  expect((await revisions()).map((revision) => before.includes(revision))).toEqual([false, true]);
});

function write(folder, path, text) {
  fs.mkdirSync(`${folder}/${path}`.replace(/[^/]*$/, ""), { recursive: true });
  if (text === undefined) fs.rmSync(`${folder}/${path}`, { force: true });
  else fs.writeFileSync(`${folder}/${path}`, text);
}

it("reads only the file that changed, and keeps the others' entries", async () => {
  const folder = temporaryFolder({
    "hugo.toml": "",
    "content/posts/a.md": post(),
    "content/posts/b.md": post("", "{{< x >}}"),
  });
  await sleep(50);
  const source = markdown(folder);
  const [, before] = (await source.list()).entries;
  const [, file] = source.files();
  write(folder, "content/posts/a.md", post("title: New"));
  write(folder, "content/posts/c/index.md", post());
  const opened = vi.spyOn(fs, "openSync");
  onTestFinished(() => opened.mockRestore());
  const { entries } = await source.list();
  expect(opened.mock.calls.map(([path]) => path.slice(folder.length))).toEqual([
    "/content/posts/a.md",
    "/content/posts/c/index.md",
  ]);
  expect(entries[0].title).toBe("New");
  expect(entries[1]).toBe(before);
  expect(source.files()[1]).toBe(file);
});

it("lists after any run of edits what a new source would", async () => {
  const texts = [
    undefined,
    post(),
    post("draft: true"),
    post("ai: false"),
    post("url: /a/"),
    page("cascade: { draft: true }"),
    post("", "[a](a.md) [c](c.md)"),
    "---",
  ];
  const paths = ["a.md", "b.md", "s/_index.md", "s/index.md", "s/c.md", "s/t/index.md"].map(
    (path) => `content/${path}`,
  );
  const edit = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...texts)) },
    fc.tuple(fc.constantFrom(".gitignore", "content/s/.gitignore"), fc.constantFrom(undefined, "c.md", "t/")),
    fc.tuple(fc.constant("hugo.toml"), fc.constantFrom("#", 'ignoreFiles = ["a.md"]', "uglyURLs = true")),
  );
  const everything = async (source) => {
    const listing = await source.list();
    return [listing, await Promise.all(listing.entries.map((entry) => source.read(entry)))];
  };
  const property = fc.asyncProperty(fc.array(edit, { minLength: 8, maxLength: 12 }), async (edits) => {
    const folder = temporaryFolder({ "hugo.toml": "" });
    const source = markdown(folder);
    for (const [path, text] of edits) {
      write(folder, path, text);
      // A file that has only just changed is never trusted to be unchanged.
      await sleep(22);
      expect(await everything(source)).toEqual(await everything(markdown(folder)));
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 12 });
}, 30_000);

it.each([
  ["an edit", (folder) => write(folder, "sub/a.md", post("draft: true"))],
  ["a new file", (folder) => write(folder, "sub/b.md", post())],
  ["a new folder", (folder) => write(folder, "v1.0/b.md", post())],
  ["a removal", (folder) => write(folder, "sub/a.md")],
  ["a new .gitignore", (folder) => write(folder, ".gitignore", "sub")],
  ["a new config", (folder) => write(folder, "hugo.toml", "#")],
  ["a swapped folder", (folder) => fs.renameSync(folder, `${folder}-old`)],
])("reports %s, but no change that cannot matter", async (_name, change) => {
  const folder = `${temporaryFolder({ ".git": "gitdir: elsewhere", "blog/sub/a.md": post(), "blog/_drafts/a.md": post() })}/blog`;
  const source = markdown(folder);
  const onChange = vi.fn();
  onTestFinished(source.watch(onChange));
  await source.list();
  await sleep(300);
  onChange.mockClear();
  write(folder, "_drafts/a.md", post());
  write(folder, "server.log", "");
  await sleep(200);
  expect(onChange).not.toHaveBeenCalled();
  change(folder);
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 3000);
});

it("keeps watching a folder that is removed and made again, and a link that a deploy moves", async () => {
  const top = temporaryFolder({ ".git": "gitdir: elsewhere", "one/sub/a.md": post(), "two/sub/a.md": post() });
  const folder = `${top}/current`;
  fs.symlinkSync("one", folder);
  const source = markdown(folder);
  const onChange = vi.fn();
  onTestFinished(source.watch(onChange));
  const edit = () => write(folder, "sub/a.md", post());
  const remove = () => fs.rmSync(`${folder}/sub`, { recursive: true });
  const deploy = () => {
    fs.symlinkSync("two", `${top}/next`);
    fs.renameSync(`${top}/next`, folder);
  };
  for (const change of [remove, edit, edit, deploy, edit]) {
    expect((await source.list()).warnings).toEqual([]);
    await sleep(300);
    onChange.mockClear();
    change();
    await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 3000);
  }
}, 20_000);

it.each([
  ["hugo.toml", "[params", /hugo.toml: not valid TOML/],
  ["hugo.toml", undefined, /hugo.toml is gone/],
  ["hugo.toml", "", /hugo.toml is gone, empty/],
  ["_config.yml", undefined, /_config.yml is gone/],
])("fails with status 422 while %s is %j, and recovers", async (config, text, message) => {
  const folder = temporaryFolder({
    [config]: "#",
    Gemfile: "",
    "content/a.md": page(),
    "_posts/2024-03-10-a.md": post(),
  });
  const source = markdown(folder);
  const { entries } = await source.list();
  write(folder, config, text);
  for (const attempt of [() => source.list(), () => source.list(), () => source.read(entries[0])])
    await expect(attempt()).rejects.toMatchObject({ status: 422, message: expect.stringMatching(message) });
  write(folder, config, "#");
  expect((await source.list()).entries).toEqual(entries);
});

it("gives the core a post's times in the site's zone, and links to it only between them", async () => {
  useClock("2030-01-01T00:00Z");
  const source = markdown(
    temporaryFolder({
      "hugo.toml": 'timeZone = "Asia/Tokyo"',
      "content/a.md": page("date: 2030-01-02 09:00:00\nexpiryDate: 2030-01-03 09:00:00"),
      "content/b.md": page("", "[Next](a.md)"),
    }),
  );
  const [publishAt, expiresAt] = [Date.parse("2030-01-02T00:00Z"), Date.parse("2030-01-03T00:00Z")];
  const revisions = [];
  for (const [changesAt, body] of [
    [publishAt, "Next"],
    [expiresAt, "[Next](/a/)"],
    [undefined, "Next"],
  ]) {
    const listing = await source.list();
    expect(listing).toMatchObject({ entries: [{ publishAt, expiresAt }, {}], changesAt });
    expect(await source.read(listing.entries[1])).toBe(body);
    revisions.push(listing.entries[1].revision);
    vi.setSystemTime(changesAt ?? 0);
  }
  expect(new Set(revisions).size).toBe(2);
});

it("gives each file's verdict, metadata and text", async () => {
  const source = markdown(
    temporaryFolder({ "a.md": post(), "b.md": post("draft: true", "Secret."), "c.qmd": post("tags: [r]") }),
  );
  await source.list();
  const [a, b, c] = source.files();
  expect([a.entry.url, b.hidden.cause, b.text(), c.hidden.cause]).toEqual(["/a", "withheld", "Secret.\n", "format"]);
  expect(c.metadata()).toMatchObject({ date: "2024-03-10", tags: ["r"] });
});

it("names --built for a part that only the build knows, and follows an included file", async () => {
  const folder = temporaryFolder({
    "_config.yml": "#",
    "_includes/note.md": "Old.",
    "_posts/2024-03-10-a.md": post("", "{% for post in site.posts %}{{ post.title }}{% endfor %}Text."),
    "_posts/2024-03-10-b.md": post("", "{% include note.md %}"),
  });
  const source = markdown(folder);
  const before = await source.list();
  expect(before.warnings).toEqual([expect.stringMatching(/\{% for %\}.* from _posts\/2024-03-10-a.md\. .*--built/)]);
  write(folder, "_includes/note.md", "New.");
  const { entries } = await source.list();
  expect(await source.read(entries[1])).toBe("New.");
  expect(entries.map(({ revision }, i) => revision === before.entries[i].revision)).toEqual([true, false]);
});
