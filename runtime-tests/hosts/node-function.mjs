// Stands in for Vercel or Netlify around a packed function: node-function.mjs <handler> <static folder>.
// The site is https://example.com, and the function can fetch nothing else.
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { toNodeHandler } from "../../packages/adapter-node/dist/index.js";

const [entry, published] = process.argv.slice(2);
globalThis.Netlify = { env: { toObject: () => process.env } };
process.env.VERCEL_PROJECT_PRODUCTION_URL = "example.com";
globalThis.fetch = async (url) => {
  const { origin, pathname } = new URL(url);
  const file = path.join(published, pathname);
  const isThere = origin === "https://example.com" && fs.existsSync(file);
  return isThere ? new Response(fs.readFileSync(file)) : new Response(null, { status: 404 });
};
const { default: handler } = await import(pathToFileURL(entry).href);

function fetch(request) {
  const ip = request.headers.get("x-visitor") ?? "192.0.2.200";
  if (!handler.fetch) return handler(request, { ip, site: { url: "https://example.com" }, waitUntil() {} });
  request.headers.set("x-real-ip", ip);
  return handler.fetch(request);
}

const server = createServer(toNodeHandler({ fetch })).listen(0, "127.0.0.1", () =>
  console.log(`Listening on http://127.0.0.1:${server.address().port}`),
);
