/** A web address, resolved against `base`; `undefined` for anything else. */
export function httpUrl(address: string | undefined, base?: string | URL): URL | undefined {
  const url = address ? URL.parse(address, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

/** The folder that an address stands for: `/blog` and `/blog/index.html` both give `/blog/`. */
export function baseOf(address: string | URL): URL {
  const { origin, pathname } = new URL(address);
  return new URL(origin + pathname.replace(/[^/]*\.(html?|php|xml)$/, "").replace(/\/?$/, "/"));
}

export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** The same for every spelling of one page's address on a site. */
export function pageKey({ pathname, search }: URL): string {
  return decodePath(pathname).replace(/(\/index)?\.html?$|\/$/, "") + search;
}

/** Stands in for the address of a site that names none. It is never fetched or shown. */
export const NOWHERE = "http://site.invalid";

/** Resolves against a base that may be only a path. A link within the page stays so. */
export function resolver(base: string | undefined): (address: string) => string {
  const from = base && URL.parse(base, NOWHERE);
  return (address) =>
    !from || /^(#|\/\/|[a-z][\w+.-]*:)/i.test(address)
      ? address
      : (URL.parse(address, from)?.href.replace(NOWHERE, "") ?? address);
}
