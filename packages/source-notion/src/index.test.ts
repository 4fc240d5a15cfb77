import { buildSnapshot, createBlogMcp, snapshot } from "@blogmcp/core";
import { sourceContract } from "@blogmcp/core/testing";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { checkbox, date, draft, linkTo, post } from "../test/rows.ts";
import { DATA_SOURCE, DATABASE, startWorkspace } from "../test/workspace.ts";
import { notion } from "./index.js";

const UPLOAD = "https://prod-files-secure.s3.us-west-2.amazonaws.com/secret.png?X-Amz-Signature=1";
const sampleRows = () => [
  post(1, "Kites", `Wind and string. <mention url="${linkTo(2)}">Boats</mention>`),
  post(2, "Boats", `Sails.\n\n<page url="${linkTo(3)}">Secret draft</page>\n\n![](${UPLOAD})`),
  draft(3, "Secret draft"),
];
const sample = await startWorkspace(sampleRows());
afterAll(() => sample.stop());

async function open(rows = sampleRows(), options = {}) {
  const workspace = await startWorkspace(rows);
  onTestFinished(() => workspace.stop());
  return { workspace, source: notion(DATABASE, { ...workspace.options, ...options }) };
}
async function readAll(source, site) {
  const { entries } = await source.list(site);
  return Promise.all(entries.map((entry) => source.read(entry)));
}
const bodyCalls = (workspace) => workspace.calls.splice(0).filter((path) => path.includes("/markdown")).length;
function setClock(time) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(time), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

const fixture = { open: () => notion(DATABASE, sample.options), published: { Kites: "string", Boats: "Sails" } };
for (const { name, run } of sourceContract({ ...fixture, secrets: ["secret", "notion.so"] })) test(name, run);

test.each([
  DATABASE.replaceAll("-", ""),
  `https://www.notion.so/team/${DATABASE.replaceAll("-", "")}?v=${"1".repeat(32)}&pvs=4`,
  `https://app.notion.com/p/Blog-${DATABASE.replaceAll("-", "")}\n`,
  DATA_SOURCE,
])("finds the rows from %j", async (link) => {
  expect((await notion(link, sample.options).list()).entries).toHaveLength(2);
});

test("pages through every row, past the limit of one query", async () => {
  const { workspace, source } = await open(Array.from({ length: 350 }, (_, n) => post(n, `Post ${n}`)));
  workspace.rowLimit = 250;
  expect((await source.list()).entries).toHaveLength(350);
});

test("a refresh fetches only the pages that were edited", async () => {
  const { workspace, source } = await open();
  await readAll(source);
  expect(bodyCalls(workspace)).toBe(2);
  const [before] = (await source.list()).entries;
  Object.assign(workspace.rows[0], { markdown: "Edited.", last_edited_time: "2024-06-01T10:00:00.000Z" });
  expect(await readAll(source)).toEqual(["Edited.", "Sails."]);
  expect(bodyCalls(workspace)).toBe(1);
  expect((await source.list()).entries[0].revision).not.toBe(before.revision);
});

test("sees a second edit within the same minute", async () => {
  const { workspace, source } = await open([post(1, "Kites", "First.")]);
  workspace.rows[0].last_edited_time = "2024-06-01T10:00:00.000Z";
  setClock("2024-06-01T10:00:10Z");
  expect((await source.list()).entries[0].revision).toBeUndefined();
  await readAll(source);
  workspace.rows[0].markdown = "Second.";
  setClock("2024-06-01T10:05:00Z");
  expect([await readAll(source), await readAll(source)]).toEqual([["Second."], ["Second."]]);
  expect(bodyCalls(workspace)).toBe(2);
});

test("withdrawing a page takes its title out of the others, with no further fetch", async () => {
  const { workspace, source } = await open();
  const site = { url: "https://example.com/blog/" };
  expect((await readAll(source, site))[0]).toBe("Wind and string. [Boats](https://example.com/blog/post-2)");
  const [before] = (await source.list(site)).entries;
  workspace.rows[1].properties.Published = checkbox(false);
  expect((await source.list(site)).entries[0].revision).not.toBe(before.revision);
  expect(await readAll(source, site)).toEqual(["Wind and string."]);
  expect(bodyCalls(workspace)).toBe(2);
});

test.each([
  [{ properties: { Published: checkbox(false) } }],
  [{ properties: { Date: date("2999-01-01") } }],
  [{ properties: { AI: checkbox(false) } }],
  [{ in_trash: true }],
])("a row that is withdrawn by %j and rewritten after the list has no body", async ({ properties, ...flags }) => {
  const { workspace, source } = await open([post(1, "Kites", "Public.", { AI: checkbox(true) })]);
  const [entry] = (await source.list()).entries;
  Object.assign(workspace.rows[0], flags, { markdown: "secret" });
  Object.assign(workspace.rows[0].properties, properties);
  expect(await source.read(entry)).toBeUndefined();
});

