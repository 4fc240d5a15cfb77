import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { redisLimitStore, redisUsageStore } from "@blogmcp/core/redis";
import { Redis } from "@upstash/redis";
import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noRedis, type RedisServer, startRedis } from "../../../test/redis.js";
import { memoryStore } from "../../core/src/limits/memory-store.js";
import { createTally } from "../../core/src/usage/tally.js";
import { DAY, row, scratchFile } from "../test/counts.js";
import { startUpstash } from "../test/upstash.js";
import { connectRedis, type RedisConnection } from "./redis.js";
import { sqliteUsageStore } from "./sqlite.js";

/** Counts as version 0.1 stored them. `rows.json` is what it was given. */
const format1 = (name) => fs.readFileSync(new URL(`../test/usage-format-1/${name}`, import.meta.url));

/** `open` gives two instances of one empty store. */
function limitContract(open) {
  const bucket = (fields) => ({ tier: "address", key: "a", burst: 5, perSecond: 0.0001, ...fields });

  test("takes all of a cost or none, and says what is left", async () => {
    const [store] = open();
    const verdicts = [];
    for (const cost of [3, 3, 2, 1]) verdicts.push(await store.take(bucket(), cost));
    expect(verdicts.map(({ allowed, remaining }) => [allowed, remaining])).toEqual([
      [true, 2],
      [false, 2],
      [true, 0],
      [false, 0],
    ]);
    const { resetSeconds, retrySeconds } = verdicts[1];
    expect([Math.round(resetSeconds / 1000), Math.round(retrySeconds / 1000)]).toEqual([30, 10]);
  });

  test("admits exactly the burst to instances that ask at once", async () => {
    const stores = open();
    const verdicts = await Promise.all(
      Array.from({ length: 300 }, (_, i) => stores[i % 2].take(bucket({ burst: 70 }), 1)),
    );
    expect(verdicts.filter(({ allowed }) => allowed)).toHaveLength(70);
  });

  test("keeps keys and tiers apart", async () => {
    const [store] = open();
    for (const fields of [{}, { key: "b" }, { tier: "key" }]) {
      expect((await store.take(bucket(fields), 5)).allowed).toBe(true);
    }
  });

  test("refills, but not past the burst", async () => {
    const [store] = open();
    await store.take(bucket(), 5);
    const quick = bucket({ perSecond: 1e6 });
    await expect.poll(() => store.take(quick, 5), { timeout: 30_000 }).toMatchObject({ allowed: true, remaining: 0 });
    expect((await store.take(quick, 6)).allowed).toBe(false);
  });

  test("applies a lowered burst at once", async () => {
    const [store] = open();
    await store.take(bucket({ burst: 1000 }), 1);
    expect((await store.take(bucket(), 1)).remaining).toBe(4);
  });
}

/** `open` gives two instances of one empty store, and ways to make it the work of an earlier or a later version. */
function usageContract(open) {
  const sorted = (rows) => rows.toSorted((a, b) => (a.day + a.subject < b.day + b.subject ? -1 : 1));

  test("adds to a counter in place, and tells counters apart by every field", async () => {
    const [store] = open().stores;
    const others = ["kind", "name", "subject", "platform", "client", "outcome"].map((field) => row({ [field]: "x" }));
    await store.add([row({ count: 2 ** 31 }), ...others]);
    await store.add([row({ count: 2 ** 31 }), row()]);
    const rows = await store.read(DAY, DAY);
    expect(rows).toHaveLength(7);
    expect(rows).toEqual(expect.arrayContaining([row({ count: 2 ** 32 + 1 }), ...others]));
  });

  test("reads the days asked for, both ends included", async () => {
    const [store] = open().stores;
    expect(await store.read(DAY, DAY)).toEqual([]);
    const rows = ["2025-12-30", "2025-12-31", "2026-01-02", "2026-01-03"].map((day) => row({ day }));
    await store.add(rows);
    expect(sorted(await store.read("2025-12-31", "2026-01-02"))).toEqual(rows.slice(1, 3));
  });

  test("keeps any slug as it is", async () => {
    const [store] = open().stores;
    const awkward = ["", "007", "1e3", "null", '{"a":1}', "a|b|", "'); DROP TABLE x; --", "café/日本語/🌱"];
    const random = await fc.sample(fc.string({ unit: "grapheme" }), { seed: 5, numRuns: 1000 });
    const rows = [...new Set([...awkward, ...random])].map((subject) => row({ subject }));
    await store.add(rows);
    expect(sorted(await store.read(DAY, DAY))).toEqual(sorted(rows));
  });

  test("loses no count from instances that write at once", async () => {
    const { stores } = open();
    await Promise.all(Array.from({ length: 20 }, (_, i) => stores[i % 2].add([row({ count: 3 })])));
    expect(await stores[0].read(DAY, DAY)).toEqual([row({ count: 60 })]);
  });

  test("counts a repeated write once, even after the writer's next", async () => {
    const { stores } = open();
    const write = (store, writer, sequence) => store.add([row()], { writer: `${DAY}:${writer}`, sequence });
    await Promise.all(stores.map((store) => write(store, "a", 9)));
    for (const sequence of [10, 9, 10]) await write(stores[0], "a", sequence);
    await write(stores[1], "b", 1);
    expect(await stores[0].read(DAY, DAY)).toEqual([row({ count: 3 })]);
  });

  test("keeps counts of format 1, and adds to them", async () => {
    const { stores, restoreFormat1 } = open();
    await restoreFormat1();
    const rows = JSON.parse(format1("rows.json"));
    expect(sorted(await stores[0].read("2025-12-31", DAY))).toEqual(sorted(rows));
    await stores[0].add(rows);
    const doubled = rows.map((each) => ({ ...each, count: each.count * 2 }));
    expect(sorted(await stores[1].read("2025-12-31", DAY))).toEqual(sorted(doubled));
  });

  test("refuses a store in a newer format", async () => {
    const { stores, upgrade } = open();
    await stores[0].add([row()]);
    await upgrade();
    const message = "format 2, from a newer blogmcp. Upgrade";
    await expect(stores[1].add([row()])).rejects.toThrow(message);
    await expect(stores[1].read(DAY, DAY)).rejects.toThrow(message);
  });
}

