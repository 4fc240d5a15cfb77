import { FetchError } from "@blogmcp/core/fetching";
import { findOne, getElementsByTagName } from "domutils";
import { parse, textOf } from "../html/dom.js";
import { names, readText } from "../text.js";
import { createAttempts } from "./failures.js";
import { readMetadata } from "./metadata.js";

export const MAX_PAGES = 20_000;
const MAX_SITEMAPS = 500;
/** The protocol's own limit, after decompression. */
export const MAX_SITEMAP_BYTES = 50 * 1024 * 1024;
export const SITEMAP_NAMES = [
  "sitemap.xml",
  "sitemap-index.xml",
  "sitemap_index.xml",
  "wp-sitemap.xml",
  "sitemap.xml.gz",
];

export interface Sitemap {
  /** The pages' addresses, as written. */
  addresses: string[];
  /** The error of each sitemap that could not be read, by its address. */
  failures: Map<string, Error>;
}

/** The file at an address, or `undefined` if the site has none. */
type Load = (address: string) => Promise<Response | undefined>;

/** A `.gz` file arrives unpacked from some hosts and packed from others, so its first bytes decide. */
async function unpacked(response: Response): Promise<Response> {
  const file = await response.blob();
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return new Response(file, response);
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_SITEMAP_BYTES)
        throw new FetchError(`The sitemap unpacks to over ${MAX_SITEMAP_BYTES} bytes.`, 413);
      output.enqueue(chunk);
    },
  });
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit));
}

async function readOne(address: string, load: Load): Promise<{ isIndex: boolean; addresses: string[] } | undefined> {
  const response = await load(address);
  const xml = response ? await readText(await unpacked(response)) : "";
  if (!/<(urlset|sitemapindex)[\s>/]/.test(xml)) return undefined;
  if (!/<\/(urlset|sitemapindex)\s*>|<urlset[^>]*\/>/.test(xml))
    throw new Error(`The sitemap ${address} is cut short; build the site again.`);
  const { children } = parse(xml, { xmlMode: true });
  return {
    isIndex: findOne(({ name }) => name === "sitemapindex", children) !== null,
    addresses: names(getElementsByTagName("loc", children).map(textOf)),
  };
}

/** The pages of these sitemaps and of those that they name. `undefined` if none of them is a sitemap. */
async function expand(roots: string[], load: Load): Promise<Sitemap | undefined> {
  const attempt = createAttempts();
  const seen = new Set(roots);
  const pages = new Set<string>();
  const failures = new Map<string, Error>();
  let exists = false;

  async function add(address: string): Promise<void> {
    const sitemap = await attempt(readOne(address, load));
    if (sitemap instanceof Error) failures.set(address, sitemap);
    else if (sitemap) {
      exists = true;
      for (const next of sitemap.addresses) (sitemap.isIndex ? seen : pages).add(next);
    } else if (!roots.includes(address)) {
      failures.set(address, new FetchError(`The sitemap ${address} is missing or is not XML; fix the index.`, 400));
    }
    if (seen.size > MAX_SITEMAPS || pages.size > MAX_PAGES) {
      throw new Error(
        `The site is over the limit of ${MAX_PAGES} pages in ${MAX_SITEMAPS} sitemaps; use its feed or API.`,
      );
    }
  }
  // One at a time keeps the pages in the sitemaps' order. The loop also reaches the sitemaps that `add` finds.
  for (const address of seen) await add(address);

  const [failure] = failures.values();
  if (failure && pages.size === 0) throw failure;
  return exists ? { addresses: [...pages], failures } : undefined;
}

/** Docusaurus builds each language as a site of its own, whose sitemap only the home page's `hreflang` links lead to. */
async function withLanguages(sitemap: Sitemap, home: string, load: Load): Promise<Sitemap> {
  const homes = /hreflang/i.test(home) ? readMetadata(parse(home)).translations : [];
  const roots = homes
    .map(({ href }) => href.replace(/\/?$/, "/"))
    .filter((folder) => !sitemap.addresses.some((address) => address.startsWith(folder)))
    .map((folder) => `${folder}sitemap.xml`);
  // They are only guesses, so one that fails is no fault of the site's.
  const others = await expand(roots.slice(0, MAX_SITEMAPS), load).catch(() => undefined);
  return { ...sitemap, addresses: [...new Set([...sitemap.addresses, ...(others?.addresses ?? [])])] };
}

/** Reads all the sitemaps that robots.txt declares, or else the first at a usual place. `home` is the home page's HTML. */
export async function readSitemap(
  declared: string[],
  usual: string[],
  home: string,
  load: Load,
): Promise<Sitemap | undefined> {
  for (const roots of [declared.slice(0, MAX_SITEMAPS), ...usual.map((address) => [address])]) {
    const sitemap = await expand(roots, load);
    if (sitemap) return withLanguages(sitemap, home, load);
  }
  return undefined;
}
