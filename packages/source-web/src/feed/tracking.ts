/** Parameters that count clicks, by name, or by name and value where the name has other uses. */
const TRACKING =
  /^((utm|mtm|pk|ns|at|mc|itm)_\w+|wt[_.]z?mc\w*|fbclid|gclid|xtor|ncid|cmpid)=|^(ref|source|src|from|via|campaign)=(rss|atom|feed)/i;

function cleaned(part: string): string {
  const pairs = part.slice(1).split("&");
  return pairs.filter((pair) => !TRACKING.test(pair)).join("&");
}

/** The address without what a feed adds to count its clicks. The rest stays as it was written. */
export function withoutTracking(address: URL): URL {
  const url = new URL(address);
  url.search = cleaned(url.search);
  url.hash = cleaned(url.hash);
  return url;
}
