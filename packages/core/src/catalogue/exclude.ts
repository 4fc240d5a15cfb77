import picomatch from "picomatch/posix.js";
import { pathToSlug } from "../base/addresses.js";
import { digest } from "../base/hash.js";

/** Tests a URL against the owner's globs. A glob may be written with or without the site's base path. */
export function excludedBy(globs: string[], siteUrl: string): (url: string) => boolean {
  if (!Array.isArray(globs) || globs.some((glob) => typeof glob !== "string")) {
    throw new Error('`exclude` must be a list of URL paths, such as ["/diary/**"].');
  }
  if (globs.length === 0) return () => false;
  const paths = globs.map((glob) => pathToSlug(glob.replace(/^https?:\/\/[^/]*/i, "")) || "**");
  // Brackets and a leading "!" are plain characters in a URL.
  const literal = paths.map((path) => path.replace(/[()[\]!+@]/g, "\\$&"));
  const matches = picomatch([...literal, ...literal.map((path) => `${path}/**`)], { dot: true, nocase: true });
  return (url) => {
    const { pathname, search } = new URL(url);
    const written = [
      pathname,
      pathname + search,
      ...(url.startsWith(`${siteUrl}/`) ? [url.slice(siteUrl.length)] : []),
    ];
    return written.some((path) => matches(pathToSlug(path) || "index"));
  };
}

/** Tells one set of globs from another without showing them. */
export function digestOfGlobs(globs: string[] = []): string {
  return digest(globs.toSorted().join("\n"));
}
