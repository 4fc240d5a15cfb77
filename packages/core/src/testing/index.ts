import type { ContentSource, Entry } from "../source/contract.js";
import { describeIssues, entrySchema } from "../source/entry-schema.js";

export interface SourceFixture {
  /** Opens the source on content that holds both published and hidden entries. */
  open(): ContentSource | Promise<ContentSource>;
  /** The title of every published entry, and a word from its body. */
  published: Record<string, string>;
  /** Words that occur only in hidden content, such as a draft's title and body. */
  secrets: string[];
}

export interface ContractCheck {
  name: string;
  run(): Promise<void>;
}

type Check = (source: ContentSource, entries: Entry[], fixture: SourceFixture) => Promise<void> | void;

function ensure(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** What the core would serve now: it hides an entry that is scheduled or has expired. */
async function publishedIn(source: ContentSource): Promise<Entry[]> {
  const { entries } = await source.list();
  const now = Date.now();
  return entries.filter(
    ({ publishAt = now, expiresAt = Number.POSITIVE_INFINITY }) => publishAt <= now && now < expiresAt,
  );
}

const checks: Record<string, Check> = {
  "lists valid entries"(_source, entries) {
    for (const entry of entries) {
      const { error } = entrySchema.safeParse(entry);
      ensure(!error, `"${entry.title}" is not a valid entry: ${error && describeIssues(error)}`);
    }
  },

  "lists exactly the published entries"(_source, entries, { published }) {
    const listed = JSON.stringify(entries.map((entry) => entry.title).sort());
    const wanted = JSON.stringify(Object.keys(published).sort());
    ensure(listed === wanted, `listed ${listed}, but the site publishes ${wanted}`);
  },

  "gives each entry its own URL"(_source, entries) {
    ensure(new Set(entries.map((entry) => entry.url)).size === entries.length, "two entries share a URL");
  },

  async "lists the same URLs and revisions while nothing changes"(source, entries) {
    const identify = (list: Entry[]): string => JSON.stringify(list.map(({ url, revision }) => [url, revision]).sort());
    ensure(identify(await publishedIn(source)) === identify(entries), "a second list differs from the first");
  },

  async "reads every entry that it lists"(source, entries, { published }) {
    for (const entry of entries) {
      const word = published[entry.title] ?? "";
      ensure((await source.read(entry))?.includes(word), `the body of "${entry.title}" lacks "${word}"`);
    }
  },

  async "keeps hidden content out of entries and bodies"(source, entries, { secrets }) {
    ensure(secrets.length > 0, "give the fixture a hidden entry, and name one of its words in `secrets`");
    const shown: unknown[] = [(await source.list()).site];
    for (const entry of entries) shown.push(entrySchema.safeParse(entry).data, await source.read(entry));
    const everything = JSON.stringify(shown).toLowerCase();
    for (const secret of secrets) ensure(!everything.includes(secret.toLowerCase()), `"${secret}" leaked`);
  },

  async "finds its entries, if it has a search of its own"(source, entries, { published }) {
    if (!source.search) return;
    for (const entry of entries) {
      const word = published[entry.title] ?? entry.title;
      ensure((await source.search(word)).urls.includes(entry.url), `searching for "${word}" misses "${entry.title}"`);
    }
  },
};

/** The checks that every source passes, for any test runner: `for (const { name, run } of sourceContract(…)) test(name, run)`. */
export function sourceContract(fixture: SourceFixture): ContractCheck[] {
  return Object.entries(checks).map(([name, check]) => ({
    name,
    async run() {
      const source = await fixture.open();
      await check(source, await publishedIn(source), fixture);
    },
  }));
}
