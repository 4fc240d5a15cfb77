import { expect, test } from "vitest";
import * as cells from "../test/rows.ts";
import { readRows } from "./rows.js";

const { checkbox, date, draft, formula, idOf, mention, number, people, post, row, select, status, tags, text, title } =
  cells;
const urls = (rows, options = {}) => readRows(rows, options).entries.map((entry) => entry.url);
const reasons = (rows, options = {}) => readRows(rows, options).hidden.map((hidden) => hidden.reason);

test.each([select, status])("NotionNext's columns", (choice) => {
  const next = (n, state, type, slug, password = "") =>
    row(n, {
      title: title(`Row ${n}`),
      status: choice(state),
      type: select(type),
      slug: text(slug),
      summary: text("In ", "short"),
      date: date("2024-05-06"),
      tags: tags("wind"),
      category: select("Outdoors"),
      password: text(password),
    });
  const rows = [
    next(1, "Published", "Post", "kites"),
    next(2, "Published", "Page", "about"),
    next(3, "Published", "Post", ""),
    next(4, "Invisible", "Post", "a"),
    next(5, null, "Post", "b"),
    next(6, "Published", "Notice", "c"),
    next(7, "Published", null, "d"),
    next(8, "Published", "Post", "e", "hunter2"),
    next(9, "Published", "Page", "https://example.org"),
  ];
  expect(urls(rows)).toEqual(["/article/kites", "/about", `/article/${idOf(3)}`]);
  expect(readRows(rows, {}).entries.slice(0, 2)).toMatchObject([
    { kind: "post", title: "Row 1", date: "2024-05-06", description: "In short", tags: ["wind", "Outdoors"] },
    { kind: "page", date: undefined },
  ]);
  expect(reasons(rows)).toEqual([
    "status is Invisible",
    "status is not set",
    "type is neither Post nor Page",
    "type is neither Post nor Page",
    "protected by a password",
    "slug is a link to somewhere else",
  ]);
});

test("morethan-log's columns", () => {
  const author = people({ object: "user", id: "1", name: "Editor" }, { object: "user", id: "2" });
  const log = (n, state, type, slug) =>
    row(n, { title: title("Row"), status: select(state), type: select(type), slug: text(slug), author });
  const rows = [
    log(1, "Public", "Post", "kites"),
    log(2, "PublicOnDetail", "Post", "a"),
    log(3, "Private", "Post", "b"),
    log(4, "Public", "Paper", "c"),
    log(5, "Public", "Post", ""),
  ];
  expect(readRows(rows, {}).entries).toMatchObject([
    { url: "/kites", authors: ["Editor"], date: rows[0].created_time },
  ]);
});

test("astro-notion-blog's columns", () => {
  const astro = (n, day) => post(n, "Row", "", { Date: date(day), Rank: number(1), FeaturedImage: { type: "files" } });
  const rows = [astro(1, "2024-05-06T23:30:00.000-08:00"), astro(2, null), astro(3, "2999-01-01T09:00:00.000+09:00")];
  expect(readRows(rows, {}).entries).toMatchObject([
    { url: "/posts/post-1", date: "2024-05-06T23:30:00.000-08:00" },
    { publishAt: Date.UTC(2999, 0, 1) },
  ]);
});

test.each([
  [{ Status: status("✅ published") }, []],
  [{ Type: select("Tutorial") }, []],
  [{ Published: formula("boolean", true) }, []],
  [{ Published: formula("boolean", false) }, ["Published is not set"]],
  [{ Status: status("Not published") }, ["Status is Not published"]],
  [{ Status: tags("Published", "Private") }, ["Status is Published, Private"]],
  [{ "Members only": checkbox(true) }, ["marked Members only: true"]],
  [{ Password: number(0) }, ["protected by a password"]],
  [{ AI: checkbox(false) }, ["marked AI: false"]],
  [{ AI: checkbox(true), Draft: checkbox(false), "AI summary": text("No"), Visibility: select(null) }, []],
  [{ "🔒 Is private": formula("boolean", true) }, ["marked Is private: true"]],
  [{ "Hide from search": checkbox(true) }, ["marked Hide from search: true"]],
  [{ Access: tags("Subscribers") }, ["marked Access: Subscribers"]],
  [{ Archived: checkbox(true) }, ["Archived is set"]],
  [{ Name: title(" ") }, ["has no title"]],
])("a ticked row with %j", (properties, wanted) => expect(reasons([post(1, "Row", "", properties)])).toEqual(wanted));

test("a column can be told to hide nothing", () => {
  expect(urls([post(1, "A", "", { AI: checkbox(false) })], { columns: { ignore: ["AI"] } })).toEqual(["/post-1"]);
});

