import type { Hidden } from "@blogmcp/core";
import { createPacer } from "@blogmcp/core/fetching";
import type { HtmlEntry, HtmlListing } from "@blogmcp/source-web";
import { withDetails } from "./details.js";
import { withoutLinksTo } from "./links.js";
import { createMatcher, type Match, SAME } from "./match.js";
import { hiddenBecause, isWritten, type Original, standingOf } from "./originals.js";
import { type BuiltPage, builtPageOf, wordsInHtml } from "./pages.js";
import { createSampler } from "./samples.js";
import { findSecrets, type Secrets } from "./secrets.js";
import { partsOf, TELLING_TITLE } from "./words.js";

/** A page of the output, with the source file that it was made from. */
interface Pair {
  entry: HtmlEntry;
  page: BuiltPage;
  /** Why its HTML alone would leave it out. */
  doubt?: Hidden;
  match?: Match;
  suspects: Original[];
}

export interface Verdicts {
  /** Each with the file that it is the page of. */
  served: { entry: HtmlEntry; original?: Original }[];
  hidden: Hidden[];
  warnings: string[];
  /** The files that some page was made from, whether it is served or not. */
  built: Set<Original>;
  secrets: Secrets;
}

/** A list may show one post in full, but it has a title and a name of its own. */
const isNoList = ({ original, isNamed, likeness }: Match): boolean =>
  isNamed && (original.details.date !== undefined || likeness > 0.5);

/** Returns a function that decides each page of an output by the source files. It reads again only pages that changed. */
export function createGate(): (output: HtmlListing, originals: Original[], now: number) => Promise<Verdicts> {
  let known = new Map<string, BuiltPage>();
  const sample = createSampler();
  const pace = createPacer();

  async function pairsOf({ entries, doubtful = [] }: HtmlListing): Promise<Pair[]> {
    const all = [...entries.map((article) => ({ article, hidden: undefined })), ...doubtful];
    const [pairs, pages] = [[] as Pair[], new Map<string, BuiltPage>()];
    for (const { article: entry, hidden: doubt } of all) {
      const key = `${entry.url} ${entry.revision} ${entry.title} ${entry.description}`;
      const page = known.get(key) ?? builtPageOf(entry);
      pages.set(key, page);
      pairs.push({ entry, page, doubt, suspects: [] });
      await pace();
    }
    known = pages;
    return pairs;
  }

  return async (output, originals, now) => {
    const standings = new Map(originals.map((original) => [original, standingOf(original, now)]));
    const [open, secret] = [[] as Original[], [] as Original[]];
    for (const [original, standing] of standings)
      if (standing !== "aside") (standing === "open" ? open : secret).push(original);
    let secrets = await findSecrets(secret, open);
    const findOriginal = await createMatcher(standings, await sample(originals));

    const pairs = await pairsOf(output);
    /** Of the pages that have a file's text, the one that is most like it. */
    const ownPages = new Map<Original, Pair>();
    const lists: Original[] = [];
    for (const pair of pairs) {
      pair.suspects = secrets.suspects(pair.page);
      const match = findOriginal(pair.page, pair.suspects);
      await pace();
      if (match && pair.doubt && match.original.details.date === undefined) lists.push(match.original);
      if (!match || (pair.doubt && !isNoList(match))) continue;
      pair.match = match;
      if (match.score > (ownPages.get(match.original)?.match?.score ?? -1)) ownPages.set(match.original, pair);
    }

    // A file that was built into a page of its own is no partial, so its text is kept off the other pages too.
    const exposed = [...ownPages.keys()].filter((original) => standings.get(original) === "aside");
    if (exposed.length > 0 || secret.some((original) => ownPages.has(original))) {
      const pages = new Map([...ownPages].map(([original, { page }]) => [original, page]));
      secrets = await findSecrets([...secret, ...exposed], open, pages);
      for (const pair of pairs) {
        pair.suspects = secrets.suspects(pair.page);
        await pace();
      }
    }

    const built = new Set([...ownPages.keys(), ...lists]);
    const verdicts: Verdicts = { served: [], hidden: [], warnings: [], built, secrets };
    const withheld = new Map(
      [...ownPages].flatMap(([original, { page }]) =>
        standings.get(original) === "open" ? [] : [[page.address, original]],
      ),
    );
    const titles = new Map<string, number>();
    for (const { entry } of pairs) titles.set(entry.title, (titles.get(entry.title) ?? 0) + 1);
    const decided = new Set<Hidden | undefined>();
    for (const pair of pairs) {
      await pace();
      const { entry, match, doubt } = pair;
      const original = match && ownPages.get(match.original) === pair ? match.original : undefined;
      if (doubt && !original) continue;
      decided.add(doubt);
      const reason = match && hiddenBecause(match.original, now);
      // The core holds back a scheduled post itself, and tells the owner when it is due.
      const isWaiting = original?.file.entry && (original.details.publishAt ?? 0) > now;
      if (reason && !isWaiting) {
        const { path, hidden } = match.original.file;
        const unreadable = hidden?.cause === "unreadable" || undefined;
        verdicts.hidden.push({ origin: entry.url, reason: `has the text of ${path}: ${reason}`, unreadable });
        continue;
      }
      if (match && !original && match.likeness >= SAME) {
        verdicts.hidden.push({ origin: entry.url, reason: `a copy of ${ownPages.get(match.original)?.entry.url}` });
        continue;
      }
      const full = original ? withDetails(entry, original, titles.get(entry.title) !== 1) : entry;
      const served = isWaiting ? full : withoutSecrets(full, pair, withheld, verdicts);
      if (original || !isAboutWithheld(pair, served, withheld)) verdicts.served.push({ entry: served, original });
      else verdicts.hidden.push({ origin: entry.url, reason: "has no source file, and is about a hidden post" });
    }
    verdicts.hidden.push(...(output.hidden ?? []).filter((page) => !decided.has(page)));
    return verdicts;
  };
}

/** The file of each hidden page, by that page's address. */
type Withheld = Map<string, Original>;

function withoutSecrets(entry: HtmlEntry, pair: Pair, withheld: Withheld, { secrets, warnings }: Verdicts): HtmlEntry {
  const { page, match, suspects } = pair;
  const description = secrets.unlessQuoting(entry.description);
  const targets = page.targets.filter((address) => withheld.has(address));
  if (suspects.length === 0 && targets.length === 0) return { ...entry, description };
  const isOwn = match ? isWritten(match.original) : () => false;
  const { html: rest, from, cuts } = secrets.cut(entry.html, isOwn);
  const html = withoutLinksTo(new Set(targets), { ...entry, html: rest }, (label) => isOwn(wordsInHtml(label)));
  const others = [...from].filter((original) => original !== match?.original).map(({ file }) => file.path);
  if (others.length > 0) warnings.push(`${entry.url} is served without what it shows of ${others.join(", ")}.`);
  return { ...entry, description, html, revision: `${entry.revision} ${cuts} ${html.length}` };
}

/** Such as the page of a tag that only a draft has, or of a draft's comments. `served` is what would be left of it. */
function isAboutWithheld({ entry, page }: Pair, served: HtmlEntry, withheld: Withheld): boolean {
  const parent = page.address.replace(/\/[^/]*$/, "");
  const isInTitle = (part: number): boolean => withheld.values().some(({ titles }) => titles.includes(part));
  return (
    (parent !== "" && withheld.get(parent)?.details.date !== undefined) ||
    (page.address !== "" && partsOf(entry.title, TELLING_TITLE).some(isInTitle)) ||
    (served.html !== entry.html && wordsInHtml(served.html).length * 2 < wordsInHtml(entry.html).length)
  );
}
