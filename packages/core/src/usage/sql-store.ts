import { firstWrite, newerFormat, type UsageRow, type UsageStore, WRITER_DAYS } from "./store.js";

/** Runs one statement in SQLite's dialect, and gives its rows as objects. */
export type SqlQuery = (sql: string, params: string[]) => Promise<unknown[]> | unknown[];

// The version is in the table's name, because D1 has no `user_version` and the database may be shared.
const VERSION = 1;
const STEM = "blogmcp_usage_v";
const TABLE = `${STEM}${VERSION}`;
const WRITERS = "blogmcp_usage_writers";
const INBOX = "blogmcp_usage_inbox";
const TRIGGER = "blogmcp_usage_add";
const FIELDS = ["day", "kind", "name", "subject", "platform", "client", "outcome"] as const;
const COLUMNS = [...FIELDS, "count"] as const;

/** The statement that makes each object, by its name. */
const SCHEMA = {
  [TABLE]: `CREATE TABLE IF NOT EXISTS ${TABLE}
    (${FIELDS.map((field) => `${field} TEXT NOT NULL`)}, count INTEGER NOT NULL, PRIMARY KEY (${FIELDS})) WITHOUT ROWID`,
  [WRITERS]: `CREATE TABLE IF NOT EXISTS ${WRITERS} (writer TEXT PRIMARY KEY, sequence INTEGER) WITHOUT ROWID`,
  // A write must change both tables or neither, and `SqlQuery` has no transactions. A trigger makes it one statement.
  [INBOX]: `CREATE VIEW IF NOT EXISTS ${INBOX} (writer, sequence, batch) AS SELECT NULL, NULL, NULL`,
  // `WHERE true` keeps ON from reading as a join. The last step forgets writers that are long gone.
  [TRIGGER]: `CREATE TRIGGER IF NOT EXISTS ${TRIGGER} INSTEAD OF INSERT ON ${INBOX}
    WHEN NOT EXISTS (SELECT 1 FROM ${WRITERS} WHERE writer = NEW.writer AND sequence >= NEW.sequence) BEGIN
      INSERT INTO ${TABLE} SELECT ${COLUMNS.map((_, index) => `value ->> ${index}`)} FROM json_each(NEW.batch)
        WHERE true ON CONFLICT DO UPDATE SET count = count + excluded.count;
      REPLACE INTO ${WRITERS} VALUES (NEW.writer, NEW.sequence);
      DELETE FROM ${WRITERS} WHERE writer < date(substr(NEW.writer, 1, 10), '-${WRITER_DAYS} days');
    END`,
};
const ADD = `INSERT INTO ${INBOX} VALUES (?, CAST(? AS INTEGER), ?)`;
// Drivers are slow to hand over many small values, so each day comes as one JSON text.
const READ = `SELECT json_group_array(json_object(${COLUMNS.map((field) => `'${field}', ${field}`)})) AS json
  FROM ${TABLE} WHERE day BETWEEN ? AND ? GROUP BY day`;

/** Usage counts in any SQLite database, such as Cloudflare's D1. */
export function sqlUsageStore(query: SqlQuery): UsageStore {
  let hasSchema = false;

  async function ensureSchema(): Promise<void> {
    const objects = await query("SELECT name FROM sqlite_master WHERE name GLOB ?", ["blogmcp_usage_*"]);
    const names = (objects as { name: string }[]).map(({ name }) => name);
    const newer = names.map((name) => Number(name.replace(STEM, ""))).find((version) => version > VERSION);
    if (newer) throw newerFormat(newer);
    for (const [name, create] of Object.entries(SCHEMA)) if (!names.includes(name)) await query(create, []);
    hasSchema = true;
  }

  async function run(sql: string, params: string[]): Promise<unknown[]> {
    if (hasSchema) {
      try {
        return await query(sql, params);
      } catch (error) {
        // The table may have been deleted, or upgraded by another instance.
        hasSchema = false;
        if (!String(error).includes("no such table")) throw error;
      }
    }
    await ensureSchema();
    return query(sql, params);
  }

  return {
    async add(rows, { writer, sequence } = firstWrite()) {
      const batch = JSON.stringify(rows.map((row) => COLUMNS.map((column) => row[column])));
      await run(ADD, [writer, String(sequence), batch]);
    },
    async read(from, to) {
      const days = (await run(READ, [from, to])) as { json: string }[];
      return days.flatMap(({ json }): UsageRow[] => JSON.parse(json));
    },
  };
}