describe("memory", () => limitContract(() => Array(2).fill(memoryStore())));

describe("SQLite", () =>
  usageContract(() => {
    const file = scratchFile();
    function upgrade() {
      const database = new DatabaseSync(file);
      database.exec("ALTER TABLE blogmcp_usage_v1 RENAME TO blogmcp_usage_v2");
      database.close();
    }
    const restoreFormat1 = () => fs.writeFileSync(file, format1("usage.sqlite"));
    return { stores: [sqliteUsageStore(file), sqliteUsageStore(file)], upgrade, restoreFormat1 };
  }));

describe.skipIf(noRedis).each(["TCP", "Upstash's HTTP client"])("Redis through %s", (way) => {
  let server: RedisServer;
  let upstash: { url: string; stop(): void };
  let clients: (RedisConnection | Redis)[];
  beforeAll(async () => {
    server = await startRedis();
    upstash = await startUpstash(server.url);
    const connect = () => (way === "TCP" ? connectRedis(server.url) : new Redis({ url: upstash.url, token: "any" }));
    clients = [connect(), connect()];
  });
  afterAll(async () => {
    if (way === "TCP") for (const client of clients) client.close();
    upstash.stop();
    await server.stop();
  });
  const command = (...words) => clients[0].eval("return redis.call(unpack(ARGV))", [], words);
  const instances = (create, prefix = randomUUID()) => clients.map((client) => create(client, { prefix }));

  limitContract(() => instances(redisLimitStore));
  usageContract(() => {
    const prefix = randomUUID();
    async function restoreFormat1() {
      for (const [name, key, ...values] of JSON.parse(format1("redis.json")))
        await command(name, key.replace("blogmcp", prefix), ...values);
    }
    const upgrade = () => command("INCR", `${prefix}:{usage}:version`);
    return { stores: instances(redisUsageStore, prefix), upgrade, restoreFormat1 };
  });

  test("a call is counted once when Redis takes its write and the answer is lost", async () => {
    let isLost = true;
    async function evalAndLose(...args) {
      const reply = await clients[0].eval(...args);
      if (isLost) throw new Error("the connection broke");
      return reply;
    }
    const store = redisUsageStore({ eval: evalAndLose }, { prefix: randomUUID() });
    const tally = createTally(store, { error() {} });
    const { day, count, ...counter } = row();
    tally.count(counter, {});
    await tally.flush();
    isLost = false;
    await tally.flush();
    const today = new Date().toISOString().slice(0, 10);
    expect(await store.read(today, today)).toEqual([row({ day: today })]);
  });

  test("a bucket's key expires once the bucket would be full", async () => {
    const [store] = instances(redisLimitStore, "expiry");
    await store.take({ tier: "address", key: "a", burst: 50, perSecond: 0.001 }, 3);
    const keys = await command("KEYS", "expiry:*");
    expect([keys.length, Math.ceil((await command("TTL", keys[0])) / 100)]).toEqual([1, 30]);
  });
});
