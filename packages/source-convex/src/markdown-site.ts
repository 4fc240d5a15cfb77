import type { ContentSource, Hidden } from "@blogmcp/core";
import { hiddenByFields } from "@blogmcp/core/marks";
import * as z from "zod";
import { type Deployment, QueryFailed } from "./deployment.js";
import { pathOf, type Row, reasonToHide, rowSchema, type SiteEntry, toEntry } from "./markdown-site-row.js";
import { searchTerms } from "./search-terms.js";

export interface MarkdownSiteOptions {
  /** List through the `convex/blogmcp.ts` file that this package ships, which has no limit on rows. */
  paginated?: boolean;
}

interface Rows {
  post: Row[];
  page: Row[];
  warnings: string[];
}

const ROW_LIMIT = { post: 1000, page: 250 };
const HIT_LIMIT = { all: 15, eachKind: 10 };
const BY_SLUG = { post: "posts:getPostBySlug", page: "pages:getPageBySlug" };
/** Pages come first, because the site shows the page where a post has the same slug. */
const KINDS = ["page", "post"] as const;

const rowsSchema = z.array(rowSchema);
const bodySchema = z.looseObject({ _id: z.string(), content: z.string() }).nullable();
const hitsSchema = z.array(z.object({ type: z.string(), slug: z.string() }));

/** Lists through the queries that every markdown-site already has. */
function stockLists(deployment: Deployment): () => Promise<Rows> {
  const answered = new Set<string>();

  return async () => {
    const warnings: string[] = [];
    const required = (name: string): Promise<Row[]> => deployment.query(name, {}, rowsSchema);
    /** Older forks lack these queries. Once one has answered, its failure is an outage like any other. */
    async function optional(name: string): Promise<Row[]> {
      try {
        const rows = await required(name);
        answered.add(name);
        return rows;
      } catch (error) {
        if (!(error instanceof QueryFailed) || answered.has(name)) throw error;
        warnings.push(`The Convex query ${name} is missing or failed, so what only it lists is left out.`);
        return [];
      }
    }
    const [posts, docsPosts, menu, docsPages, featuredPages] = await Promise.all([
      required("posts:getAllPosts"),
      optional("posts:getDocsPosts"),
      required("pages:getAllPages"),
      optional("pages:getDocsPages"),
      optional("pages:getFeaturedPages"),
    ]);

    const pages = new Map<string, Row>(featuredPages.map((row) => [row._id, { ...row, featured: true }]));
    for (const row of menu) pages.set(row._id, { ...pages.get(row._id), ...row });
    // The docs lists do not filter out unlisted or visitors' rows. The latter are known by their slugs.
    for (const row of docsPages) {
      pages.set(row._id, { ...(pages.get(row._id) ?? { demo: row.slug.startsWith("demo-") }), ...row });
    }
    const docsFields = new Map(docsPosts.map((row) => [row._id, row]));
    const rows = { post: posts.map((row) => ({ ...docsFields.get(row._id), ...row })), page: [...pages.values()] };

    for (const kind of KINDS) {
      // Unlisted rows count towards the limit but are not returned, so a list can be cut before it looks full.
      if (rows[kind].length < ROW_LIMIT[kind] * 0.9) continue;
      warnings.push(
        `markdown-site lists at most ${ROW_LIMIT[kind]} ${kind}s, so the newest may be missing. Copy convex/blogmcp.ts into your convex folder as the Convex page of the docs shows, deploy, and set paginated: true.`,
      );
    }
    return { ...rows, warnings };
  };
}

async function paginatedLists(deployment: Deployment): Promise<Rows> {
  const rowsOf = (table: string): Promise<Row[]> => deployment.paginate("blogmcp:list", { table }, rowSchema);
  const [post, page] = await Promise.all([rowsOf("posts"), rowsOf("pages")]);
  return { post, page, warnings: [] };
}

export function markdownSite(deployment: Deployment, { paginated }: MarkdownSiteOptions): ContentSource<SiteEntry> {
  const loadRows = paginated ? () => paginatedLists(deployment) : stockLists(deployment);

  return {
    async list() {
      const rows = await loadRows();
      const entries = new Map<string, SiteEntry>();
      const hidden: Hidden[] = [];
      for (const kind of KINDS) {
        for (const row of rows[kind]) {
          const url = pathOf(row.slug);
          const origin = `${kind} ${url}`;
          const reason = reasonToHide(row) ?? (entries.has(url) && "another page or post has its slug");
          try {
            if (reason) hidden.push({ origin, reason });
            else entries.set(url, toEntry(kind, row));
          } catch (error) {
            hidden.push({ origin, reason: (error as Error).message, unreadable: true });
          }
        }
      }
      return { entries: [...entries.values()], hidden, warnings: rows.warnings };
    },

    async read({ kind, row }) {
      const found = await deployment.query(BY_SLUG[kind], { slug: row.slug }, bodySchema);
      // Slugs are not unique, and this query also finds rows that no list shows.
      return found?._id === row._id && !hiddenByFields(found) ? found.content : undefined;
    },

    async search(query) {
      const hits = await deployment.query("search:search", { query: searchTerms(query) }, hitsSchema);
      const isFull = (kind: string): boolean => hits.filter((hit) => hit.type === kind).length >= HIT_LIMIT.eachKind;
      return { urls: hits.map((hit) => pathOf(hit.slug)), capped: hits.length >= HIT_LIMIT.all || KINDS.some(isFull) };
    },

    anchor: (heading) =>
      heading
        .toLowerCase()
        .replace(/[^a-z0-9\s-]/g, "")
        .replace(/[\s-]+/g, "-"),
  };
}
