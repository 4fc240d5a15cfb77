import assert from "node:assert/strict";
import type { RequestOptions } from "node:http";
import * as fc from "fast-check";
import { HEADERS, httpClient, inParallel, send } from "../clients.js";
import { type Corpus, cycle } from "../corpus.js";
import { INTERNAL, serve } from "./server.js";

const REQUESTS = 20_000;
const PATIENCE_MS = 10_000;

const oneOf = (words: string): fc.Arbitrary<string> => fc.constantFrom(...words.split(" "));
const awkward = fc.oneof(
  oneOf("post-1 __proto__ constructor ../../x % %ff \ud800 \0 <b> 0-0 z.z-z 2026-02-31 blog://posts/% blog://posts/x"),
  fc.string({ unit: "binary", maxLength: 40 }),
  fc.tuple(oneOf("a [ 漢 / . # %"), fc.nat(5000)).map(([text, times]) => text.repeat(times)),
);
const value = fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 200 }));
const args = fc.dictionary(oneOf("query slug id section cursor limit from to tag series kind sort topic"), value, {
  maxKeys: 3,
});
const names = "search_content get_post get_page list_posts list_pages list_series export_all search fetch study_series";
const params = fc.record(
  {
    name: oneOf(`${names} explain_topic constructor`),
    arguments: fc.oneof({ arbitrary: args, weight: 6 }, value),
    uri: awkward,
    cursor: value,
    ref: fc.record({ type: oneOf("ref/prompt ref/resource"), name: oneOf(names), uri: awkward }),
    argument: fc.record({ name: awkward, value }),
  },
  { requiredKeys: ["name", "arguments"] },
);
const methods = "initialize tools/list prompts/get resources/read resources/list completion/complete server/discover x";
const message = fc.record({
  jsonrpc: fc.constant("2.0"),
  id: fc.oneof({ arbitrary: fc.nat(3), weight: 9 }, value),
  method: fc.oneof(fc.constant("tools/call"), oneOf(`${methods} subscriptions/listen notifications/cancelled`)),
  params: fc.oneof({ arbitrary: params, weight: 9 }, value),
});
const json = fc.oneof({ arbitrary: message, weight: 6 }, fc.array(message, { maxLength: 12 }), value).map(fc.stringify);
const body = fc.oneof(
  { arbitrary: fc.oneof(message, fc.array(message, { maxLength: 12 })).map((each) => JSON.stringify(each)), weight: 8 },
  json,
  fc.tuple(json, fc.nat(200)).map(([text, cut]) => text.slice(0, cut)),
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  fc.nat(30_000).map((depth) => "[".repeat(depth) + "]".repeat(depth)),
);

const printable = fc.string({ maxLength: 30 });
const headerNames = "host origin accept content-type authorization x-forwarded-for if-none-match mcp-protocol-version";
const headers = fc.dictionary(
  oneOf(`${headerNames} mcp-method mcp-name content-encoding user-agent`),
  fc.oneof(printable, oneOf("2026-07-28 tools/call text/markdown Basic Bearer =?base64?%?=")),
  { maxKeys: 2 },
);
const route = fc
  .tuple(oneOf("/ /mcp /mcp/ /ai /ai?q= /ai/usage.json?days= /llms.txt? // /.well-known/"), printable, oneOf(" .md"))
  .map((parts) => parts.join("").replaceAll(" ", "%"));
const badRequest = fc.oneof(
  { arbitrary: fc.record({ method: fc.constant("POST"), path: oneOf("/mcp /mcp /mcp/research"), body }), weight: 3 },
  fc.record({ method: fc.constant("POST"), path: fc.constant("/mcp"), headers, body }),
  fc.record({ method: oneOf("GET GET HEAD PUT DELETE OPTIONS PATCH"), path: route, headers }),
);

/** Seeded requests that are wrong at every level: bytes, JSON, JSON-RPC, arguments, headers and paths. */
export async function badRequests({ snapshot, queries }: Corpus): Promise<string> {
  const server = await serve([snapshot, "--no-rate-limit"]);
  let logged = "";
  server.child.stderr?.on("data", (data) => {
    logged += data;
  });
  const requests: (RequestOptions & { body?: string | Buffer })[] = await fc.sample(badRequest, {
    seed: 9,
    numRuns: REQUESTS,
  });
  const statuses: Record<number, number> = {};
  await inParallel(REQUESTS, 16, async (i) => {
    const { body: sent, ...options } = cycle(requests, i);
    const context = JSON.stringify({ ...options, body: String(sent) }).slice(0, 1500);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await send(
      server.origin,
      { ...options, headers: { ...HEADERS, ...options.headers }, signal },
      sent,
    ).catch((error) => assert.fail(`${error} for ${context}`));
    const isSound = reply.status < 500 && !INTERNAL.test(reply.body) && !reply.body.includes("unavailable right now");
    assert.ok(isSound, `${reply.status} ${reply.body.slice(0, 500)} for ${context}`);
    statuses[reply.status] = (statuses[reply.status] ?? 0) + 1;
  });
  await httpClient(server.url)(["search_content", { query: cycle(queries, 0) }]);
  await server.stop();
  assert.doesNotMatch(logged, INTERNAL);
  const counts = Object.entries(statuses).map(([status, count]) => `${count} × ${status}`);
  return `${REQUESTS} requests, no 5xx, hang or leaked internal: ${counts.join(", ")}`;
}
