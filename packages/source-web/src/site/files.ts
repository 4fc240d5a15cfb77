import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, sep } from "node:path";
import { FetchError } from "@blogmcp/core/fetching";
import { decodePath } from "../urls.js";

const SETTLED_MS = 50;
const SAMPLE_SIZE = 30;
const MAX_BASE_DEPTH = 5;

export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    // A link may name what no file could be called.
    return undefined;
  }
}

interface Located {
  file: string;
  stats: Stats;
}

export function read({ file, stats }: Located, maxBytes: number): Uint8Array<ArrayBuffer> {
  if (stats.size > maxBytes) throw new FetchError(`${file} is larger than ${maxBytes} bytes, which is the limit.`, 413);
  return readFileSync(file);
}

/** Changes when the file does. A file just written has none, since a second edit in the same tick would look the same. */
export function versionOf(located: Located | undefined): string | undefined {
  const { ino, size, mtimeMs, ctimeMs } = located?.stats ?? {};
  return ctimeMs && Math.abs(Date.now() - ctimeMs) > SETTLED_MS ? [ino, size, mtimeMs, ctimeMs].join() : undefined;
}

/** The file that a static host would serve for a URL's path, from the first of `roots` to have one. */
export const locate = (roots: string[], path: string): Located | undefined =>
  roots.reduce<Located | undefined>((found, root) => found ?? locateIn(root, path), undefined);

/** The path of every page in `roots`, as its URL most likely has it. */
export function allPaths(roots: string[]): string[] {
  const names = roots.flatMap((root) => readdirSync(root, { recursive: true, encoding: "utf8" })).sort();
  const pages = names.filter((name) => name.endsWith(".html")).map((name) => name.split(sep).map(encodeURIComponent));
  return pages.map((parts) => parts.join("/").replace(/(?<=^|\/)index\.html$/, ""));
}

/** No link or `..` leads out of `root`. Next keeps what a route such as `sitemap.xml` answers in a `.body` file. */
function locateIn(root: string, path: string): Located | undefined {
  const name = join(root, decodePath(path)).replace(/[\\/]$/, "");
  const candidates = [join(name, "index.html"), `${name}.html`, join(name, "index.htm")];
  for (const file of path.endsWith("/") || !path ? candidates : [name, ...candidates, `${name}.body`]) {
    const stats = statOf(file);
    if (stats?.isFile() && realpathSync.native(file).startsWith(root + sep)) return { file, stats };
  }
  return undefined;
}

/**
 * A site built for `https://example.com/blog/` has `/blog/a/` in `a/index.html`. Finds the base below which most of
 * the addresses are files in `roots`. `guess` wins a tie.
 */
export function findBase(roots: string[], urls: URL[], guess: URL): URL {
  const sample = urls
    .filter((_, index) => index % Math.ceil(urls.length / SAMPLE_SIZE) === 0)
    .map(({ origin, pathname }) => origin + pathname);
  const folders = sample.flatMap((address) =>
    [...address.matchAll(/\//g)].slice(2, 3 + MAX_BASE_DEPTH).map(({ index }) => address.slice(0, index + 1)),
  );
  let best = { base: guess.href, files: 0 };
  for (const base of new Set([guess.href, ...folders])) {
    // Any address would match the home page, if it were itself taken for the base.
    const below = sample.filter((address) => address.startsWith(base)).map((address) => address.slice(base.length));
    const inner = below.filter((path) => !/^(index\.html)?$/.test(path));
    const files = inner.filter((path) => locate(roots, path)).length;
    if (files > best.files) best = { base, files };
  }
  return new URL(best.base);
}
