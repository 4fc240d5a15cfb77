import { sourceContract } from "@blogmcp/core/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { temporaryFolder } from "../../../test/folders.js";
import { html, output, page, readProject, SITE, source } from "../test/sites.js";
import { project } from "./index.js";

const BOILERPLATE =
  "These notes are from a small shop where wood is worked by hand, and they come with no warranty at all.";

/** Each gives a file's path and its front matter's last line. */
const HIDINGS = {
  draft: (name) => [`posts/${name}.md`, "draft: true"],
  assistants: (name) => [`posts/${name}/index.mdx`, "ai: false"],
  status: (name) => [`posts/${name}.qmd`, "status: wip"],
  scheduled: (name) => [`posts/${name}.md`, "publishDate: 2999-01-01"],
  expired: (name) => [`posts/${name}.md`, "expiryDate: 2001-01-01"],
  unreadable: (name) => [`posts/${name}.md`, "tags: [unclosed"],
  folder: (name) => [`posts/drafts/${name}.md`, ""],
  section: (name) => [`posts/kept/${name}.md`, ""],
  renamed: (name) => [`posts/_${name}.md`, ""],
  ignored: (name) => [`posts/${name}.local.md`, ""],
};

const post = fc.record({
  hiding: fc.option(fc.constantFrom(...Object.keys(HIDINGS)), { freq: 2, nil: undefined }),
  paragraphs: fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 4 }),
  hasBoilerplate: fc.boolean(),
  address: fc.constantFrom("own", "opaque", "another's"),
  isEditedSince: fc.boolean(),
  excerptLength: fc.integer({ min: 10, max: 40 }),
  isTeased: fc.boolean(),
});

/** The same words as markdown and as a build would write them. */
const STYLES = [
  (word) => [word, word],
  (word) => [`*${word}*`, `<em>${word}</em>`],
  (word) => [`[${word}](https://else.example/a-b)`, `<a href="https://else.example/a-b">${word}</a>`],
  (word) => [`"${word}"`, `&ldquo;${word}&rdquo;`],
];

function siteOf(posts) {
  const files = { ".gitignore": "*.local.md", "posts/kept/_index.md": "---\nai: false\n---\n" };
  const made = posts.map((post, n) => {
    const mark = post.hiding ? "zqsecret" : "open";
    const own = post.paragraphs.map((length, p) =>
      Array.from({ length }, (_, w) => STYLES[w % 7 < 4 ? w % 7 : 0](`${mark}${n}p${p}w${w}`)),
    );
    const paragraphs = [...(post.hasBoilerplate ? [BOILERPLATE.split(" ").map(STYLES[0])] : []), ...own];
    const as = (form) => paragraphs.map((words) => words.map((word) => word[form]).join(" "));
    const path = { own: `post-${n}`, opaque: `p/x${n}`, "another's": `log/post-${(n + 1) % posts.length}` }[
      post.address
    ];
    const title = `On ${mark}${n}`;
    const excerpt = paragraphs
      .flat()
      .slice(0, post.excerptLength)
      .map(([, word]) => word)
      .join(" ");
    const teaser = `<div><h2><a href="/${path}/">${title}</a></h2><p>${excerpt}…</p></div>`;
    const [file, line] = HIDINGS[post.hiding]?.(`post-${n}`) ?? [`posts/post-${n}.md`, ""];
    // A post of a few words has too little left to be known by once it is edited.
    const isEdited = post.isEditedSince && own.flat().length > 10;
    const body = as(0).join("\n\n") + (isEdited ? "\n\nA line that was added after the build." : "");
    files[file] = `---\ntitle: ${title}\ndate: 2024-03-1${n}\n${line}\n---\n\n${body}\n`;
    return {
      ...post,
      path,
      title,
      teaser,
      excerpt,
      own,
      built: as(1)
        .map((text) => `<p>${text}</p>`)
        .join(""),
    };
  });
  const pages = made.map(({ path, title, built, isTeased }, n) => {
    const next = made[(n + 1) % made.length];
    return [path, html(title, built + (isTeased ? next.teaser : ""))];
  });
  const welcome = `<p>${"Welcome to the shop, and mind the shavings on your way in. ".repeat(60)}</p>`;
  const description = `<meta name="description" content="${made[0].excerpt.replace(/<[^>]*>/g, "")}">`;
  const home = html("Shop", welcome + made.map(({ teaser }) => teaser).join(""), description);
  return { made, files: { ...files, ...output(Object.fromEntries(pages)), "dist/index.html": home } };
}

it("serves no word of a hidden file, at any URL or in any excerpt, and every word of the others", async () => {
  const property = fc.asyncProperty(fc.array(post, { minLength: 2, maxLength: 7 }), async (posts) => {
    const { made, files } = siteOf(posts);
    const { entries, everything } = await readProject(files);
    expect(everything.match(/.{0,60}zqsecret.{0,30}/)).toBeNull();
    for (const [n, { path, own, hiding }] of made.entries()) {
      if (hiding) continue;
      expect(entries[path]).toMatchObject({ kind: "post", date: `2024-03-1${n}` });
      for (const [word] of own.flat()) expect(entries[path].text).toContain(/open\w+/.exec(word)[0]);
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 100 });
});

const open = () => {
  const pages = { oak: page("oak"), elm: page("zqelm") };
  const files = { "oak.md": source("oak"), "elm.md": source("zqelm", "draft: true"), ...output(pages) };
  const opened = project(temporaryFolder({ "astro.config.mjs": "", ...files }));
  return { ...opened, list: () => opened.list({ url: SITE }) };
};
for (const { name, run } of sourceContract({ open, published: { "On oak": "oak board" }, secrets: ["zqelm"] }))
  it(name, run);
