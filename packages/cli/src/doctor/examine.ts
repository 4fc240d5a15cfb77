import { checkSite } from "./compare.js";
import { checkAge, checkContent, type Served } from "./content.js";
import { type Finding, failure } from "./finding.js";
import { isLoopback, type Target } from "./http.js";
import { checkAddress, checkCors, checkGet, checkOAuthProbes, checkUserAgents, ping } from "./http-checks.js";
import { checkPostLinks, checkReaderLinks } from "./links.js";
import { checkConnection, MODERN } from "./mcp-checks.js";

type Result = Finding & { check: string; served?: Served };

/** Runs each check in turn. It stops early where the rest could only repeat a failure. */
export async function* examine({ key, ...open }: Target): AsyncGenerator<Result> {
  const run = async (check: string, work: () => Finding | Promise<Finding>): Promise<Result> => ({
    check,
    ...(await Promise.resolve().then(work).catch(failure)),
  });
  const mayTakeKey = key && (open.url.protocol === "https:" || isLoopback(open.url));
  const wantsKey = mayTakeKey && (await ping(open).catch(() => undefined))?.status === 401;
  const target = wantsKey ? { ...open, key } : open;

  const legacy = await run("2025 clients", () => checkConnection(target, "legacy"));
  yield legacy;
  if (legacy.level === "fail") return;
  yield await run("2026 clients", () => checkConnection(target, { pin: MODERN }));
  yield await run("Address", () => checkAddress(target));
  yield await run("GET", () => checkGet(target));
  yield await run("CORS", () => checkCors(target));
  yield await run("OAuth probes", () => checkOAuthProbes(target));
  yield await run("User agents", () => checkUserAgents(target));
  const { served, ...content } = await run("Content", () => checkContent(target));
  yield content;
  if (!served) return;
  yield await run("Age", () => checkAge(served));
  const links = await run("Post links", () => checkPostLinks(target, served.posts));
  yield links;
  if (links.level !== "fail") yield await run("Site's posts", () => checkSite(target, served));
  yield await run("Reader links", () => checkReaderLinks(target, served.site));
}
