import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { builtFiles, DATED, makePosts, page, sitemap } from "../test/blogs.js";
import { folder, reasons, titles } from "../test/helpers.js";
import { builtSite } from "./node.js";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, readFileSync: vi.fn(fs.readFileSync) };
});

const post = (title: string) => page(title, "<p>Text.</p>", DATED);
const urls = async (files: Record<string, string>, url?: string) =>
  (await builtSite(folder(files)).list({ url })).entries.map((entry) => entry.url);

test("finds the sitemap's base path, which the owner's url overrides", async () => {
  const files = builtFiles(makePosts(1), "https://garden.example/my/blog");
  expect(await urls(files)).toEqual(["https://garden.example/my/blog/post-0/"]);
  expect(await urls(files, "https://new.example/")).toEqual(["https://new.example/post-0/"]);
  expect(await urls(builtFiles(makePosts(1), ""))).toEqual(["/post-0/"]);
});

test("maps addresses to files as a static host does", async () => {
  const listed = ["clean", "caf%C3%A9/", "v1.2", "100%/"].map((path) => `https://garden.example/blog/${path}`);
  const files = {
    "sitemap-index.xml": "<sitemapindex><loc>https://garden.example/blog/sitemap-0.xml</loc></sitemapindex>",
    "sitemap-0.xml": sitemap(listed),
    "clean.html": post("A"),
    "café/index.html": post("B"),
    "v1.2/index.html": post("C"),
    "100%/index.html": post("D"),
  };
  expect(await urls(files)).toEqual(listed);
});

test("one listed page is never mistaken for the home page", async () => {
  const files = { "index.html": post("Home"), "sitemap.xml": sitemap(["https://garden.example/gone/"]) };
  expect(await urls(files)).toEqual([]);
});

test("without a sitemap, follows links from index.html", async () => {
  const files = {
    "index.html": '<a href="https://garden.example/blog/a.html">A</a>',
    "a.html": post("A"),
    "b.html": post("B"),
  };
  expect(await urls(files, "https://garden.example/blog")).toEqual(["https://garden.example/blog/a.html"]);
});

test.each([
  ["https://garden.example/blog/", "https://garden.example/blog/a.html"],
  ["/blog/", "/a.html"],
  ["", "/a.html"],
])("with no sitemap or url, finds the base in links to '%sa.html'", async (base, url) => {
  const home = `<a href="${base}a.html">A</a> <a href="https://other.example/x/a.html">Elsewhere</a>`;
  expect(await urls({ "index.html": home, "a.html": post("A") })).toContain(url);
});

test("what a preview server wrote is refused, or warned of when unsure", async () => {
  const files = builtFiles(makePosts(1), "http://localhost:1313");
  expect((await builtSite(folder(files)).list()).warnings?.join()).toContain("preview with drafts");
  files["index.html"] += '<script src="/livereload.js?port=1313"></script>';
  await expect(urls(files)).rejects.toThrow("may hold drafts");
});

test("reads nothing outside the folder, and nothing too large", async () => {
  const outside = folder({ "index.html": post("Canary") });
  const escapes = ["/linked/", `/..%2F${basename(outside)}/`, "/big.html"];
  const kept = ["/a.html", "/b.html", "/c.html"];
  const root = folder({
    ...Object.fromEntries(kept.map((path) => [path, post(path)])),
    "sitemap.xml": sitemap([...kept, ...escapes]),
    "big.html": post("Big").padEnd(6_000_000),
  });
  symlinkSync(outside, join(root, "linked"));
  const listing = await builtSite(root).list();
  expect(titles(listing)).toEqual(kept);
  expect(Object.values(reasons(listing))).toEqual(["not found", "not found", "over the size limit"]);
});

test("a folder that is missing or not built says so", async () => {
  await expect(builtSite(join(folder({}), "dist")).list()).rejects.toThrow("build the site first");
  await expect(builtSite(folder({ "a.md": "" })).list()).rejects.toThrow("no sitemap.xml or index.html");
});

