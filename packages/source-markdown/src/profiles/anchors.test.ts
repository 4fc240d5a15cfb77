import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../../test/folders.js";
import { findProgram } from "../../../../test/programs.js";
import { post } from "../../test/sites.js";
import { markdown } from "../index.js";

const HUGO = { "hugo.toml": 'baseURL = "https://e.example/shed/"' };
const JEKYLL = { "_config.yml": "url: https://e.example" };
const HEXO = { "_config.yml": "url: https://e.example/shed\nsource_dir: source\npermalink: :title.html" };

async function open(files) {
  const folder = temporaryFolder(files);
  const source = markdown(folder);
  const { entries, site } = await source.list();
  return { folder, source, entries, site };
}

// The ids are those of Hugo 0.162, Jekyll 4.3 and Hexo 8.1.
it.each([
  ["Sun -- shade", "sun--shade", "sun--shade", "Sun-–-shade"],
  ["`a -- b` and `it's`", "a----b-and-its", "a----b-and-its", "a-b-and-it-s"],
  ["Plan&nbsp;B notes", "planb-notes", "planb-notes", "Plan-nbsp-B-notes"],
  ["What's next", "whats-next", "whats-next", "What’s-next"],
  ["*Em* and **bold** _it_", "em-and-bold-it", "em-and-bold-it", "Em-and-bold-it"],
  ["[Link](https://e.example/x) here", "link-here", "link-here", "Link-here"],
  ["`Vec<T>` use", "vect-use", "vect-use", "Vec-use"],
  ["हिन्दी पाठ", "हनद-पठ", "हिन्दी-पाठ", "हिन्दी-पाठ"],
])("gives %j each generator's id", async (heading, ...ids) => {
  const sites = await Promise.all([HUGO, JEKYLL, HEXO].map(open));
  expect(sites.map(({ source }) => source.anchor("", heading))).toEqual(ids);
});

const IMAGES = "![a](a.png) ![b](/b.png) <img src='./a.png'> `![c](a.png)`";
const hexoAssets = { "_config.yml": `${HEXO["_config.yml"]}\npost_asset_folder: true\nmarked: { postAsset: true }` };
const hugoWith = (settings) => ({ "hugo.toml": `${HUGO["hugo.toml"]}\n${settings}`, "content/p/a.png": "" });

it.each([
  ["p/index.md", {}, ["/p/a.png", "/b.png", "/p/a.png"]],
  ["content/p/index.md", hugoWith(""), ["/shed/p/a.png", "/b.png", "/shed/p/a.png"]],
  ["content/p/index.md", hugoWith("canonifyURLs = true"), ["/shed/p/a.png", "/shed/b.png", "/shed/p/a.png"]],
  [
    "content/p/index.de.md",
    { ...hugoWith("[languages.en]\n[languages.de]"), "content/p/index.md": post() },
    ["/shed/p/a.png", "/b.png", "/shed/p/a.png"],
  ],
  [
    "source/_posts/p.md",
    { ...hexoAssets, "source/_posts/p/a.png": "" },
    ["/shed/p/a.png", "/shed/b.png", "/shed/a.png"],
  ],
])("finds the images of %s with %j", async (path, files, paths) => {
  const { source, entries, site } = await open({ ...files, [path]: post("", IMAGES) });
  const entry = entries.find(({ file }) => file === path);
  const body = await source.read(entry);
  const found = [...body.matchAll(/[ab]\]\((.*?)\)|src='(.*?)'/g)].map(([, inline, tag]) => inline ?? tag);
  expect(found.map((href) => new URL(href, (site.url ?? "https://e.example") + entry.url).pathname)).toEqual(paths);
  expect(body).toContain("`![c](a.png)`");
});

// Hugo changed how it reads entities, links and dashes in a heading, so these are ones on which its versions agree.
const HEADINGS = [
  'What\'s "new"?',
  "Fish & chips",
  "1.2 `Vec<T>`",
  "Café Über",
  "日本語 の 見出し",
  "🎉 snake_case",
  "A\u00a0B",
];
const TEXT = post("", HEADINGS.map((heading) => `## ${heading}\n`).join("\n"));

for (const [name, args, files] of [
  [
    "hugo",
    ["--quiet", "-d", "out"],
    { ...HUGO, "content/p.md": TEXT, "layouts/_default/single.html": "{{ .Content }}" },
  ],
  ["jekyll", ["build", "-q", "-d", "out"], { ...JEKYLL, "_posts/2024-03-10-p.md": TEXT }],
]) {
  const program = findProgram(name);
  it.skipIf(!program)(`gives the URL and the ids that ${name} writes`, { timeout: 60_000 }, async () => {
    const { folder, source, entries } = await open(files);
    execFileSync(program, args, { cwd: folder, env: { ...process.env, LANG: "C.UTF-8" } });
    const html = fs.readFileSync(`${folder}/out${entries[0].url.replace(/\/$/, "/index.html")}`, "utf8");
    const ids = [...html.matchAll(/<h2 id="(.*?)"/g)].map(([, id]) => id);
    expect(HEADINGS.map((heading) => source.anchor("", heading))).toEqual(ids);
  });
}
