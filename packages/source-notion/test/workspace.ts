import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const DATABASE = "dddddddd-0000-4000-8000-000000000001";
export const DATA_SOURCE = "dddddddd-0000-4000-8000-000000000002";
export const TOKEN = "test-token";

const compact = (id) => id.replaceAll("-", "");
const failure = (status, code) => [status, { object: "error", status, code, message: code }];
const NOT_FOUND = failure(404, "object_not_found");

function query({ rows, rowLimit }, { start_cursor, page_size = 100, filter, sorts }) {
  if (page_size > 100 || !sorts) return failure(400, "validation_error");
  const since = filter?.created_time.on_or_after ?? "";
  const matching = rows.filter((row) => !row.in_trash && row.created_time >= since);
  const reachable = matching.slice(0, rowLimit);
  const start = start_cursor ? reachable.findIndex((row) => row.id === start_cursor) : 0;
  const next = reachable[start + page_size]?.id ?? null;
  const results = reachable.slice(start, start + page_size).map(({ markdown, truncated, ...page }) => page);
  const cut = !next && matching.length > rowLimit && { request_status: { type: "incomplete" } };
  return [200, { object: "list", results, next_cursor: next, has_more: Boolean(next), ...cut }];
}

async function answer(workspace, request) {
  if (request.headers.authorization !== `Bearer ${TOKEN}`) return failure(401, "unauthorized");
  if (request.headers["notion-version"] !== "2026-03-11") return failure(400, "missing_version");
  const route = compact(`${request.method} ${request.url}`);
  if (route === compact(`GET /v1/databases/${DATABASE}`)) {
    return [200, { object: "database", id: DATABASE, title: [], data_sources: workspace.dataSources }];
  }
  if (route === compact(`GET /v1/data_sources/${DATA_SOURCE}`))
    return [200, { object: "data_source", id: DATA_SOURCE }];
  if (route === compact(`POST /v1/data_sources/${DATA_SOURCE}/query`)) return query(workspace, await json(request));

  const [, id, wantsBody] = /^GET \/v1\/pages\/(\w+)(\/markdown\?markdown_version=v2)?$/.exec(route) ?? [];
  const page = workspace.byId.get(id);
  if (!page) return NOT_FOUND;
  const { markdown = "", truncated = false, ...row } = page;
  if (!wantsBody) return [200, row];
  return [200, { object: "page_markdown", id: page.id, markdown, truncated, unknown_block_ids: [] }];
}

/** Notion's API on loopback, holding one database. Change a row in place to edit it. */
export async function startWorkspace(rows) {
  const workspace = {
    rows,
    byId: new Map(rows.map((row) => [compact(row.id), row])),
    dataSources: [{ id: DATA_SOURCE, name: "Posts" }],
    /** The most rows that one query reaches. */
    rowLimit: 10_000,
    /** The path of each request. */
    calls: [],
    /** Set it to `(path, response) => boolean` to answer a request yourself. */
    intercept: undefined,
    /** What `notion()` needs to reach this server, with pacing off. */
    options: { token: TOKEN, apiUrl: "", requestsPerMinute: Number.POSITIVE_INFINITY },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  const server = createServer(async (request, response) => {
    workspace.calls.push(request.url);
    if (workspace.intercept?.(request.url, response)) return;
    const [status, body] = await answer(workspace, request);
    response.writeHead(status, { "content-type": "application/json; charset=utf-8" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  workspace.options.apiUrl = `http://127.0.0.1:${server.address().port}`;
  return workspace;
}
