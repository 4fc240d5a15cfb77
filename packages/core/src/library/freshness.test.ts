import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { memorySource, openReader, post } from "../../test/reader.js";

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const total = async ({ call }) => (await call("list_posts")).total;
const failWith = (status) => () => Promise.reject(Object.assign(new Error("token abc at /srv/blog"), { status }));

it("loads nothing for a handshake or the lists of tools and prompts", async () => {
  const { client, source } = await openReader([post("a")]);
  await client.listPrompts();
  expect(source.lists).toBe(0);
});

it("loads once for many readers, and again after a minute", async () => {
  const reader = await openReader([post("a")]);
  await Promise.all(Array.from({ length: 10 }, () => total(reader)));
  reader.source.entries.push(post("b"));
  pass(59);
  expect([await total(reader), reader.source.lists]).toEqual([1, 1]);
  pass(2);
  expect([await total(reader), reader.source.lists]).toEqual([2, 2]);
});

it("reads a body again only when its revision changes", async () => {
  const { find, source } = await openReader([post("a", "apple"), post("b", "pear")]);
  await find("apple");
  source.entries[1].body = "quince";
  pass(61);
  expect([await find("quince"), await find("pear"), source.reads]).toEqual([["b"], [], 3]);
});

it("reads a body with no revision again after each list", async () => {
  const { call, source } = await openReader([post("a", "apple", { revision: undefined })]);
  await call("get_post", { slug: "a" });
  source.entries[0].body = "quince";
  pass(61);
  expect(await call("get_post", { slug: "a" })).toContain("quince");
});

it("serves the last good copy for an hour, then a message with nothing internal", async () => {
  const reader = await openReader([post("a")]);
  await total(reader);
  const { list } = reader.source;
  reader.source.list = failWith(500);
  pass(3590);
  expect(await total(reader)).toBe(1);
  pass(20);
  await expect(total(reader)).rejects.toThrow(
    /^The blog's content is unavailable right now\. Try again in a minute\.$/,
  );
  expect(reader.errors[0].message).toContain("token abc");
  reader.source.list = list;
  pass(6);
  expect(await total(reader)).toBe(1);
});

it.each([401, 403, 404])("drops the last good copy at once on a %i", async (status) => {
  const reader = await openReader([post("a")]);
  await total(reader);
  reader.source.list = failWith(status);
  pass(61);
  await expect(total(reader)).rejects.toThrow("unavailable");
});

it("keeps the last good copy when the source answers with rubbish", async () => {
  const reader = await openReader([post("a")]);
  await total(reader);
  reader.source.list = async () => "<html>";
  pass(61);
  expect(await total(reader)).toBe(1);
  expect(reader.errors[0].message).toContain("{ entries");
});

it("stops serving an entry when it expires, even while the source is down", async () => {
  const reader = await openReader([post("offer", "coupon", { expiresAt: Date.now() + 10_000 }), post("a")]);
  expect(await reader.find("coupon")).toEqual(["offer"]);
  reader.source.list = failWith(500);
  pass(11);
  expect([await reader.find("coupon"), await total(reader)]).toEqual([[], 1]);
});

it("loads again when the source says that its list will change", async () => {
  const source = memorySource([post("a")]);
  const changesAt = Date.now() + 5000;
  const reader = await openReader({ ...source, list: async () => ({ ...(await source.list()), changesAt }) });
  await total(reader);
  source.entries.push(post("scheduled"));
  pass(5);
  expect(await total(reader)).toBe(2);
});

it("does not take a load that began before a change for a fresh one", async () => {
  const source = memorySource([post("a"), post("withdrawn")]);
  let changed = () => {};
  const watched = {
    read: source.read,
    watch: (onChange) => {
      changed = onChange;
      return () => {};
    },
    async list() {
      const listing = await source.list();
      if (source.lists === 1) {
        source.entries.pop();
        changed();
      }
      return listing;
    },
  };
  const reader = await openReader(watched);
  await total(reader);
  expect(await total(reader)).toBe(1);
});

it("keeps a failed read's message from readers, and still searches the other posts", async () => {
  const source = memorySource([post("a", "apple", { title: "Broken" }), post("b", "apple")]);
  const read = (entry) => (entry.slug === "a" ? failWith(500)() : source.read(entry));
  const { call, client, find } = await openReader({ ...source, read });
  await expect(call("get_post", { slug: "a" })).rejects.toThrow(/^The blog's content is unavailable/);
  await expect(client.readResource({ uri: "blog://posts/a" })).rejects.toThrow(/content is unavailable/);
  expect(await find("apple")).toEqual(["b"]);
  expect((await call("search_content", { query: "broken apple" })).note).toContain("left out");
  await expect(find("broken")).rejects.toThrow("unavailable");
});

it("waits for a slow source that has not failed, and so never serves what it withdrew", async () => {
  const reader = await openReader([post("a"), post("withdrawn")]);
  await total(reader);
  const { list, entries } = reader.source;
  entries.pop();
  reader.source.list = () => new Promise((resolve) => setTimeout(() => resolve(list()), 20_000));
  pass(600);
  vi.useFakeTimers({ toFake: ["Date", "setTimeout"], now: Date.now() });
  const answer = total(reader);
  await vi.waitFor(() => expect(vi.getTimerCount()).toBeGreaterThan(2));
  await vi.advanceTimersByTimeAsync(21_000);
  expect(await answer).toBe(1);
});

it("drops the last good copy when a source that has changed then fails", async () => {
  const source = { ...memorySource([post("a")]), watch: vi.fn(() => () => {}) };
  const reader = await openReader(source);
  await total(reader);
  source.list = failWith(500);
  source.watch.mock.calls[0][0]();
  await expect(total(reader)).rejects.toThrow("unavailable");
});

it("serves a scheduled entry from its time on, without asking the source again", async () => {
  const reader = await openReader([post("a"), post("later", "medlar", { publishAt: Date.now() + 10_000 })]);
  expect([await reader.find("medlar"), await total(reader)]).toEqual([[], 1]);
  pass(10);
  expect([await reader.find("medlar"), reader.source.lists]).toEqual([["later"], 1]);
});

it("does not bring back a withdrawn blog when an older load ends late", async () => {
  const source = { ...memorySource([post("a")]), watch: vi.fn(() => () => {}) };
  const reader = await openReader(source);
  const listing = await source.list();
  const late = vi.fn();
  source.list = () => new Promise(late);
  const first = total(reader).catch(() => {});
  await vi.waitFor(() => expect(late).toHaveBeenCalled());
  source.list = failWith(403);
  source.watch.mock.calls[0][0]();
  await expect(total(reader)).rejects.toThrow("unavailable");
  late.mock.calls[0][0](listing);
  await first;
  await expect(total(reader)).rejects.toThrow("unavailable");
});

it("takes an entry off the lists once a read finds it withdrawn", async () => {
  const reader = await openReader([post("a"), post("withdrawn", "pear", { description: "About pears" })]);
  await total(reader);
  reader.source.entries.pop();
  expect([await reader.find("pear"), await total(reader), reader.source.lists]).toEqual([[], 1, 1]);
});

it("asks a slow source ahead of time, and again if the host stopped that load", async () => {
  const source = memorySource([post("a")]);
  const list = vi.fn(source.list);
  list.mockImplementationOnce(() => source.list(pass(2))).mockImplementationOnce(() => new Promise(() => {}));
  const reader = await openReader({ ...source, list });
  await total(reader);
  pass(57);
  expect([await total(reader), list.mock.calls.length]).toEqual([1, 2]);
  source.entries.push(post("b"));
  pass(5);
  expect(await total(reader)).toBe(2);
});
