import { sourceContract } from "@blogmcp/core/testing";
import { queryGeneric } from "convex/server";
import { afterAll, describe, expect, test } from "vitest";
import { startDeployment } from "../test/deployment.ts";
import { convex } from "./index.js";

const article = (key, headline, text, more) => ({ key, headline, text, live: true, day: "2024-01-02", ...more });
const articles = [
  article("kites", "Kites", "Wind and string"),
  article("boats", "Boats", "Wind and sails", { status: "active" }),
  article("mine", "Secret diary", "secret", { ai: false }),
  article("draft", "Secret draft", "secret", { live: false }),
  article("later", "Secret plan", "secret", { day: "2999-01-01T09:30" }),
];
const all = ({ db }) => db.query("articles").collect();
const deployment = await startDeployment(
  { articles },
  {
    articles: {
      all: queryGeneric(all),
      paged: queryGeneric(({ db }, { paginationOpts }) =>
        db.query("articles").paginate({ ...paginationOpts, numItems: 1 }),
      ),
      get: queryGeneric(({ db }, { id }) => db.get(id)),
      find: queryGeneric(async (ctx, { words }) => (await all(ctx)).filter(({ text }) => text.includes(words))),
    },
  },
);
afterAll(() => deployment.stop());

const url = (row) => `/blog/${row.key}`;
const collection = {
  list: "articles:all",
  entry: (row) => (row.live ? { kind: "post", title: row.headline, url: url(row), date: row.day } : undefined),
  read: "articles:get",
  readArgs: (row) => ({ id: row._id }),
  body: (document) => document.text,
};
const search = { query: "articles:find", args: (words) => ({ words }), url, limit: 2 };
const open = (changes, more) => convex(deployment.url, { collections: [{ ...collection, ...changes }], ...more });

describe.each([{ list: "articles:all" }, { list: "articles:paged", paginated: true }])("$list", (changes) => {
  const fixture = { open: () => open(changes, { search }), published: { Kites: "string", Boats: "sails" } };
  for (const { name, run } of sourceContract({ ...fixture, secrets: ["secret"] })) test(name, run);
});

test("says when a list or a search reaches its limit", async () => {
  expect((await open({ limit: 6 }).list()).warnings).toEqual([]);
  expect((await open({ limit: 5 }).list()).warnings).toEqual([expect.stringContaining("articles:all")]);
  expect(await open({}, { search }).search("sails")).toEqual({ urls: ["/blog/boats"], capped: false });
  expect((await open({}, { search }).search("Wind")).capped).toBe(true);
});

test("without a search query, the core is left to index", () => expect(open().search).toBeUndefined());

test("a time with no zone is UTC", async () => {
  expect((await open().list()).entries.at(-1).publishAt).toBe(Date.UTC(2999, 0, 1, 9, 30));
});

test.each([
  [undefined, "unexpected reply.content"],
  [(document) => document.live, "must return a string"],
])("a body that is not text is an error", async (body, message) => {
  const source = open({ body });
  await expect(source.read((await source.list()).entries[0])).rejects.toThrow(message);
});
