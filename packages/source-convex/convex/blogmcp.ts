// Copy this file into a markdown-site's convex/ folder, deploy, and pass `{ paginated: true }` to `convex()`.
// Anyone can call a public query, so this one returns only what the site's own lists show.
import { type GenericDocument, paginationOptsValidator, queryGeneric } from "convex/server";
import { v } from "convex/values";

const PUBLIC_FIELDS = [
  "_id",
  "slug",
  "title",
  "description",
  "excerpt",
  "date",
  "tags",
  "readTime",
  "authorName",
  "featured",
  "featuredOrder",
  "blogFeatured",
  "order",
];
const DOCS_FIELDS = ["docsSectionGroup", "docsSectionOrder"];
/** Fields that a fork may add to keep a post from assistants. Any that is true or false is passed on too. */
const MARK_FIELDS = ["ai", "mcp", "llms", "status", "state", "visibility", "access", "audience", "robots"];

function isListed(row: GenericDocument): boolean {
  if (row.unlisted || row.demo || row.source === "demo" || row.password) return false;
  return row.showInNav !== false || row.featured === true || row.docsSection === true;
}

/** Changes with the text, so that a body is fetched again only after an edit. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${hash >>> 0}`;
}

function toCard(row: GenericDocument): GenericDocument {
  const fields = row.docsSection ? [...PUBLIC_FIELDS, ...DOCS_FIELDS] : PUBLIC_FIELDS;
  const card = Object.fromEntries(
    Object.entries(row).filter(
      ([field, value]) => fields.includes(field) || MARK_FIELDS.includes(field) || typeof value === "boolean",
    ),
  );
  return { ...card, revision: fingerprint(String(row.content)) };
}

export const list = queryGeneric({
  args: { table: v.union(v.literal("posts"), v.literal("pages")), paginationOpts: paginationOptsValidator },
  handler: async (ctx, { table, paginationOpts }) => {
    const { page, isDone, continueCursor } = await ctx.db
      .query(table)
      .withIndex("by_published", (q) => q.eq("published", true))
      .paginate({
        cursor: paginationOpts.cursor,
        numItems: Math.min(paginationOpts.numItems, 200),
        // Rows are read whole, and a query may read 16 MiB.
        maximumBytesRead: 8 * 1024 * 1024,
      });
    return { page: page.filter(isListed).map(toCard), isDone, continueCursor };
  },
});
