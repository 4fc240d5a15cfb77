import { sourceContract } from "@blogmcp/core/testing";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { functions } from "../test/backend.ts";
import { manyPosts, page, post, published } from "../test/content.ts";
import { startDeployment } from "../test/deployment.ts";
import { convex } from "./index.js";

const sample = await startDeployment();
afterAll(() => sample.stop());

async function deploy(rows, modules) {
  const deployment = await startDeployment(rows, modules);
  onTestFinished(() => deployment.stop());
  return deployment;
}
const byUrl = ({ entries }) => Object.fromEntries(entries.map((entry) => [entry.url, entry]));
const change = ({ backend }, entry, fields) => backend.run(({ db }) => db.patch(entry.row._id, fields));

describe.each([{ paginated: false }, { paginated: true }])("paginated: $paginated", (options) => {
  const open = () => convex(sample.url, options);
  for (const { name, run } of sourceContract({ open, published, secrets: ["secret"] })) test(name, run);

  test("maps posts and pages", async () => {
    expect(byUrl(await open().list())).toMatchObject({
      "/tomatoes": {
        kind: "post",
        date: "2024-05-06",
        description: "From seed to sauce",
        tags: ["garden"],
        authors: ["Editor"],
        series: { title: "Guide", position: 1 },
        featured: 2,
        readingMinutes: 4,
      },
      "/bread": { featured: true },
      "/about": { kind: "page", order: 1, featured: undefined },
      "/tools": { series: { title: "Guide", position: 2 } },
      "/seeds": { featured: 1 },
    });
  });

  test("a post dated in the future is given to the core to schedule", async () => {
    expect(byUrl(await open().list())["/secret-future"].publishAt).toBe(Date.UTC(2999, 0, 1));
  });

  test("a post that was unpublished after the list has no body", async () => {
    const deployment = await deploy({ posts: [post("a", "A", "text")] });
    const source = convex(deployment.url, options);
    const [entry] = (await source.list()).entries;
    await change(deployment, entry, { published: false });
    expect(await source.read(entry)).toBeUndefined();
  });

  test("never reads a hidden row that shares a listed slug", async () => {
    const { url } = await deploy({
      posts: [post("a", "Hidden", "secret", { unlisted: true }), post("a", "A", "text")],
    });
    const source = convex(url, options);
    expect(await source.read((await source.list()).entries[0])).toBeUndefined();
  });
});

test("takes slugs, titles and dates as authors type them", async () => {
  const { url } = await deploy({
    posts: [
      post("//a b?#", "Odd", "text", { date: "March 5, 2024" }),
      post("timed", "Timed", "text", { date: "2024-03-05 23:30 -08:00" }),
      post("undated", "Undated", "text", { date: "week 5" }),
      post("later", "Later", "text", { date: "1 January 2999" }),
      post("leap", "Leap", "text", { date: "2024-02-31" }),
      post("blank", " ", "text"),
      post("both", "Post", "text"),
    ],
    pages: [page("both", "Page", "text")],
  });
  const { entries, hidden } = await convex(url).list();
  expect(entries.map(({ url, title, date }) => [url, title, date])).toEqual([
    ["/both", "Page", undefined],
    ["/a%20b%3F%23", "Odd", "2024-03-05"],
    ["/timed", "Timed", "2024-03-05T23:30:00"],
    ["/undated", "Undated", undefined],
    ["/later", "Later", "2999-01-01"],
  ]);
  expect(hidden.map(({ origin }) => origin)).toEqual(["post /leap", "post /blank", "post /both"]);
});

test("a fork's marks hide a post, whether its list or its body has them", async () => {
  const marks = [{ ai: false }, { isPrivate: true }, { status: "wip" }, { password: "x" }, { aiChat: false }];
  const deployment = await deploy({ posts: marks.map((mark, n) => post(`p${n}`, `P${n}`, "text", mark)) });
  expect(Object.keys(byUrl(await convex(deployment.url, { paginated: true }).list()))).toEqual(["/p4"]);

  const source = convex(deployment.url);
  const [entry] = (await source.list()).entries;
  const value = { _id: entry.row._id, content: "text", ai: false };
  deployment.intercept = (_name, response) => response.end(JSON.stringify({ status: "success", value }));
  expect(await source.read(entry)).toBeUndefined();
});

test("past 1,000 posts the stock list warns, and the drop-in file lists them all", async () => {
  const { url } = await deploy({ posts: manyPosts(1010) });
  const stock = await convex(url).list();
  expect([stock.entries.length, stock.warnings]).toEqual([1000, [expect.stringContaining("paginated: true")]]);
  const paged = await convex(url, { paginated: true }).list();
  expect([paged.entries.length, paged.warnings]).toEqual([1010, []]);
});

test("the drop-in file returns no body and no hidden row, and its revision follows the text", async () => {
  const deployment = await deploy();
  const ask = (table) =>
    deployment.backend.query("blogmcp:list", { table, paginationOpts: { numItems: 99, cursor: null } });
  const rows = [...(await ask("posts")).page, ...(await ask("pages")).page];
  // The site's own list shows a future date too.
  expect(rows.map((row) => row.slug)).toEqual(["tomatoes", "bread", "secret-future", "about", "tools", "seeds"]);
  expect(JSON.stringify(rows)).not.toContain("suckers");
  await expect(ask("users")).rejects.toThrow("Validator error");

  const source = convex(deployment.url, { paginated: true });
  const before = byUrl(await source.list());
  await change(deployment, before["/bread"], { content: "Feed the sourdough startle." });
  const after = byUrl(await source.list());
  expect(Object.keys(after).filter((url) => after[url].revision !== before[url].revision)).toEqual(["/bread"]);
});

test("an older fork without the docs queries is served, with a warning", async () => {
  const { url } = await deploy(undefined, { pages: { ...functions.pages, getDocsPages: undefined } });
  const listing = await convex(url).list();
  expect(Object.keys(byUrl(listing)).sort()).toEqual(["/about", "/bread", "/secret-future", "/seeds", "/tomatoes"]);
  expect(listing.warnings).toEqual([expect.stringContaining("pages:getDocsPages")]);
});

test("a query that used to answer fails the whole list", async () => {
  const deployment = await deploy();
  const source = convex(deployment.url);
  await source.list();
  deployment.intercept = (name, response) =>
    name === "pages:getDocsPages" && response.end('{"status":"error","errorMessage":"Server Error"}');
  await expect(source.list()).rejects.toThrow("pages:getDocsPages failed");
});

test.each([
  [9, 5, false],
  [30, 0, true],
  [8, 8, true],
])("with %i posts and %i pages matching, capped is %s", async (posts, pages, capped) => {
  const { url } = await deploy({ posts: manyPosts(posts), pages: manyPosts(pages) });
  expect((await convex(url).search("compost")).capped).toBe(capped);
});

test("anchors are the site's own", () => {
  expect(convex(sample.url).anchor("Pruning & staking: step_2")).toBe("pruning-staking-step2");
});
