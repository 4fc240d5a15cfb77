import { daysBetween } from "../usage/days.js";
import {
  counterName,
  firstWrite,
  newerFormat,
  rowOf,
  type UsageRow,
  type UsageStore,
  WRITER_DAYS,
} from "../usage/store.js";
import type { RedisClient, RedisOptions } from "./client.js";

const VERSION = 1;

// The first key holds the format's version. A script that finds a newer one touches nothing, and answers with it.
const CHECK = `
local version = tonumber(redis.call('GET', KEYS[1])) or ${VERSION}
if version > ${VERSION} then return version end`;

// The second key holds the writer's last sequence number, so a repeated write adds nothing.
const ADD = `${CHECK}
if tonumber(ARGV[1]) <= (tonumber(redis.call('GET', KEYS[2])) or 0) then return {} end
redis.call('SET', KEYS[1], ${VERSION})
redis.call('SET', KEYS[2], ARGV[1], 'EX', ${WRITER_DAYS * 86_400})
for i = 2, #ARGV, 3 do redis.call('HINCRBY', KEYS[ARGV[i] + 3], ARGV[i + 1], ARGV[i + 2]) end
return {}`;

const READ = `${CHECK}
local days = {}
for i = 2, #KEYS do days[i - 1] = redis.call('HGETALL', KEYS[i]) end
return days`;

/** Usage counts in Redis: one hash for each day, with a field for each counter. */
export function redisUsageStore(redis: RedisClient, { prefix = "blogmcp" }: RedisOptions = {}): UsageStore {
  async function run(script: string, names: string[], args: string[]): Promise<unknown> {
    // The braces keep all days on one node of a cluster, where one script can reach them.
    const keys = ["version", ...names].map((name) => `${prefix}:{usage}:${name}`);
    const reply = await redis.eval(script, keys, args);
    if (typeof reply === "number") throw newerFormat(reply);
    return reply;
  }

  return {
    async add(rows, { writer, sequence } = firstWrite()) {
      const days = [...new Set(rows.map(({ day }) => day))];
      const args = rows.flatMap((row) => [String(days.indexOf(row.day)), counterName(row), String(row.count)]);
      await run(ADD, [`writer:${writer}`, ...days], [String(sequence), ...args]);
    },

    async read(from, to) {
      const days = daysBetween(from, to);
      const hashes = (await run(READ, days, [])) as (string | number)[][];
      return days.flatMap((day, index) => {
        const fields = hashes[index] ?? [];
        const rows: UsageRow[] = [];
        for (let i = 0; i < fields.length; i += 2) rows.push(rowOf(day, String(fields[i]), Number(fields[i + 1])));
        return rows;
      });
    },
  };
}
