import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { GHOST_KEY, ghostHost, LOCKED, makePosts, page, rss, wordpressHost } from "../../test/blogs.js";
import { bodies, QUICK, reasons, serve, titles } from "../../test/helpers.js";
import { feed, ghost, wordpress } from "../index.js";
import { overlap } from "./compare.js";

const TEASER = "<p>Raised beds drain well in a wet spring.</p>";
const PAID = "<p>The canary mix is two parts compost to one of sharp sand.</p>";
const NOINDEX = '<meta name="robots" content="noindex">';
const moved = (location) => ({ status: 302, headers: { location } });

/** A WordPress whose API gives every post whole, while `pages` decides what a visitor gets. */
async function site(html = TEASER + PAID) {
  const posts = [{ slug: "beds", title: "Beds", html }, ...makePosts(2)];
  const host = wordpressHost(posts);
  const pages = {};
  const server = await serve((request) => {
    const own = !request.searchParams.has("rest_route") && (pages[request.pathname + request.search] ?? pages["*"]);
    return own || host(request);
  });
  const source = wordpress(server.url, QUICK);
  const visits = () => server.requests.splice(0).filter((path) => /^\/(beds|post|about)/.test(path));
  return { ...server, posts, pages, source, visits };
}

test.each([
  [page("Beds", "<p>Join us to read this.</p>"), "does not show"],
  [page("Beds", `<p>Join us.</p><div style="display:none">${TEASER}${PAID}</div>`), "does not show"],
  [page("Beds", '<form><input type="password"></form>'), "members only"],
  [page("Beds", TEASER + PAID, NOINDEX), "noindex"],
  [{ body: page("Beds", TEASER + PAID), headers: { "x-robots-tag": "noindex" } }, "noindex"],
  ['<script>location = "/join/"</script>', "does not show"],
  [moved("/about/"), "does not show"],
  [{ status: 403 }, "refused"],
  [{ status: 404 }, "not found"],
  [{ status: 500 }, "answered 500"],
])("a post whose page withholds it is hidden (%#)", async (answer, reason) => {
  const { pages, source } = await site();
  pages["/beds/"] = answer;
  const listing = await source.list();
  expect([titles(listing), reasons(listing)]).toEqual([
    ["About", "Post 0", "Post 1"],
    { "/beds/": expect.stringContaining(reason) },
  ]);
});

test.each([
  [`${TEASER}<p>Join us to read on.</p>`],
  ["<p>Raised beds drain well in a wet…</p>"],
  [`${TEASER}<div class="pmpro_content_message">Join us.</div>`],
])("a post whose page has a preview is served as that: %s", async (shown) => {
  const { pages, source } = await site();
  pages["/beds/"] = page("Beds", shown);
  const [entry] = (await source.list()).entries;
  expect([entry.partial, entry.description]).toEqual([true, undefined]);
  expect(await source.read(entry)).toMatch(/^Raised beds(?!.*canary)/s);
});

test("a file that only members get is left out", async () => {
  const { pages, source } = await site(`${TEASER}<iframe src="https://video.example/embed/canary1"></iframe>`);
  pages["/beds/"] = page("Beds", TEASER);
  expect((await bodies(source))[0]).toBe("Raised beds drain well in a wet spring.");
});

test("a split post is whole, up to the first page that is guarded", async () => {
  const html = `${TEASER}<!--nextpage-->${PAID}`;
  expect((await bodies((await site(html)).source))[0]).toContain("canary");
  const { pages, source } = await site(html);
  pages["/beds/?page=2"] = { status: 403 };
  expect((await source.list()).entries[0]).toMatchObject({ html: TEASER, partial: true });
});

test("a page builder's tags give way to what the page shows, and brackets that it shows stay", async () => {
  const { pages, source } = await site(
    `<p>[row][column width=&#8221;1/2&#8243;]Raised beds drain well.[/column][/row]</p>`,
  );
  pages["/beds/"] = page("Beds", "<div><p>Raised beds drain well.</p></div>");
  const [entry] = (await source.list()).entries;
  expect([entry.partial, await source.read(entry)]).toEqual([undefined, "Raised beds drain well."]);
  expect((await bodies((await site("<pre>[row] = 1</pre>")).source))[0]).toContain("[row] = 1");
});

test("each revision is visited once, and again after an hour", async () => {
  const { posts, pages, source, visits } = await site();
  await source.list();
  expect(visits()).toHaveLength(4);
  posts[1].html = "<p>Edited</p>";
  await source.list();
  expect(visits()).toEqual(["/post-0/"]);

  pages["/beds/"] = { status: 403 };
  pages["/about/"] = { status: 503 };
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 61 * 60_000);
  onTestFinished(() => clock.mockRestore());
  expect(titles(await source.list())).toEqual(["About", "Post 0", "Post 1"]);
});

