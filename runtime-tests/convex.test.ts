import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { startDeployment } from "../packages/source-convex/test/deployment.js";
import { type Example, installExample } from "./hosts/examples.js";
import { API_KEY, connect, getRaw, newVisitor } from "./reader.js";
import { OUR_PATHS, SITE_PATHS, servesTheBlog } from "./suites.js";

/** Convex's runtime is not on npm. These take from the bundle what that runtime's published source lacks. */
const CONVEX_GLOBALS = `
const missing = () => { throw new Error("Not implemented by Convex"); };
const { URL, AbortSignal } = (globalThis.convexGlobals ??= {
  URL: class extends globalThis.URL {
    static canParse = undefined;
    static parse = undefined;
    get username() { missing(); }
    get password() { missing(); }
  },
  AbortSignal: class {},
});
const process = { env: globalThis.process.env };
const [Buffer, setImmediate, MessageChannel, CompressionStream, DecompressionStream] = [];`;

let example: Example;
let builds = 0;

/** Bundles `convex/http.ts` with the esbuild and the settings of `convex deploy`, and gives its module. */
async function bundle(source = example.read("convex/http.ts")) {
  const [entry, outdir] = [`convex/http${++builds}.ts`, path.join(example.folder, `out${builds}`)];
  example.write({ [entry]: source });
  await createRequire(path.join(example.folder, "node_modules/convex/package.json"))("esbuild").build({
    ...{ entryPoints: { http: path.join(example.folder, entry) }, outdir, bundle: true, splitting: true },
    ...{ platform: "browser", format: "esm", target: "esnext", conditions: ["convex", "module"], keepNames: true },
    banner: { js: CONVEX_GLOBALS },
  });
  return import(path.join(outdir, "http.js"));
}

let deployment: Awaited<ReturnType<typeof startDeployment>>;
let http: Awaited<ReturnType<typeof bundle>>;
/** What `NAME.convex.site` is: each request goes to the deployment's HTTP actions. */
const site = createServer(async (request, response) => {
  const { method, headers } = request;
  const body = method === "POST" ? await buffer(request) : undefined;
  const reply = await deployment.backend
    .fetch(request.url, { method, headers, body })
    .catch((error) => new Response(error.stack, { status: 500 }));
  response.writeHead(reply.status, [...reply.headers].flat()).end(Buffer.from(await reply.arrayBuffer()));
});
const server = () => ({ origin: `http://127.0.0.1:${site.address().port}` });

beforeAll(async () => {
  vi.stubEnv("MCP_API_KEY", API_KEY);
  example = await installExample("convex");
  example.write({ "convex/_generated/server.js": 'export { httpActionGeneric as httpAction } from "convex/server";' });
  http = await bundle();
  deployment = await startDeployment(undefined, { http });
  await once(site.listen(0, "127.0.0.1"), "listening");
});
afterAll(async () => {
  site.close().closeAllConnections();
  await deployment?.stop();
  example?.remove();
});

servesTheBlog(server);

it("has our routes and no others", async () => {
  expect([...OUR_PATHS, ...SITE_PATHS].filter((each) => http.default.lookup(each, "GET"))).toEqual(OUR_PATHS);
  expect(String((await getRaw(server().origin, "/ai", newVisitor())).body)).toContain(".convex.site/mcp");
});

it("stops serving a withdrawn post at once, and makes no call over the network", async () => {
  const { call } = await connect(`${server().origin}/mcp`);
  expect(await call("get_post", { slug: "bread" })).toContain("sourdough");
  await deployment.backend.run(async ({ db }) => {
    const bread = (await db.query("posts").collect()).find(({ slug }) => slug === "bread");
    await db.patch(bread._id, { published: false });
  });
  await expect(call("get_post", { slug: "bread" })).rejects.toThrow(/has that slug/);
  expect(deployment.calls).toEqual([]);
});

const withRoutes = (...specs) =>
  example
    .read("convex/http.ts")
    .replace(
      "httpRouter();",
      `$&${specs.map((spec) => `http.route({ ...${JSON.stringify(spec)}, handler: "own" });`).join("")}`,
    );

it("leaves a site its own routes and files, and says what is in the way of /mcp", async () => {
  const own = await bundle(withRoutes({ path: "/ai", method: "GET" }, { pathPrefix: "/", method: "GET" }));
  const isOwn = (each) => own.default.lookup(each, "GET")[0] === "own";
  expect(["/ai", "/llms.txt", "/mcp"].map(isOwn)).toEqual([true, true, false]);
  await expect(bundle(withRoutes({ path: "/mcp", method: "POST" }))).rejects.toThrow("already has a route for /mcp");
});
