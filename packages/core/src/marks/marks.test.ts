import { expect, it } from "vitest";
import { hiddenByFields, marksIn } from "./index.js";

const each = (value, keys) => keys.split(" ").map((key) => ({ [key]: value }));

const MARKED = {
  unpublished: [
    ...each(true, "draft is_draft DRAFT isHidden hide hidden_post wip unlisted do-not-publish excludeFromList deleted"),
    ...each(false, "published isPublished dg-publish public visible permalink is_live showInList"),
    ...each("draft", "status post_status publicationState state visibility published"),
    ...each(true, "brouillon Entwurf 草稿 drafted needsReview retracted \u200bdraft"),
    ...each(false, "isActive show display approved"),
    ...each("draft", "type phase"),
    ...["“true”", "true,", "true#soon", "always", "✅"].map((hidden) => ({ hidden })),
    { settings: { draft: true } },
    { flags: ["draft"] },
    { draft: "maybe" },
    { published: null },
    { deletedAt: new Date(0) },
    { status: ["published", "Draft"] },
    { status: "🚧 In progress" },
    { _build: { list: "never" } },
    { extra: { meta: { draft: 1 } } },
  ],
  restricted: [
    ...each(true, "isPrivate paywall premium members_only subscriberOnly requiresAuth login_required internal"),
    ...each("members-only", "visibility access audience status"),
    { "Members only": "Yes" },
    ...each("hunter2", "passwd pwd password_hash encrypt protected"),
    { subscribers: true },
    { auth: "required" },
    { isAccessibleForFree: false },
    { paywall: "soft" },
    { password: 0 },
  ],
  assistants: [
    ...each(false, "ai mcp llms llm blogmcp llms.txt allowAI"),
    ...each(true, "noai excludeFromLlms hide_from_ai"),
    ...each(true, "disableAI ai_opt_out"),
    { ai: "“false”" },
    { ai: "deny" },
    { params: { llms: { exclude: true } } },
  ],
  indexing: [
    ...each(true, "noindex no_index robotsNoIndex searchHidden search_exclude exclude_from_search sitemap_exclude"),
    ...each(false, "index search searchable sitemap pagefind in_search_index robots"),
    ...each("NOINDEX, follow", "robots metaRobots"),
    { robots: ["nofollow", "noindex"] },
    { metadata: { robots: { index: false } } },
    { seo: { noindex: true } },
    { search: { exclude: true } },
    { sitemap: { disable: true } },
    { head: [["meta", { name: "robots", content: "noindex" }]] },
  ],
};

it.each(Object.entries(MARKED).flatMap(([kind, all]) => all.map((fields) => [fields, kind])))(
  "takes %j for %s, whatever ai says",
  (fields, kind) => {
    expect(marksIn({ mcp: true, ...fields }).map((mark) => mark.kind)).toContain(kind);
  },
);

it.each([
  ...each(true, "hideToc hide_title hiddenInHomeList hideSearch nav_exclude disableShare no_list privateKey ai"),
  ...each(false, "draft isPrivate paywall noindex share comments toc aiChat showInNav release feed password"),
  ...each("published", "status post_status visibility"),
  ...each("", "draft status password private"),
  { status: ["✅ Published"] },
  { hide: ["footer"] },
  { index: 0 },
  { draft: "nein", type: "review", members: ["Ann"], auth: "oauth", show: "Cheers", sponsor: true },
  { state: "Ohio", stage: 2, audience: "developers", secret: "sauce", paid: 20, tags: ["private", "draft"] },
  { cover: { hidden: true }, sidebar: { hidden: true }, comments: { enabled: false } },
  { robots: "index, follow", sitemap: { priority: 0.2, disable: false }, search: { boost: 2 } },
  { paywall: { enabled: false } },
  { published: "2024-03-10", permalink: "/no/", http_status: 404 },
])("finds no mark in %j", (fields) => {
  expect(hiddenByFields(fields)).toBeUndefined();
});

it("hides an unknown status, unless ai is true", () => {
  expect(hiddenByFields({ status: "simmering" })).toMatch(/simmering.*add ai: true/);
  expect(hiddenByFields({ status: "simmering", ai: true })).toBeUndefined();
});

it("repeats no password, and follows no value without end", () => {
  const loop = { secret: "hunter2" };
  loop.params = loop.paywall = loop;
  expect(JSON.stringify(marksIn({ password: "hunter2", ...loop }))).not.toContain("hunter2");
});