test("a scheduled row is neither served nor named until it is due", async () => {
  const later = post(2, "Boats", "Sails.", { Date: date("2999-01-01") });
  const { source } = await open([post(1, "Kites", `See <mention url="${linkTo(2)}">Boats</mention>`), later]);
  const blog = createBlogMcp({ url: "https://example.com", source });
  expect((await blog.check()).published.map(({ title }) => title)).toEqual(["Kites"]);
  expect(await readAll(source)).toEqual(["See", undefined]);
  setClock("2999-01-01T00:00:01Z");
  expect(await readAll(source)).toEqual(["See [Boats](/post-2)", "Sails."]);
});

test("a synced block is fetched again though its page was not edited", async () => {
  const synced = (text) => `<synced-block-reference url="${linkTo(9)}">\n${text}\n</synced-block-reference>`;
  const { workspace, source } = await open([post(1, "Kites", synced("Old."))]);
  await readAll(source);
  workspace.rows[0].markdown = synced("New.");
  expect([(await source.list()).entries[0].revision, await readAll(source)]).toEqual([undefined, ["Old."]]);
  setClock(Date.now() + 11 * 60_000);
  expect(await readAll(source)).toEqual(["New."]);
});

test("a deleted page has no body, and a cut one is reported", async () => {
  const { workspace, source } = await open();
  workspace.rows[0].truncated = true;
  workspace.byId.delete(workspace.rows[1].id.replaceAll("-", ""));
  expect(await readAll(source)).toEqual([expect.stringMatching(/^Wind.*The site may show more/s), undefined]);
  expect((await source.list()).warnings).toEqual([expect.stringContaining('part of "Kites"')]);
});

test("builds into a snapshot that holds no hidden title and no expiring address", async () => {
  const files = new Map();
  const url = "https://example.com/blog";
  await buildSnapshot({ url, source: fixture.open() }, (name, bytes) => void files.set(name, bytes));
  const blog = createBlogMcp({ source: snapshot((name) => files.get(name)) });
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "export_all" } });
  const headers = { "content-type": "application/json" };
  const reply = await (
    await blog.fetch(new Request("https://example.com/mcp", { method: "POST", headers, body }))
  ).text();
  expect(reply).toContain(`[Boats](${url}/post-2)`);
  expect(reply).not.toMatch(/secret|amazonaws/i);
});

test("paces its calls", async () => {
  const { source } = await open(sampleRows(), { requestsPerMinute: undefined });
  const start = Date.now();
  await readAll(source);
  expect(Date.now() - start).toBeGreaterThanOrEqual((3 * 60_000) / 180);
});

test.each([429, 503])("waits out a %i on the row query", async (status) => {
  const { workspace, source } = await open();
  const times = [];
  workspace.intercept = (path, response) =>
    path.endsWith("/query") && times.push(Date.now()) === 1 && response.writeHead(status, { "retry-after": "1" }).end();
  expect((await source.list()).entries).toHaveLength(2);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
});

test("a list that fails halfway fails whole", async () => {
  const { workspace, source } = await open(Array.from({ length: 101 }, (_, n) => post(n, `Post ${n}`)));
  workspace.intercept = (_path, response) => workspace.calls.length > 2 && response.writeHead(403).end();
  await expect(source.list()).rejects.toMatchObject({ status: 403 });
});

test("set-up mistakes name their cause, and never the token", async () => {
  expect(() => notion("my blog", sample.options)).toThrow("not a Notion link");
  expect(() => notion(DATABASE, { token: undefined })).toThrow("NOTION_TOKEN");
  const failure = (source) => source.list().catch((error) => error);
  const wrongToken = await failure(notion(DATABASE, { ...sample.options, token: "s3cret" }));
  expect(wrongToken).toMatchObject({ status: 401, message: expect.stringContaining("does not accept the token") });
  expect(`${wrongToken.stack}${JSON.stringify(wrongToken)}`).not.toContain("s3cret");
  const unshared = await failure(notion("0".repeat(32), sample.options));
  expect(unshared).toMatchObject({ status: 404, message: expect.stringContaining("Connections") });

  const { workspace, source } = await open();
  workspace.dataSources.push({ id: "other", name: "Ideas" });
  await expect(source.list()).rejects.toThrow(`${DATA_SOURCE} for "Posts" or other for "Ideas"`);
  workspace.intercept = (_path, response) => response.end("<html>");
  await expect(source.list()).rejects.toThrow("did not answer with JSON");
});
