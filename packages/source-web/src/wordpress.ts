import type { SiteInfo } from "@blogmcp/core";
import { createSiteFetch, FetchError, readJson } from "@blogmcp/core/fetching";
import { type ApiPage, everyPage } from "./api-pages.js";
import { decodeEntities } from "./html/dom.js";
import { visibleText } from "./html/visible.js";
import { type Found, type HtmlSource, htmlSource } from "./html-source.js";
import { firstDate } from "./site/dates.js";
import { names, opening } from "./text.js";
import { baseOf, httpUrl } from "./urls.js";
import { type ApiOptions, createVisitorCheck } from "./visitor/check.js";
import type { Claimed } from "./visitor/post.js";

interface Rendered {
  rendered?: string;
  protected?: boolean;
}

interface Term {
  id?: number;
  name?: string;
}

interface Post {
  link: string;
  tags?: number[];
  status?: string;
  date?: string;
  modified?: string;
  sticky?: boolean;
  menu_order?: number;
  title?: Rendered;
  content?: Rendered;
  excerpt?: Rendered;
  yoast_head_json?: { robots?: { index?: string } };
  _embedded?: { author?: { name?: string }[]; "wp:term"?: Term[][] };
}

// `_embedded` is only filled in when `_links` is asked for too.
const FIELDS =
  "link,tags,status,date,modified,sticky,menu_order,title,content,excerpt,yoast_head_json.robots,_links,_embedded";

const MAX_EMBEDDED_TERMS = 10;

function toFound(post: Post, kind: "post" | "page", tags: Map<unknown, Term>): Found | Claimed {
  const hide = (reason: string): Found => ({ origin: post.link, reason });
  const html = post.content?.rendered ?? "";
  if (post.status !== "publish") return hide("not published");
  if (post.content?.protected || post.excerpt?.protected) return hide("password-protected");
  if (post.yoast_head_json?.robots?.index === "noindex") return hide("marked noindex");
  if (!html.trim()) return hide("has no text");
  if (!httpUrl(post.link)) return hide("has no address");
  const { date, fault } = firstDate(kind === "post" ? [post.date] : []);
  if (fault) return { origin: post.link, reason: fault, unreadable: true };

  const terms = [
    ...(post._embedded?.["wp:term"]?.flat() ?? []),
    ...(post.tags ?? []).flatMap((id) => tags.get(id) ?? []),
  ];
  const excerpt = visibleText(post.excerpt?.rendered);
  return {
    kind,
    html,
    url: post.link,
    title: visibleText(post.title?.rendered) || opening(visibleText(html)),
    date,
    savedAt: post.modified,
    description: excerpt.replace(/ ?\[…\]$/, "…"),
    tags: names(terms.map(({ name }) => decodeEntities(name))),
    authors: names(post._embedded?.author?.map(({ name }) => decodeEntities(name))),
    featured: post.sticky,
    order: post.menu_order,
  };
}

/** The posts and pages of the WordPress site at `address`, from its REST API. */
export function wordpress(address: string, options: ApiOptions = {}): HtmlSource {
  const { apiUrl = address } = options;
  const get = createSiteFetch(apiUrl, options);
  const base = baseOf(apiUrl);
  const asVisitor = createVisitorCheck(address, options);
  // Unlike `/wp-json/`, this form works with every permalink setting.
  const call = (route: string, query: Record<string, string>): Promise<Response> =>
    get(new URL(`?${new URLSearchParams({ rest_route: route, ...query })}`, base));

  const collection = <Row>(name: string, query: Record<string, string>): Promise<Row[]> =>
    everyPage(async (page): Promise<ApiPage<Row>> => {
      // In order of id, a post published meanwhile does not shift the pages.
      const paging = { per_page: "100", page: String(page), orderby: "id", order: "asc" };
      const response = await call(`/wp/v2/${name}`, { ...query, ...paging });
      const rows = await readJson(response);
      if (!Array.isArray(rows)) {
        throw new FetchError(`${base} did not answer as WordPress does; check the address.`, 404);
      }
      const pages = response.headers.get("x-wp-totalpages");
      if (pages === null && rows.length === 100) {
        throw new FetchError(`${base} sends no X-WP-TotalPages header; let it through any proxy or cache.`);
      }
      return { rows, pages: Number(pages) };
    });

  async function load(kind: "post" | "page"): Promise<Found[]> {
    const posts = await collection<Post>(`${kind}s`, { _fields: FIELDS, _embed: "author,wp:term" });
    const lacksTags = posts.some(({ tags = [] }) => tags.length > MAX_EMBEDDED_TERMS);
    const tags = lacksTags ? await collection<Term>("tags", { _fields: "id,name", hide_empty: "true" }) : [];
    const byId = new Map(tags.map((tag) => [tag.id, tag]));
    return posts.map((post) => toFound(post, kind, byId));
  }

  return htmlSource(async () => {
    let site: SiteInfo = {};
    const found = await asVisitor(async () => {
      const about = await call("/", { _fields: "name,description,home" }).then(readJson);
      const { name, description, home } = (about ?? {}) as Record<string, string | undefined>;
      site = { name: decodeEntities(name), description: decodeEntities(description), url: home ?? base.href };
      const posts = await Promise.all([load("post"), load("page")]);
      return { posts: posts.flat(), linkBase: httpUrl(home)?.href };
    });
    return { found, site };
  });
}