test("a date in a text column is read in any usual spelling, and one that does not exist is reported", () => {
  const rows = ["6 May 2024", "2024-02-31"].map((day, n) => post(n, "A", "", { Day: text(day) }));
  const { entries, hidden } = readRows(rows, { columns: { date: "Day" } });
  expect([entries[0].date, hidden[0].unreadable]).toEqual(["2024-05-06", true]);
});

test("an archived row and a copy of a row are hidden", () => {
  const rows = [{ ...post(1, "A"), is_archived: true }, post(2, "B"), post(3, "B (1)", "", { Slug: text("post-2") })];
  expect(reasons(rows)).toEqual(["in the trash or archived", "an older row has the same address"]);
});

test("with no column that marks a row as published, nothing is served", () => {
  const rows = [row(1, { Name: title("A"), Published: date("2024-01-01"), Done: checkbox(true) })];
  expect(() => readRows(rows, {})).toThrow('set columns.published to one of "Name", "Published", "Done"');
  expect(readRows([draft(1, "A")], {}).warnings).toEqual([expect.stringContaining("publishedValues")]);
  expect(readRows([], {}).entries).toEqual([]);
});

test("any other database works through a mapping", () => {
  const own = (n, state, day) =>
    row(n, {
      Titel: title("Drachen"),
      Stand: status(state),
      Pfad: text(`ü/${n}?`),
      Tag: text(day),
      Reihe: select("Wind"),
      Part: number(0),
    });
  const rows = [own(1, "Online", "2024-05-06"), own(2, "Published", "2024-05-06"), own(3, "Online", "bald")];
  const columns = { published: "Stand", slug: "Pfad", date: "Tag", series: "Reihe" };
  const options = { columns, publishedValues: ["Online"], prefix: "blog/" };
  expect(readRows(rows, options).entries).toMatchObject([
    { url: "/blog/%C3%BC/1%3F", series: { title: "Wind", position: 0 } },
  ]);
  expect(urls(rows, { ...options, path: ({ date }) => `/${date}` })).toEqual(["/2024-05-06"]);
  expect(() => readRows(rows, { columns: { ...columns, password: "Kennwort" } })).toThrow('no column "Kennwort"');
  expect(() => readRows(rows, { columns: { status: "Stand" } })).toThrow("columns.status is not a setting");
});

test("with no slugs, a row's address is its page on Notion Sites", () => {
  const public_url = `https://example.notion.site/Kites-${"a".repeat(32)}`;
  expect(urls([row(1, { Name: title("Kites"), Public: checkbox(true) }, { public_url })])).toEqual([public_url]);
});

test("a summary names published pages only", () => {
  const Summary = text("See ", mention(idOf(2), "Boats"), mention(idOf(3), "Secret"), mention(idOf(9), "Secret"));
  const rows = [post(1, "Kites", "", { Summary }), post(2, "Boats"), draft(3, "Secret")];
  expect(readRows(rows, {}).entries[0].description).toBe("See Boats");
});

test("any column that says when a row is out holds", () => {
  const timed = (n, from, until) => post(n, `Row ${n}`, "", { "⏰ Publish on": date(from), Expires: date(until) });
  const rows = [timed(1), timed(2, "2999-01-01"), timed(3, undefined, "2024-04-01")];
  const { entries, hiddenTitles } = readRows(rows, {});
  expect(entries).toMatchObject([
    { date: "2024-03-01", publishAt: Date.UTC(2024, 2, 1), expiresAt: undefined },
    { publishAt: Date.UTC(2999, 0, 1) },
    { expiresAt: Date.UTC(2024, 3, 1) },
  ]);
  expect([...hiddenTitles.values()]).toEqual(["Row 2", "Row 3"]);
  expect(readRows(rows, { columns: { ignore: ["⏰ Publish on", "Expires"] } }).hiddenTitles.size).toBe(0);
});

test("a date's range ends a post only in NotionNext", () => {
  const ranged = { Date: { type: "date", date: { start: "2024-03-01", end: "2024-03-09" } } };
  const next = { type: select("Post"), status: select("Published"), category: select(), password: text() };
  const expiry = (properties) => readRows([post(1, "Fair", "", properties)], {}).entries[0].expiresAt;
  expect(expiry({ ...ranged, ...next })).toBe(Date.UTC(2024, 2, 9, 23, 59));
  expect(expiry(ranged)).toBeUndefined();
});

test("a mark counts when a rollup brings it from another row", () => {
  const rollup = (ticked) => ({ Private: { type: "rollup", rollup: { type: "array", array: [checkbox(ticked)] } } });
  expect(urls([post(1, "Open", "", rollup(false)), post(2, "Shut", "", rollup(true))])).toEqual(["/post-1"]);
});
