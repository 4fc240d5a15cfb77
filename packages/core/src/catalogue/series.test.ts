import { expect, it } from "vitest";
import { openReader, post } from "../../test/reader.js";

async function seriesOf(entries) {
  const { call } = await openReader(entries);
  const { series } = await call("list_series");
  const whole = await Promise.all(series.map(({ slug }) => call("list_series", { series: slug })));
  return whole.map(({ series: [{ title, posts }] }) => `${title}: ${posts.map(({ slug }) => slug).join(" ")}`);
}
const titled = (...titles) => titles.map((title, i) => post(`p${i}`, "Text.", { title }));
const placed = (...paths) => paths.map((path) => post(path, "Text.", { url: `/${path}/` }));

it.each([
  [["Ponds, part 10: fish", "Ponds, Part 2: lining", "Ponds"], ["Ponds: p2 p1 p0"]],
  [["Ponds (Part II)", "Ponds - Part I"], ["Ponds: p1 p0"]],
  [["Seed swap #2: beans", "Seed swap #1"], ["Seed swap: p1 p0"]],
  [["Walls (2/2)", "Walls (1/2)"], ["Walls: p1 p0"]],
  [["Teich, Teil 1", "Teich, Teil 2"], ["Teich: p0 p1"]],
  [["Ponds, part 1"], []],
  [["Release 1.2", "Release 1.3", "Top 5 tools", "Top 10 tools"], []],
  [["The part I like", "The part two men played"], []],
  [["Fixing bug #12", "Fixing bug #873"], []],
  [["Open day 1", "Open day 1"], []],
])("finds in the titles %j the series %j", async (titles, series) =>
  expect(await seriesOf(titled(...titles))).toEqual(series),
);

it.each([
  [
    [
      "dry-walls/02-stones",
      "dry-walls/10-capping",
      "dry-walls/01-footings",
      "dry-walls/03-filling",
      "dry-walls/04-ends",
    ],
    [
      "Dry walls: dry-walls/01-footings dry-walls/02-stones dry-walls/03-filling dry-walls/04-ends dry-walls/10-capping",
    ],
  ],
  [["2024/03/01-a", "2024/03/02-b", "2024/03/03-c"], []],
  [["posts/1-a", "posts/2-b", "posts/3-c"], []],
  [["tips/1-trick", "tips/2-ways", "tips/3-tools", "tips/mulch"], []],
])("finds in the paths %j the series %j", async (paths, series) =>
  expect(await seriesOf(placed(...paths))).toEqual(series),
);

it("studies a tag, oldest first", async () => {
  const tags = ["Wild flowers"];
  const { client } = await openReader([post("new", "", { tags }), post("old", "", { tags, date: "2020-01-01" })]);
  const { messages } = await client.getPrompt({ name: "study_series", arguments: { series: "wild flowers" } });
  expect(messages[0].content.text).toContain("1. old (slug: old)\n2. new (slug: new)");
});
