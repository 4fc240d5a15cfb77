import type { ContentSource } from "@blogmcp/core";
import { type ApiOptions, connect } from "./api.js";
import { toPlainMarkdown } from "./markdown/index.js";
import type { Pages } from "./markdown/links.js";
import { reasonToHide } from "./published.js";
import { type RowEntry, type RowOptions, readRows } from "./rows.js";
import { isOut } from "./schedule.js";

export type { Columns } from "./columns.js";
export interface NotionOptions extends ApiOptions, RowOptions {}

interface Fetched {
  markdown: string;
  editedAt: string;
  /** When it must be fetched again even if the page's edit time is the same. */
  goodUntil: number;
  truncated: boolean;
}

/** Edit times are cut to the minute, so a recent one may cover edits yet to come. The second minute is for clock drift. */
const SETTLING_MS = 2 * 60_000;
/** An edit to a synced block does not change the edit time of the pages that show it. */
const SYNCED_BLOCK_MS = 10 * 60_000;
const CUT_NOTE = "\n\n(Part of this page could not be read. The site may show more.)";
const FOREVER = Number.POSITIVE_INFINITY;

const isSettled = ({ editedAt }: RowEntry): boolean => Date.now() >= Date.parse(editedAt) + SETTLING_MS;

async function fingerprint(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(value)));
  return new DataView(digest).getBigUint64(0).toString(36);
}

/** A blog kept in a Notion database, one row for each post. */
export function notion(databaseLinkOrId: string, options: NotionOptions): ContentSource {
  const api = connect(databaseLinkOrId, options);
  // Kept as Notion sent it: when one page is published or withdrawn, links to it change in pages that were not edited.
  const fetched = new Map<string, Fetched>();
  let pages: Pages = new Map();

  async function fetchBody(entry: RowEntry): Promise<Fetched | undefined> {
    const settled = isSettled(entry);
    const body = await api.body(entry.id);
    // The row may have been withdrawn and rewritten since the list. Asked after the body, its state covers that text.
    const row = body && (await api.row(entry.id));
    if (!row || reasonToHide(row, entry.layout, options.publishedValues) || !isOut(row, entry.layout)) return undefined;
    const lifetime = /<synced[_-]block/.test(body.markdown) ? SYNCED_BLOCK_MS : FOREVER;
    const { markdown, truncated } = body;
    const result = { markdown, truncated, editedAt: entry.editedAt, goodUntil: settled ? Date.now() + lifetime : 0 };
    fetched.set(entry.id, result);
    return result;
  }

  const source: ContentSource<RowEntry> = {
    async list(site) {
      const { hiddenTitles, entries, warnings = [], ...rest } = readRows(await api.rows(), options);
      const base = site?.url?.replace(/\/$/, "") ?? "";
      const links = entries
        .filter(({ id }) => !hiddenTitles.has(id))
        .map(({ id, title, url }) => [id, { title, url: url[0] === "/" ? base + url : url }] as const);
      pages = new Map([...[...hiddenTitles].map(([id, title]) => [id, { title }] as const), ...links]);
      for (const id of fetched.keys()) if (!pages.get(id)?.url) fetched.delete(id);

      const linksRevision = await fingerprint(links);
      for (const entry of entries) {
        const known = fetched.get(entry.id);
        const isSynced = known && known.goodUntil > 0 && known.goodUntil < FOREVER;
        if (isSettled(entry) && !isSynced) entry.revision = `${entry.editedAt} ${linksRevision}`;
        if (known?.truncated) warnings.push(`Notion left out part of "${entry.title}": it is too long, or not shared.`);
      }
      return { ...rest, entries, warnings };
    },

    async read(entry) {
      const known = fetched.get(entry.id);
      const body = known?.editedAt === entry.editedAt && Date.now() < known.goodUntil ? known : await fetchBody(entry);
      return body && toPlainMarkdown(body.markdown, pages) + (body.truncated ? CUT_NOTE : "");
    },
  };
  return source;
}
