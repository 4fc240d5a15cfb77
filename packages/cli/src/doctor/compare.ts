import { count } from "../inventory.js";
import type { Post, Served } from "./content.js";
import { type Finding, ok, Problem, skip, warn } from "./finding.js";
import { isGone, mayVisit, type Target } from "./http.js";
import { statusesOf } from "./links.js";
import { MAX_OPENED, pathOf, readIndex, readProject, surveySite } from "./site-posts.js";

const REFRESH =
  "Build and deploy the site with blogmcp's step, and allow the server a minute. If it has a snapshot, deploy it again too.";
const UNLESS_KEPT = "If you keep it from assistants, run doctor in the site's folder, where that shows.";
/** How many of the server's posts that the site does not list are opened, to see whether they are gone. */
const MAX_UNLISTED = 50;

const pathsOf = (posts: Post[]): Set<string> => new Set(posts.map(({ url }) => pathOf(url)));
const notIn = (paths: Set<string>, posts: Post[]): Post[] => posts.filter(({ url }) => !paths.has(pathOf(url)));
const dayOf = (time = ""): string => time.slice(0, 10);
const some = (posts: Post[]): string => `${posts[0]?.url}${posts.length > 1 ? ` and ${posts.length - 1} more` : ""}`;

function expectNoneMissing(posts: Post[], fix = REFRESH): void {
  if (posts.length > 0)
    throw new Problem(`The site has ${count(posts.length, "post")} that the server lacks: ${some(posts)}.`, fix);
}

function expectNoneWithdrawn(posts: Post[]): void {
  if (posts.length > 0)
    throw new Problem(
      `The server has ${count(posts.length, "post")} that the site has withdrawn: ${some(posts)}.`,
      REFRESH,
    );
}

/** Compares the server's posts with the site's published index, if it has one, and with its pages. */
export async function checkSite(target: Target, served: Served): Promise<Finding> {
  const { site, posts, pages, isCut } = served;
  if (!mayVisit(target, site)) return skip(`not compared, since the site is on ${site.host}`);
  const oldestDay = dayOf(posts.at(-1)?.date);
  const isInRange = ({ date }: Post): boolean => !isCut || (oldestDay !== "" && dayOf(date) > oldestDay);

  const index = await readIndex(target, site);
  if (index) {
    expectNoneWithdrawn(notIn(pathsOf(index), posts));
    const indexed = index.filter((entry) => entry.kind === "post" && isInRange(entry));
    expectNoneMissing(notIn(pathsOf([...posts, ...pages]), indexed));
  }

  const survey = await surveySite(target, site, pathsOf([...posts, ...pages, ...(index ?? [])])).catch(
    (error: Error) => error,
  );
  if (survey instanceof Error)
    return warn(
      `The site's pages could not be read: ${survey.message}`,
      "Open the site in a browser: it may only be refusing scripts.",
    );
  const unlisted = notIn(survey.seen, posts).slice(0, MAX_UNLISTED);
  expectNoneWithdrawn((await statusesOf(target, unlisted)).filter(isGone));

  const today = dayOf(new Date().toISOString());
  const others = survey.others.filter((post) => isInRange(post) && dayOf(post.date) <= today);
  const doubtful = await sortOut(others, served, index !== undefined);
  if (doubtful.length > 0)
    return warn(
      `The server lacks ${count(doubtful.length, "older post")} of the site's: ${some(doubtful)}.`,
      `${UNLESS_KEPT} Otherwise: ${REFRESH}`,
    );
  const notes = [
    `the server has the same ${isCut ? `newest ${posts.length} ` : ""}posts as the site`,
    ...(others.length > 0 ? [`but for ${others.length} kept from assistants`] : []),
    ...(survey.isCut ? [`as far as ${MAX_OPENED} of its other pages show`] : []),
  ];
  return ok(notes.join(", "));
}

/**
 * Nothing on a page shows that its owner keeps it from assistants, so other evidence must tell that from staleness.
 * Throws for the posts that are missing, and gives those that may be.
 */
async function sortOut(others: Post[], { updated, posts: [newest] }: Served, hasIndex: boolean): Promise<Post[]> {
  if (others.length === 0) return [];
  const project = await readProject();
  const publishedHere = pathsOf(project?.published ?? []);
  expectNoneMissing(others.filter(({ url }) => publishedHere.has(pathOf(url))));

  // A hidden entry is known by its file or its address, and either usually has the post's name in it.
  const hiddenNames = new Set(project?.hidden.map(({ origin }) => nameIn(origin)));
  const unexplained = others.filter(({ url }) => !hiddenNames.has(nameIn(pathOf(url))));
  const fix = `${REFRESH} ${UNLESS_KEPT}`;
  if (updated)
    expectNoneMissing(
      unexplained.filter(({ date }) => dayOf(date) > dayOf(updated)),
      fix,
    );
  // The site's own build saw these, and left them out.
  if (hasIndex) return [];
  expectNoneMissing(
    unexplained.filter(({ date }) => dayOf(date) >= dayOf(newest?.date)),
    fix,
  );
  return unexplained;
}

/** `bees` for `_posts/2026-01-02-bees.md`, `posts/bees/index.md` and `/blog/bees/`. */
function nameIn(path: string): string {
  return path
    .replace(/(\/_?index)?\.\w+$|\/$/, "")
    .replace(/^.*\/(\d{4}-\d\d-\d\d-)?/, "")
    .toLowerCase();
}