test.each([
  ['<meta name="woo-coming-soon-page" content="yes"><p>Hello', "coming soon"],
  [{ status: 503, body: "<title>Coming Soon – Garden</title>" }, "coming soon"],
  [page("Staging", TEASER, NOINDEX), "noindex"],
  [moved("http://localhost:1/sso"), "off the site"],
])("a site that closes is dropped at once (%#)", async (answer, message) => {
  const { pages, source } = await site();
  await source.list();
  pages["*"] = answer;
  await expect(source.list()).rejects.toMatchObject({ status: 403, message: expect.stringContaining(message) });
});

test.each([
  ["<title>Bientôt</title><p>Nous ouvrons en mai."],
  ['<img src="/soon.png">'],
  ['<script>location = "/join/"</script>'],
  ['<form><input type="password"></form>'],
])("any page put in the place of the whole site hides every post: %s", async (answer) => {
  const { pages, source } = await site('<img src="/north-bed.jpg"><p>a</p>');
  await source.list();
  pages["*"] = answer;
  expect(titles(await source.list())).toEqual([]);
});

test("a home page with a login box, or noindex for itself alone, closes nothing", async () => {
  const { pages, source } = await site();
  pages["/"] = page("Home", '<p>Welcome</p><input type="password">', NOINDEX);
  pages["/robots.txt"] = "User-agent: *\nDisallow: /post-1";
  expect(titles(await source.list())).toEqual(["About", "Beds", "Post 0"]);
});

test("an outage of the pages fails the load", async () => {
  const { pages, source } = await site();
  for (const path of ["/beds/", "/post-0/", "/post-1/"]) pages[path] = { status: 502 };
  await expect(source.list()).rejects.toMatchObject({ status: 502 });
});

test("a headless site is served though it has no pages, less what its front end withholds", async () => {
  const { url: apiUrl } = await site();
  const routes = { "/": "<p>Welcome", "/post-0/": '<div id="app"></div>', "/beds/": page("Beds", "<p>Join us.</p>") };
  const { url } = await serve(({ pathname }) => routes[pathname]);
  expect(titles(await wordpress(url, { apiUrl }).list())).toEqual(["About", "Post 0", "Post 1"]);
});

test("a WordPress feed is checked against its pages too", async () => {
  const { url, pages } = await site();
  const item = (slug, html) =>
    `<item><title>${slug}</title><link>${url}/${slug}/</link><content:encoded><![CDATA[${html}]]></content:encoded></item>`;
  const items = item("beds", TEASER + PAID) + item("post-0", "<p>word0x</p>");
  pages["/feed/"] = rss(items, "<generator>https://wordpress.org/</generator>").replace("https://garden.example", url);
  pages["/feed/?paged=2"] = { status: 404 };
  pages["/beds/"] = page("Beds", "<p>Join us.</p>");
  expect(titles(await feed(`${url}/feed/`).list())).toEqual(["post-0"]);
});

test("Ghost: a paid post is its public preview, and noindex hides a post or the site", async () => {
  const host = ghostHost([
    { ...LOCKED, preview: TEASER },
    { ...makePosts(1)[0], head: NOINDEX },
  ]);
  let head = "";
  const { url } = await serve((request) => (request.pathname === "/" ? page("Home", TEASER, head) : host(request)));
  const source = ghost(url, { key: GHOST_KEY });
  const listing = await source.list();
  expect([listing.entries[0].partial, reasons(listing)]).toEqual([true, { "/post-0/": "marked noindex" }]);
  head = NOINDEX;
  await expect(source.list()).rejects.toMatchObject({ status: 403 });
});

test("a body is whole on a page exactly when none of its paragraphs is missing, whatever the theme adds", async () => {
  const paragraphs = fc.array(fc.record({ text: fc.lorem(), isShown: fc.boolean(), advert: fc.lorem() }));
  const holds = (list) => {
    const body = list.map(({ text }, n) => `<p>It's part ${n}z: ${text}</p>`).join("");
    const shown = list.map(({ text, isShown, advert }, n) =>
      isShown ? `<p>It’s <b>part</b> ${n}z ${text}</p>${advert}` : "",
    );
    return overlap(body, page("Beds", shown.join(""))).isWhole === list.every(({ isShown }) => isShown);
  };
  await fc.assert(fc.property(paragraphs, holds), { seed: 1 });
});
