import type { Entry, SiteInfo } from "@blogmcp/core";
import type { HtmlEntry, HtmlListing, HtmlSource } from "@blogmcp/source-web";
import { isNextBuild, nextFolders, nextGuard } from "./next.js";

export type Output = ReturnType<typeof openOutput>;

export const isAddress = (built: string): boolean => /^https?:\/\//i.test(built);

/** The path of an entry's URL, which may be only a path already. */
export const pathOf = (url: string): string => url.replace(/^https?:\/\/[^/]+/, "") || "/";

async function openPages(built: string, unlinked: boolean): Promise<HtmlSource> {
  // Never the index that the site publishes, which would be that of the build before.
  if (isAddress(built)) return (await import("@blogmcp/source-web")).website(built);
  const { builtSite } = await import("@blogmcp/source-web/node");
  const [first = built, ...also] = isNextBuild(built) ? nextFolders(built) : [];
  return builtSite(first, { also, unlinked });
}

function withoutGuarded(listing: HtmlListing, build: string): HtmlListing {
  const isGuarded = nextGuard(build);
  const isOpen = ({ url }: Entry): boolean => !isGuarded(pathOf(url));
  const reason = `Next's middleware may guard it; set --built to the running site, or to ${nextFolders(build)[0]} if it guards nothing`;
  const guarded = listing.entries.flatMap((entry) => (isOpen(entry) ? [] : { origin: entry.url, reason }));
  return {
    ...listing,
    entries: listing.entries.filter(isOpen),
    doubtful: listing.doubtful?.filter(({ article }) => isOpen(article)),
    hidden: [...(listing.hidden ?? []), ...guarded.map((page) => ({ ...page, unreadable: true }))],
  };
}

/** The pages of a build, in a folder or on a running server. The code that reads HTML is loaded at first use. */
export function openOutput(built: string, unlinked = false) {
  let opening: Promise<HtmlSource> | undefined;
  const pages = (): Promise<HtmlSource> => (opening ??= openPages(built, unlinked));
  return {
    async list(site?: SiteInfo): Promise<HtmlListing> {
      const listing = await (await pages()).list(site);
      return !isAddress(built) && isNextBuild(built) ? withoutGuarded(listing, built) : listing;
    },
    read: async (entry: Entry) => (await pages()).read(entry as HtmlEntry),
    watch(onChange: () => void): () => void {
      // A failure to open is reported by `list`.
      const watching = pages().then(
        (source) => source.watch?.(onChange),
        () => undefined,
      );
      return () => void watching.then((stop) => stop?.());
    },
  };
}
