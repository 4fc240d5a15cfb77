import fs from "node:fs";
import path from "node:path";
import type { ContentSource, Hidden, Listing, SiteInfo } from "@blogmcp/core";
import type { Place } from "@blogmcp/source-markdown";
import type { HtmlEntry, HtmlListing } from "@blogmcp/source-web";
import { builtAt, findOutput, notBuilt } from "./find-output.js";
import { createGate, type Verdicts } from "./gate.js";
import { isNextBuild, nextFolders } from "./next.js";
import type { ProjectOptions } from "./options.js";
import { hiddenBecause, type Original } from "./originals.js";
import { isAddress, type Output, openOutput } from "./output.js";
import { openSourceFiles } from "./source-files.js";
import { createWatchers } from "./watchers.js";

/** A build reads its files a moment before it writes, and a copy or a checkout writes them in any order. */
const GRACE_MS = 2000;
const NO_PAGE = "the build has no page for it, or none that is in the sitemap, linked to and open to indexing";

const isPost = ({ details }: Original): boolean => details.date !== undefined;

/** A project as its build published it, less what its source files hide. */
export function builtProject(place: Place, options: ProjectOptions): ContentSource<HtmlEntry> {
  const named = options.built && (isAddress(options.built) ? options.built : path.resolve(options.built));
  const files = openSourceFiles(place, options);
  const watchers = createWatchers();
  watchers.add(files.own);
  const [gate, unlinkedGate] = [createGate(), createGate()];
  let last: { built: string; folders: string; linked: Output; unlinked: Output } | undefined;
  let idle = Promise.resolve();
  const isInScope = ({ file }: Original): boolean => !place.scope || file.path.startsWith(`${place.scope}/`);

  function openLatest(): NonNullable<typeof last> {
    const built = named || findOutput(place);
    if (!built) throw notBuilt(place);
    // Each of Next's builds may have other folders.
    const folders = isNextBuild(built) ? nextFolders(built).join() : built;
    if (last?.folders === folders) return last;
    if (last) watchers.remove(last.linked);
    last = { built, folders, linked: openOutput(built), unlinked: openOutput(built, true) };
    watchers.add(last.linked);
    return last;
  }

  /** Where scripts make a site's lists, no link leads to any post, and so the links say nothing of what is unlisted. */
  async function readOutput(site: SiteInfo | undefined, originals: Original[], now: number) {
    const { built, linked, unlinked } = openLatest();
    const hasPosts = originals.some(isPost);
    const reachesPosts = ({ built, served }: Verdicts): boolean =>
      hasPosts ? [...built].some(isPost) : served.length > 1;
    // A folder may have no home page to start from. Any other fault in it comes up again below.
    const output = await linked.list(site).catch((error) => (isAddress(built) ? Promise.reject(error) : undefined));
    const verdicts = output && (await gate(output, originals, now));
    if (output && verdicts && (isAddress(built) || reachesPosts(verdicts))) return { output, verdicts };

    const everything: HtmlListing = await unlinked.list(site);
    const all = await unlinkedGate(everything, originals, now);
    const reached = new Set(verdicts?.served.map(({ entry }) => entry.url));
    const served = all.served.filter(({ entry, original }) => original || reached.has(entry.url));
    return { output: everything, verdicts: { ...all, served } };
  }

  /** A post's page with no file may be that of a deleted one, of which only its folder's time tells. */
  function changedFolders(originals: Original[], since: number): string[] {
    const { dirname } = path.posix;
    const own = new Set(originals.filter(isPost).map(({ file }) => dirname(file.path.replace(/\/index\.\w+$/, ""))));
    // A post may have gone with its folder, such as a year's.
    const folders = [...own].flatMap((folder) => [folder, dirname(folder)]);
    const timeOf = (folder: string): number =>
      fs.statSync(path.join(place.root, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return [...new Set(folders)].filter((folder) => folder !== "." && timeOf(folder) > since);
  }

  function staleness(built: string, originals: Original[], hasOrphans: boolean): string[] {
    const since = isAddress(built) ? 0 : builtAt(built);
    if (since === 0) return [];
    const edited = originals.flatMap(({ file }) => (file.modifiedAt > since + GRACE_MS ? file.path : []));
    const newer = edited.length === 0 && hasOrphans ? changedFolders(originals, since + GRACE_MS) : edited;
    if (newer.length === 0) return [];
    const which = newer[0] + (newer.length > 1 ? ` and ${newer.length - 1} more are` : " is");
    const build = place.command ? `run "${place.command}"` : "build the site again";
    return [`${which} newer than the build in ${built}, whose text is what is served. To serve the edits, ${build}.`];
  }

  async function list(owner?: SiteInfo): Promise<Listing<HtmlEntry>> {
    const { built } = openLatest();
    const { site: configured, originals } = await files.list(owner, built, watchers.add);
    const now = Date.now();
    const { output, verdicts } = await readOutput({ ...owner, url: owner?.url ?? configured?.url }, originals, now);

    const own = originals.filter(isInScope);
    const unbuilt = own.filter((original) => !verdicts.built.has(original));
    const report = (original: Original): Hidden => ({
      origin: original.file.path,
      reason: hiddenBecause(original, now) ?? NO_PAGE,
    });
    const isPublicPost = (original: Original): boolean => isPost(original) && !hiddenBecause(original, now);
    const hasNoPost =
      own.some(isPublicPost) && !own.some((original) => isPost(original) && verdicts.built.has(original));
    const served = verdicts.served.filter(({ original }) => (original ? isInScope(original) : !place.scope));
    const turns = originals.flatMap(({ details }) => [details.publishAt ?? 0, details.expiresAt ?? 0]);
    const changesAt = turns.reduce((next, turn) => (turn > now ? Math.min(next, turn) : next), Infinity);
    const isCurrent = (original: Original): boolean =>
      !hiddenBecause(original, now) && (verdicts.built.has(original) || isPost(original));
    return {
      entries: served.map(({ entry }) => entry),
      site: {
        ...output.site,
        name: configured?.name ?? output.site?.name,
        description: configured?.description ?? verdicts.secrets.unlessQuoting(output.site?.description),
      },
      hidden: [...verdicts.hidden, ...unbuilt.map(report)],
      warnings: [
        ...(output.warnings ?? []),
        ...(options.prefix === undefined ? [] : ["The build gives each page its address, so --prefix is not used."]),
        ...(hasNoPost
          ? [
              `${built} has a page for none of the posts. If the site renders them on demand, set --built to its address.`,
            ]
          : []),
        ...staleness(
          built,
          own.filter(isCurrent),
          verdicts.served.some(({ original }) => !original),
        ),
        ...verdicts.warnings,
      ],
      changesAt: Number.isFinite(changesAt) ? changesAt : undefined,
    };
  }

  /** One at a time, since the gates keep state between lists and pause within one. */
  function listInTurn(site?: SiteInfo): Promise<Listing<HtmlEntry>> {
    const listing = idle.then(() => list(site));
    idle = listing.then(
      () => {},
      () => {},
    );
    return listing;
  }

  return {
    // The last good copy may hold a post that its source file has withdrawn since, so any failure drops it.
    list: (site) =>
      listInTurn(site).catch((error: Error) => {
        throw Object.assign(new Error(error.message, { cause: error }), { status: 422 });
      }),
    read: (entry) => (last ?? openLatest()).linked.read(entry),
    watch: watchers.watch,
  };
}
