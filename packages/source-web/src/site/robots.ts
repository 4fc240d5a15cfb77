import parseRobots from "robots-parser";

export interface Robots {
  sitemaps: string[];
  forbids(url: URL): boolean;
}

export function readRobots(text = ""): Robots {
  const rules = parseRobots("/robots.txt", text);
  return {
    sitemaps: rules.getSitemaps(),
    forbids: (url) => rules.isDisallowed(url.pathname + url.search, "blogmcp") === true,
  };
}
