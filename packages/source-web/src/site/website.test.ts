import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { builtFiles, DATED, makePosts, page, sitemap, staticHost } from "../../test/blogs.js";
import { QUICK, reasons, serve, titles } from "../../test/helpers.js";
import { website } from "./website.js";

const post = (title: string, body = "<p>Some text to read.</p>", head = "") => page(title, body, DATED + head);
const moved = (location: string) => ({ status: 301, headers: { location } });

test("reads a sitemap index named by robots.txt, and says why each page is left out", async () => {
  const other = await serve(() => post("Other"));
  const routes = {
    "/": "<title>Garden</title>",
    "/robots.txt": "Sitemap: /maps/all.xml\nUser-agent: *\nDisallow: /private/",
    "/maps/all.xml": "<sitemapindex><sitemap><loc>/maps/1.xml</loc></sitemap></sitemapindex>",
    "/a/": post("A"),
    "/slash": moved("/slash/"),
    "/slash/": post("Slash"),
    "/copy/": post("A", undefined, '<link rel="canonical" href="/a/">'),
    "/old/": moved("/stray/"),
    "/away/": moved(other.url),
    "/quiet/": { body: post("Quiet"), headers: { "x-robots-tag": "noindex" } },
    "/members/": { status: 401 },
    "/private/x/": post("Private"),
    "/stray/": post("Stray"),
  };
  const listed = ["/a/", "/slash", "/copy/", "/old/", "/away/", "/quiet/", "/members/", "/private/x/", "/gone/"];
  const { url } = await serve(({ pathname }) =>
    pathname === "/maps/1.xml" ? sitemap([...listed, other.url]) : routes[pathname],
  );
  const listing = await website(url).list();
  expect(listing.entries.map((entry) => entry.url)).toEqual([`${url}/a/`, `${url}/slash/`]);
  expect(reasons(listing)).toEqual({
    "/copy/": `a copy of ${url}/a/`,
    "/old/": "a redirect",
    "/away/": "a redirect",
    "/quiet/": "marked noindex",
    "/members/": "access is refused",
    "/private/x/": "disallowed by robots.txt",
    "/gone/": "not found",
  });
  expect(other.requests).toEqual([]);
});

test("without a sitemap, takes what the home page leads to below its own path", async () => {
  const links = ["a/", "a/index.html?reply=1#x", "/shop/", "logo.png"].map((href) => `<a href="${href}">link</a>`);
  const { url, requests } = await serve(
    staticHost({
      "blog/index.html": `<title>Garden</title>${links.join("")}<a hidden href="stray/">link</a>`,
      "blog/a/index.html": post("A", '<p>See <a href="../b.html">the next</a>.</p>'),
      "blog/b.html": post("B"),
      "blog/stray/index.html": post("Stray"),
      "shop/index.html": post("Shop"),
    }),
  );
  const listing = await website(`${url}/blog`).list();
  expect([titles(listing), listing.site]).toEqual([["A", "B"], { name: "Garden", url: `${url}/blog/` }]);
  expect(listing.warnings?.[0]).toContain("no sitemap");
  expect(requests.join()).not.toMatch(/stray|shop|logo|reply/);
});

test("sees an edit and a new noindex on the next list", async () => {
  const files = builtFiles(makePosts(2));
  const source = website((await serve(staticHost(files))).url);
  const before = await source.list();
  files["post-0/index.html"] = post("Post 0", "<p>Edited</p>");
  files["post-1/index.html"] = post("Post 1", undefined, '<meta name="robots" content="noindex">');
  const { entries } = await source.list();
  expect([entries.length, await source.read(entries[0])]).toEqual([1, expect.stringContaining("Edited")]);
  expect(entries[0].revision).not.toBe(before.entries[0].revision);
});

