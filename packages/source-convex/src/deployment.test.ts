import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { startDeployment } from "../test/deployment.ts";
import { convex } from "./index.js";

const deployment = await startDeployment();
afterAll(() => deployment.stop());

test.each([
  [undefined, "missing"],
  ["happy-otter-123", "not an address"],
  ["prod:happy-otter-123|key", "not an address"],
  ["https://happy-otter-123.convex.site/", "does not answer queries"],
])("refuses the URL %s", (url, cause) => expect(() => convex(url)).toThrow(cause));

test("takes a URL with a final slash or a newline", async () => {
  expect((await convex(`${deployment.url}/\n`).list()).entries).toHaveLength(6);
});

test.each([
  [200, '{"status":"error","errorMessage":"Server\\nError"}', /posts:getAllPosts failed \(Server Error\)/],
  [560, '{"status":"error","errorMessage":"Oops","errorData":1}', /posts:getAllPosts failed \(Oops\)/],
  [200, "<!doctype html>", /does not answer as Convex does/],
  [200, '{"posts":[]}', /does not answer as Convex does/],
  [200, '{"status":"success","value":[{"_id":"1","slug":7}]}', /unexpected reply\.0\.slug/],
  [503, "", /answered 503/],
])("explains a %i of %s", async (status, body, message) => {
  deployment.intercept = (name, response) => name === "posts:getAllPosts" && response.writeHead(status).end(body);
  await expect(convex(deployment.url).list()).rejects.toThrow(message);
});

test("a deployment that is gone says so with its status", async () => {
  await expect(convex(`${deployment.url}/gone`).list()).rejects.toMatchObject({ status: 404 });
});

test("a call times out", async () => {
  deployment.intercept = () => true;
  await expect(convex(deployment.url, { timeoutMs: 50 }).search("a")).rejects.toThrow("within 50 ms");
});

test("a cursor that never advances is an error", async () => {
  const value = { page: [], isDone: false, continueCursor: "same" };
  deployment.intercept = (_name, response) => response.end(JSON.stringify({ status: "success", value }));
  await expect(convex(deployment.url, { paginated: true }).list()).rejects.toThrow("repeats a page");
});

test("the built package holds the HTTP client and its licence, and imports neither convex nor Node", () => {
  const built = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url), "utf8");
  const imports = [...built("index.js").matchAll(/^import .*['"](.+)['"];$/gm)].map((match) => match[1]);
  expect([...new Set(imports)].sort()).toEqual([
    "@blogmcp/core/dates",
    "@blogmcp/core/fetching",
    "@blogmcp/core/marks",
    "@orama/stopwords/english",
    "zod",
  ]);
  expect(built("index.js")).not.toContain("WebSocket");
  expect(built("index.js")).toContain("LICENSE-convex");
  expect(built("LICENSE-convex")).toContain("Apache License");
});
