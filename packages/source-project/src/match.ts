import { createPacer } from "@blogmcp/core/fetching";
import type { Original, Standing } from "./originals.js";
import type { BuiltPage } from "./pages.js";
import { RunMap } from "./run-map.js";
import { countShared } from "./words.js";

export interface Match {
  original: Original;
  /** The share of their text that the two have in common, from 0 to 1. */
  likeness: number;
  /** They have one title or one name, and that is no coincidence. */
  isNamed: boolean;
  hasTitle: boolean;
  score: number;
}

/** How many files a page is compared with in full, for each way of looking them up. It keeps the work linear. */
const MAX_CANDIDATES = 8;
const ALIKE = 0.3;
/** The runs of a text so short that a theme's own lines outweigh it, and of a page that is little more than both. */
const [SHORT_TEXT, SHORT_PAGE] = [20, 80];
/** Two texts that are this alike are one text. */
export const SAME = 0.9;
/** Between files with one text, the name decides, then the address, and then the one that hides. */
const [NAME_WEIGHT, TIE_WEIGHT] = [1e-6, 1e-7];

function tieRank(page: BuiltPage, original: Original, standing: Standing): number {
  if (standing === "aside") return -2;
  if (standing === "open") return original.address === page.address ? 2 : 0;
  // A post is often published as a copy of its draft, which stays behind.
  return original.isDraftByName ? -1 : 1;
}

type Index = Map<number, Original[]>;

function add(index: Index, key: number, original: Original): void {
  const sharers = index.get(key);
  if (!sharers) index.set(key, [original]);
  else if (sharers.length < MAX_CANDIDATES) sharers.push(original);
}

function mostNamed(originals: Original[]): Original[] {
  const votes = new Map<Original, number>();
  for (const original of originals) votes.set(original, (votes.get(original) ?? 0) + 1);
  const ranked = [...votes].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, MAX_CANDIDATES).map(([original]) => original);
}

/** A preview may add to a draft's title, or make one of its few words. Its text is too short to tell by. */
function isInTitle({ title, titleParts }: BuiltPage, { titles, body }: Original, held: number): boolean {
  const names = body.length === 1 ? [...titles, ...body] : titles;
  return (held >= ALIKE || body.length === 0) && [title, ...titleParts].some((part) => names.includes(part));
}

const counted = new WeakMap<BuiltPage, WeakMap<Original, number>>();

/** How many runs a page and a file share. It is counted once, since an edit leaves nearly every pair as it was. */
const sharedBy = (page: BuiltPage, original: Original): number =>
  counted
    .getOrInsertComputed(page, () => new WeakMap())
    .getOrInsertComputed(original, () => countShared(page.body, original.body));

function compare(page: BuiltPage, original: Original, standing: Standing, isSuspect: boolean): Match | undefined {
  const { body } = original;
  // A text that is shorter than a run is found as a whole paragraph.
  const shared = sharedBy(page, original) || Number(body.length === 1 && page.phrases.includes(body[0] as number));
  const likeness = (2 * shared) / (page.body.length + body.length || 1);
  const hasTitle = original.titles.includes(page.title);
  const hasName = page.name !== 0 && page.name === original.name;
  // A page may hold far more than its file, as by includes. A file may have been rewritten since the build.
  const held = shared / (body.length || 1);
  const isShortNote = isSuspect && held > 0.5 && body.length <= SHORT_TEXT && page.body.length <= SHORT_PAGE;
  const isNamed = hasTitle || hasName || (standing === "secret" && (isShortNote || isInTitle(page, original, held)));
  const isSure = isNamed && (held >= ALIKE || (hasTitle && (hasName || body.length <= 1)) || standing === "secret");
  if (!isSure && likeness < ALIKE && !(hasTitle && standing === "open")) return undefined;
  const tie = tieRank(page, original, standing) * TIE_WEIGHT;
  // A title outweighs the text, most of which may be boilerplate or a teaser of another post.
  const score = likeness + (hasTitle && isSure ? 1 + held : 0) + (hasName ? NAME_WEIGHT : 0) + tie;
  return { original, likeness, isNamed: isSure, hasTitle, score };
}

/**
 * Gives the source file that a page was made from, if any. Code can make any URL, so the text decides. `suspects` are
 * the hidden files whose own words the page has, once for each run.
 */
export async function createMatcher(standings: Map<Original, Standing>, samples: Map<Original, number[]>) {
  const secretFirst = (a: Original, b: Original): number =>
    Number(standings.get(b) === "secret") - Number(standings.get(a) === "secret");
  const originals = [...standings.keys()].sort(secretFirst);
  const byRun = new RunMap<Original[]>();
  const pace = createPacer();
  const [byTitle, byName]: [Index, Index] = [new Map(), new Map()];
  for (const original of originals) {
    for (const title of original.titles) add(byTitle, title, original);
    add(byName, original.name, original);
    for (const run of samples.get(original) ?? []) add(byRun, run, original);
    await pace();
  }

  return (page: BuiltPage, suspects: Original[]): Match | undefined => {
    const sharers = byRun.keysIn(page.body).flatMap((run) => byRun.get(run) ?? []);
    const named = [
      ...[page.title, ...page.titleParts].map((title) => byTitle.get(title) ?? []),
      byName.get(page.name) ?? [],
    ];
    const likeliest = mostNamed(suspects);
    const candidates = new Set([mostNamed(sharers), likeliest, ...named].flat());
    const matches = [...candidates]
      .flatMap(
        (original) => compare(page, original, standings.get(original) as Standing, likeliest.includes(original)) ?? [],
      )
      .sort((a, b) => b.score - a.score);
    const [best] = matches;
    const rivals = matches.filter(({ isNamed, hasTitle }) => isNamed && (hasTitle || !best?.hasTitle));
    const namedAs = (standing: Standing): Match | undefined =>
      rivals.find(({ original }) => standings.get(original) === standing);
    // A partial may be most of a page, and a generated copy all of it.
    if (best && standings.get(best.original) === "aside") return namedAs("secret") ?? namedAs("open") ?? best;
    return best && !best.isNamed && best.likeness < SAME ? (namedAs("secret") ?? best) : best;
  };
}
