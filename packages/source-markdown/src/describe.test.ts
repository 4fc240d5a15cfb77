import { expect, it } from "vitest";
import { page, post, readSite } from "../test/sites.js";

const entryOf = async (text) => (await readSite({ "a.md": text })).entries["a.md"];

it.each([
  ["series: Basics\nseriesOrder: 2", { series: { title: "Basics", position: 2 } }],
  ["series: [Basics]\nseries_weight: 2", { series: { title: "Basics", position: 2 } }],
  ["series: { name: Basics, part: 2 }", { series: { title: "Basics", position: 2 } }],
  ["featured: true\nfeaturedOrder: 3", { featured: 3 }],
  ["pin: true", { featured: true }],
  ["sticky: 100", { featured: -100 }],
  ["featured: /cover.png", { featured: undefined }],
  ["author: { name: The Editor, email: a@e.example }", { authors: ["The Editor"] }],
  ["tags: a, b\ncategories: [B, c]", { tags: ["a", "B", "c"] }],
  ["taxonomies: { tags: [a] }\nextra: { level: beginner }", { tags: ["a"], difficulty: "beginner" }],
  ["lang: pt_BR\nsummary: Short <!-- private -->", { language: "pt-BR", description: "Short" }],
  ["title: Fish &amp; <em>chips</em>&nbsp;&#8212; AT&T", { title: "Fish & chips — AT&T" }],
  ["title: Vec<T>, a[i][j] and the <dialog> element", { title: "Vec<T>, a[i][j] and the <dialog> element" }],
  ["title: Use `<b>&amp;</b>` with *args, **kwargs", { title: "Use <b>&amp;</b> with *args, **kwargs" }],
  ["description: A **bold** [link](/a)<br>and more", { description: "A bold link and more" }],
  ["tags: [R&amp;D]\ntranslationKey: one", { tags: ["R&D"], translationKey: "one" }],
])("reads %j", async (fields, expected) => {
  expect(await entryOf(post(fields))).toMatchObject(expected);
});

it.each([
  ["course", "course: Soil\ncourseOrder: 2", { title: "Soil", position: 2 }],
  ["extra.course", "extra: { course: Soil }", { title: "Soil" }],
  [({ path, frontMatter }) => ({ title: path, position: frontMatter.n }), "n: 3", { title: "a.md", position: 3 }],
  [({ url }) => url, "", { title: "/a" }],
  [() => undefined, "series: Own", { title: "Own" }],
])("takes a series from the option %s", async (series, fields, expected) => {
  expect((await readSite({ "a.md": post(fields) }, { series })).entries["a.md"].series).toEqual(expected);
});

it("orders pages, and estimates reading time in any script", async () => {
  expect(await entryOf(page("weight: 4", "some word ".repeat(460)))).toMatchObject({ order: 4, readingMinutes: 4 });
  expect(await entryOf(page("", "字".repeat(1200)))).toMatchObject({ readingMinutes: 3 });
});

it("takes neither a title nor a description from a comment", async () => {
  const text = "<!--\n# Private\n\nPrivate.\n-->\n# Public\n\nThe lead.\n\n<!--more-->";
  expect(await entryOf(text)).toMatchObject({ title: "Public", description: "The lead." });
});

const CLEAN = page("title: Café\ndate: 2024-03-25\ntags: [a, b]", "One.\n\nTwo.");

it.each([
  ["a BOM", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["blank lines first", `\n \n${CLEAN}`],
  ["spaces after the fences", CLEAN.replaceAll("---", "--- ")],
  ["a closing line of dots", CLEAN.replace("\n---", "\n...")],
  ["capitals in keys", CLEAN.replace(/^\w+:/gm, (key) => key.toUpperCase())],
  ["no-break spaces", CLEAN.replaceAll(": ", ":\u00a0")],
  ["a list that is not indented", CLEAN.replace("[a, b]", "[\na,\nb\n]")],
  ["tags from Ruby", CLEAN.replace("Café", "! 'Café'\nid: !binary aGk=")],
  ["TOML", '+++\ntitle = "Café"\ndate = 2024-03-25\ntags = ["a", "b"]\n+++\nOne.\n\nTwo.'],
  ["JSON", '{ "title": "Café", "date": "2024-03-25", "tags": ["a", "b"] }\nOne.\n\nTwo.'],
])("reads a file with %s as it does a clean one", async (_name, text) => {
  const { entries, bodies } = await readSite({ "a.md": text });
  expect(entries["a.md"]).toMatchObject({ title: "Café", date: "2024-03-25", tags: ["a", "b"] });
  expect(bodies["a.md"]).toBe("One.\n\nTwo.");
});
