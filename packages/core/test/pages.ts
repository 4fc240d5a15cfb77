// The pages are tested as built, since only the build turns their scripts and styles into what a browser gets.
import { once } from "node:events";
import http from "node:http";
import { buildSnapshot, createBlogMcp } from "@blogmcp/core";
import { pages, staticFiles } from "@blogmcp/core/pages";
import { onTestFinished } from "vitest";

export const SITE = "https://kiln.example";
export const KEY = "a-key-that-is-long-enough";
export const HOSTILE = `</title></script><img src=x onerror="alert(1)"> ](https://evil.example) *a* \`b\` &amp; '"`;

export function entries() {
  const series = { title: "First pots" };
  return [
    {
      kind: "post",
      title: "Wedging clay",
      url: "/2026/wedging/",
      date: "2026-01-05",
      series,
      tags: ["clay"],
      description: "Air out, before anything else.",
      body: "Wedge the clay to drive out air.\n\n## Spiral method\n\nRock and turn the lump.",
    },
    {
      kind: "post",
      title: "Centring",
      url: "/2026/centring/",
      date: "2026-02-01",
      series,
      tags: ["clay"],
      body: "Brace your elbows and cone the clay up.",
    },
    {
      kind: "post",
      title: "Ash glazes",
      url: "/2026/céladon.html",
      date: "2026-03-09",
      body: "Sieve wood ash twice for a celadon glaze.",
    },
    { kind: "page", title: "About", url: "/about/", body: "A shed with a kiln in it." },
  ];
}

/** A blog with every page, over `listed`, which a test may change at any time. */
export function openBlog(options = {}, listed = entries()) {
  const warnings = [];
  const errors = [];
  const source = {
    list: async () => ({ entries: listed.map((entry) => ({ ...entry, revision: entry.body })) }),
    read: async (entry) => entry.body,
  };
  const settings = {
    name: "Kiln Diary",
    url: SITE,
    description: "Pots, mostly cracked.",
    source,
    cacheSeconds: 0,
    rateLimit: false,
    plugins: [pages()],
    onWarning: (message) => warnings.push(message),
    onError: (error) => errors.push(error),
    ...options,
  };
  const blog = createBlogMcp(settings);
  const request = (path, headers = {}, method = "GET") => new Request(new URL(path, SITE), { headers, method });
  const get = (...args) => blog.fetch(request(...args));
  return {
    blog,
    settings,
    source,
    listed,
    warnings,
    errors,
    get,
    text: async (...args) => (await get(...args)).text(),
    /** `undefined` where the request is left to the site. */
    handle: (...args) => blog.handle(request(...args)),
  };
}

/** Serves on a loopback port until the test ends, and gives the origin. */
export async function listen(listener) {
  const server = http.createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** What `blogmcp build --static` writes, by path. */
export async function buildSite(options = {}, listed = entries()) {
  const { settings } = openBlog({}, listed);
  const files = new Map();
  await buildSnapshot({ ...settings, ...options }, (name, bytes) => files.set(`ai/data/${name}`, bytes));
  return new Map([...files, ...(await staticFiles({ ...settings, hasIndex: true, ...options }))]);
}

/** A static host. `files` may change while it serves. */
export function hostFiles(files, basePath = "") {
  const types = { js: "text/javascript", html: "text/html; charset=utf-8" };
  return (request, response) => {
    const path = decodeURI(request.url.split("?")[0]).slice(basePath.length + 1);
    const name = [path, `${path.replace(/\/$/, "")}/index.html`].find((each) => files.has(each));
    response.writeHead(name ? 200 : 404, { "content-type": types[name?.split(".").pop()] ?? "text/plain" });
    response.end(files.get(name) ?? "No such file");
  };
}

/** Searches on /ai, and gives the line that sums the results up. */
export async function search(page, query) {
  await page.getByRole("searchbox").fill(query);
  await page.keyboard.press("Enter");
  return page.locator("#results:not([aria-busy=true]) .summary").innerText();
}

/** A new tab, with its console errors and the address of every request that it makes. */
export async function openTab(browser, options = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const errors = [];
  const requests = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  return { page, errors, requests, clipboard: () => page.evaluate("navigator.clipboard.readText()") };
}
