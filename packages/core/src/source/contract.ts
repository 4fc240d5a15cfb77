/**
 * Where a blog's content comes from. A source may add fields of its own to an entry, such as a file path:
 * `read` gets the same object back, and no reader or snapshot ever sees them.
 *
 * To report a failure, throw an error whose message names the cause and the fix; only the owner sees it.
 * Give it a `status` of 401, 403 or 404 when access was withdrawn, or 422 when the site's settings cannot be read,
 * and the last good copy is dropped at once.
 *
 * @example
 * const source: ContentSource = {
 *   list: async () => ({ entries: [{ kind: "post", title: "Kale", url: "/kale/" }] }),
 *   read: async (entry) => `All about ${entry.title}.`,
 * };
 */
export interface ContentSource<E extends Entry = Entry> {
  /** Everything that the site publishes now, without bodies. `site` holds what the owner has set. */
  list(site?: SiteInfo): Promise<Listing<E>>;
  /** The body as plain markdown, or `undefined` if the entry is no longer published. */
  read(entry: E): Promise<string | undefined>;
  /** The backend's own search. Without it, the core indexes the bodies. */
  search?(query: string): Promise<Matches>;
  /** Calls `onChange` when `list` would answer differently. Returns a function that stops watching. */
  watch?(onChange: () => void): () => void;
  /**
   * The id that the site gives a heading with this text, if not GitHub's. `markdown` is the heading as written.
   * A heading ending in `{#id}` names its own.
   */
  anchor?(heading: string, markdown?: string, entry?: E): string;
}

export interface Listing<E extends Entry = Entry> {
  entries: E[];
  /** What the source knows of the site. The owner's settings win. */
  site?: SiteInfo;
  /** What was left out and why, for `blogmcp check` alone. */
  hidden?: Hidden[];
  /** Things that the owner should know. Each is reported once. */
  warnings?: string[];
  /** When to list again, if the source knows of a change that its entries do not show (milliseconds since the epoch). */
  changesAt?: number;
}

export interface SiteInfo {
  name?: string;
  /** The base URL, with the base path if the site has one. */
  url?: string;
  description?: string;
  /** The language of entries that name none, such as `en` or `pt-BR`. */
  language?: string;
}

export interface Entry {
  kind: "post" | "page";
  title: string;
  /** Where people read it: an absolute URL, or a path below the site's base URL. */
  url: string;
  /** Unique in the site. By default, the URL's path below the base. */
  slug?: string;
  /** Changes whenever the body does. Without it, the body is read again after each `list`. */
  revision?: string;
  /** The day that the site shows, as `YYYY-MM-DD`. A time may follow (`T09:30`), which only orders that day's posts. */
  date?: string;
  /** When it starts being published (milliseconds since the epoch). Until then, the core hides it. */
  publishAt?: number;
  /** When it stops being published (milliseconds since the epoch). Snapshots and cached lists honour it. */
  expiresAt?: number;
  description?: string;
  tags?: string[];
  authors?: string[];
  /** Reading order is by `position`, then by date. */
  series?: { title: string; position?: number };
  /** A number gives the place among the featured entries, lowest first. */
  featured?: boolean | number;
  /** A page's place in the site's order, lowest first. */
  order?: number;
  difficulty?: string;
  language?: string;
  readingMinutes?: number;
  /** The body is only the public preview of a post that is for subscribers. */
  partial?: boolean;
  /** Equal for the translations of one post. Without it, they are matched by their URLs. */
  translationKey?: string;
}

export interface Hidden {
  /** The file or row, in terms that the owner will recognise. */
  origin: string;
  reason: string;
  /** It could not be read, as opposed to being hidden by choice. `--strict` fails on it. */
  unreadable?: boolean;
}

export interface Matches {
  /** Each match's `Entry.url` as listed, best first. Any other is dropped. */
  urls: string[];
  /** The backend stopped at its own limit, so more entries may match. */
  capped?: boolean;
}
