// Adds one to each of 100 counters, as many times as it is told, and prints an empty line after each.
import fs from "node:fs";
import { sqliteUsageStore } from "../dist/sqlite.js";

const [file, times, row] = process.argv.slice(2);
const store = sqliteUsageStore(file);
for (let time = 0; time < Number(times); time++) {
  await store.add(Array.from({ length: 100 }, (_, i) => ({ ...JSON.parse(row), subject: `post-${i}` })));
  fs.writeSync(1, "\n");
}