test.each([
  [/sitemap/, { status: 503 }, "answered 503"],
  [/sitemap/, "<urlset><url><loc>/post-0/</loc></url>", "cut short"],
  [/sitemap/, "<sitemapindex><loc>/missing.xml</loc></sitemapindex>", "missing.xml is missing"],
  [/sitemap/, sitemap(Array.from({ length: 20_001 }, (_, n) => `/${n}`)), "over the limit"],
  [/post-[1-3]/, { status: 403 }, "bot protection"],
  [/post-/, { status: 502 }, "answered 502"],
  [/sitemap/, { body: gzipSync(Buffer.alloc(51 * 1024 * 1024)) }, "unpacks to over"],
])("fails rather than list part of the site (%#)", async (pattern, answer, message) => {
  const host = staticHost(builtFiles(makePosts(4)));
  const { url } = await serve((request) => (pattern.test(request.pathname) ? answer : host(request)));
  await expect(website(url, QUICK).list()).rejects.toThrow(message);
});

const unreadable = ({ hidden }) => hidden.filter((each) => each.unreadable).map(({ origin }) => origin);

test.each([500, 429, 400, 404])(
  "one page that answers %i is hidden as unreadable, until it is back",
  async (status) => {
    const host = staticHost(builtFiles(makePosts(2)));
    let isBroken = true;
    const { url } = await serve((request) =>
      isBroken && request.pathname === "/post-1/" ? { status } : host(request),
    );
    const source = website(url, QUICK);
    const listing = await source.list();
    expect([titles(listing), unreadable(listing)]).toEqual([["Post 0"], [`${url}/post-1/`]]);
    isBroken = false;
    expect(titles(await source.list())).toEqual(["Post 0", "Post 1"]);
  },
);

test("a site that goes down is not asked for every page", async () => {
  const host = staticHost(builtFiles(makePosts(300)));
  const { url, requests } = await serve((request) =>
    /post-/.test(request.pathname) ? { status: 503 } : host(request),
  );
  await expect(website(url, { retries: 0 }).list()).rejects.toMatchObject({ status: 503 });
  expect(requests.length).toBeLessThan(60);
});

const indexed = (other) => ({
  "/": "<title>Garden</title>",
  "/sitemap.xml": "<sitemapindex><loc>/other.xml</loc><loc>/posts.xml.gz</loc></sitemapindex>",
  "/posts.xml.gz": { body: gzipSync(sitemap(["/a/"])) },
  "/other.xml": other,
  "/a/": post("A"),
  "/about/": page("About", "<p>A small allotment.</p>"),
});

test.each([
  [undefined],
  [{ status: 500 }],
  ["<html>"],
  ["<urlset><url>"],
  [{ body: gzipSync("<urlset/>").subarray(0, 14) }],
])("a bad sitemap beside a gzipped one stops nothing (%#)", async (other) => {
  const { url } = await serve(({ pathname }) => indexed(other)[pathname]);
  const listing = await website(url, QUICK).list();
  expect([titles(listing), unreadable(listing)]).toEqual([["A"], ["/other.xml"]]);
});

test("an outage of the posts' sitemap does not empty the blog", async () => {
  const routes = indexed(sitemap(["/about/"]));
  const source = website((await serve(({ pathname }) => routes[pathname])).url, QUICK);
  expect(titles(await source.list())).toEqual(["A", "About"]);
  routes["/posts.xml.gz"] = { status: 503 };
  await expect(source.list()).rejects.toMatchObject({ status: 503 });
});

test.each([
  '<script src="/livereload.js?mindelay=10&amp;port=1313" defer></script>',
  '<script type="module" src="/@vite/client"></script>',
  '<script type="module" integrity="sha512-a" src="/.11ty/reload-client.js"></script>',
  '<script src="/_next/static/chunks/%5Bturbopack%5D_browser_dev_hmr-client_1.js" async></script>',
  '<script>Promise.all([import("/@fs/site/.svelte-kit/generated/client/app.js")])</script>',
])("refuses a development server with %s, but not a page that quotes it", async (script) => {
  const files = builtFiles(makePosts(1));
  const { url } = await serve(staticHost(files));
  files["index.html"] += `<code>${script.replaceAll("<", "&lt;")}</code>`;
  expect(titles(await website(url, QUICK).list())).toContain("Post 0");
  files["index.html"] += script;
  await expect(website(url, QUICK).list()).rejects.toMatchObject({
    status: 403,
    message: expect.stringContaining("development server"),
  });
});