test("a bad page is hidden with its reason, and the rest are served", async () => {
  const files = builtFiles(makePosts(5));
  files["post-0/index.html"] = page("A", "<p>Text.</p>", DATED.replace("05-06", "02-31"));
  delete files["post-1/index.html"];
  const { entries, hidden = [] } = await builtSite(folder(files)).list();
  expect(entries).toHaveLength(3);
  expect(hidden.filter(({ unreadable }) => unreadable).map(({ reason }) => reason)).toEqual([
    expect.stringContaining("does not exist"),
    "not found",
  ]);
});

test("our own page at /ai is not one of the site's, but the owner's is", async () => {
  const home = '<a href="/ai/">AI</a>';
  const ours = page("Read", "<p>Connect.</p>", '<meta name="generator" content="blogmcp">');
  expect(await urls({ "index.html": home, "ai/index.html": ours })).toEqual([]);
  expect(await urls({ "index.html": home, "ai/index.html": post("On AI") })).toEqual(["/ai/"]);
});

test("an edit reads one page again", async () => {
  const root = folder(builtFiles(makePosts(5)));
  const source = builtSite(root);
  await setTimeout(100);
  await source.list();
  writeFileSync(join(root, "post-2/index.html"), post("Edited"));
  vi.mocked(readFileSync).mockClear();
  expect(titles(await source.list())).toContain("Edited");
  const read = vi.mocked(readFileSync).mock.calls.map(([file]) => String(file));
  expect(read.filter((file) => file.includes("post-"))).toEqual([expect.stringContaining("post-2")]);
});

test.each(["a folder", "a link", "a folder in a link"])(
  "watches %s through edits and rebuilds",
  { timeout: 60_000 },
  async (kind) => {
    const build = (title: string) => folder({ ...builtFiles(makePosts(1)), "post-0/index.html": post(title) });
    const top = join(folder({}), "out");
    const out = kind === "a folder in a link" ? join(top, "public") : top;
    function deploy(title: string) {
      const release = folder({});
      cpSync(build(title), join(release, relative(top, out)), { recursive: true });
      rmSync(top, { recursive: true, force: true });
      if (kind === "a folder") cpSync(release, top, { recursive: true });
      else symlinkSync(release, top);
    }
    const edit = (title: string) => writeFileSync(join(out, "post-0/index.html"), post(title));

    deploy("First");
    const source = builtSite(out);
    let served: string[] = [];
    onTestFinished(source.watch(() => source.list().then((listing) => (served = titles(listing)), String)));
    for (const [i, change] of [edit, deploy, edit, deploy, edit].entries()) {
      await setTimeout(400);
      change(`Change ${i}`);
      await vi.waitFor(() => expect(served).toEqual([`Change ${i}`]), 8000);
    }
  },
);

test("a page that is removed as watching starts is noticed", async () => {
  const root = folder(builtFiles(makePosts(3)));
  await setTimeout(2100);
  const onChange = vi.fn();
  onTestFinished(builtSite(root).watch(onChange));
  rmSync(join(root, "post-1"), { recursive: true });
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 8000);
}, 20_000);

test("reads the sitemap of each language that the home page names", async () => {
  const at = (path) => `https://garden.example/${path}`;
  const links = ["en", "de", "fr"].map(
    (code) => `<link rel="alternate" hreflang="${code}" href="${at(code === "en" ? "" : `${code}/`)}">`,
  );
  const files = {
    "index.html": page("Home", "", links.join("")),
    "sitemap.xml": sitemap([at("a/")]),
    "de/sitemap.xml": sitemap([at("de/a/")]),
    "a/index.html": post("A"),
    "de/a/index.html": post("Ah"),
    "de/unlisted/index.html": post("B"),
  };
  expect((await urls(files)).sort()).toEqual([at("a/"), at("de/a/")]);
});
