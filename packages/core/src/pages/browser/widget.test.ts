import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { accessibilityProblems, launchBrowser, noBrowser, screenshot } from "../../../../../test/browser.js";
import { toNodeHandler } from "../../../../adapter-node/dist/index.js";
import { HOSTILE, KEY, listen, openBlog, openTab } from "../../../test/pages.js";

const LOADERS = {
  defer: (url) => `<script src="${url}" defer></script>`,
  module: (url) => `<script src="${url}" type="module"></script>`,
  import: (url) => `<script type="module" nonce="n">import "${url}";</script>`,
};

describe.skipIf(noBrowser)("the widget on another origin", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** A post on a site whose policy allows nothing of ours but the script. */
  async function embed({
    attributes = "",
    head = "",
    style = "",
    rules = "",
    width = 720,
    options = {},
    loading = "defer",
  }) {
    const server = await listen(toNodeHandler(openBlog({ basePath: "/notes", ...options }).blog));
    const policy = `default-src 'none'; script-src ${server} 'nonce-n'; connect-src ${server}; style-src 'nonce-n'; img-src data:; require-trusted-types-for 'script'`;
    const site = await listen((_, response) =>
      response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy }).end(`<!doctype html>
<html lang="en"><title>Centring</title><link rel="icon" href="data:,">${head}<style nonce="n">body { margin: 1.5em; ${style} } ${rules}</style>
<main><h1>Centring</h1><p>Brace your elbows and cone the clay up.</p>
${LOADERS[loading](`${server}/notes/ai/widget.js`)}
<blogmcp-ask ${attributes}></blogmcp-ask></main></html>`),
    );
    const tab = await openTab(browser, { viewport: { width, height: 360 } });
    await tab.page.goto(`${site}/centring/?token=private`);
    return { ...tab, server, site };
  }

  const colorOf = (page) => page.locator("blogmcp-ask b").evaluate((node) => getComputedStyle(node).color);

  async function promptOf(page, group, assistant) {
    const link = page.getByRole("group", { name: group }).getByRole("link", { name: assistant });
    await link.focus();
    return new URL(await link.getAttribute("href")).searchParams.get("q");
  }

  it.each([
    ["light", 720, "rgb(51, 34, 17)", "#fffaf0", "serif"],
    ["dark", 340, "rgb(221, 230, 255)", "#101828", "sans-serif"],
  ])("takes on a %s page's font and colours", async (name, width, color, background, font) => {
    const style = `color: ${color}; background: ${background}; font: 17px/1.5 ${font}`;
    const { page, errors, requests, server } = await embed({ attributes: 'series="First pots"', style, width });
    const looks = await page
      .locator("blogmcp-ask :is(a, b, button)")
      .evaluateAll((nodes) =>
        nodes.map((node) => `${getComputedStyle(node).color} ${getComputedStyle(node).fontFamily}`),
      );
    expect(new Set(looks)).toEqual(new Set([`${color} ${font}`]));
    expect(await accessibilityProblems(page)).toEqual([]);
    expect(await page.getByRole("link", { name: "Connect" }).getAttribute("href")).toBe(`${server}/notes/ai`);
    await screenshot(page, `widget-${name}`);
    expect([errors, requests.slice(1)]).toEqual([[], [`${server}/notes/ai/widget.js`]]);
  });

  it.each([
    ["a plain background", "background: #111", ""],
    ["a colour in another notation", "background: oklch(0.2 0.03 260)", ""],
    ["a gradient", "background: linear-gradient(#111, #223)", ""],
    ["a dark column", "", "main { background: #111; padding: 1em }"],
  ])("takes the paragraphs' colour on a dark site that colours only its text: %s", async (name, style, rules) => {
    const { page } = await embed({ style, rules: `${rules} h1, p { color: #ddd }` });
    expect(await colorOf(page)).toBe("rgb(221, 221, 221)");
    expect(await accessibilityProblems(page)).toEqual([]);
    await screenshot(page, `widget-${name.replaceAll(" ", "-")}`);
  });

  it("follows a change of theme, by the site's switch or the reader's setting", async () => {
    const rules = ".dark body { background: #111 } @media (prefers-color-scheme: dark) { body { background: #111 } }";
    const { page } = await embed({ rules });
    const becomes = (color) => expect.poll(() => colorOf(page), { timeout: 20_000 }).toBe(color);
    await page.evaluate("document.documentElement.className = 'dark'");
    await becomes("rgb(255, 255, 255)");
    await page.evaluate("document.documentElement.className = ''");
    await becomes("rgb(0, 0, 0)");
    await page.emulateMedia({ colorScheme: "dark" });
    await becomes("rgb(255, 255, 255)");
  });

  it.each(Object.keys(LOADERS))("names the server and a twin that exists, when loaded by %s", async (loading) => {
    const { page, server, errors } = await embed({ loading, attributes: 'series="First pots" url="/2026/centring/"' });
    for (const group of ["this post", "this series"]) {
      const [, twin, endpoint] = (await promptOf(page, group, "Claude")).match(/http\S+/g);
      expect(endpoint).toBe(`${server}/notes/mcp`);
      expect(await (await fetch(twin)).text()).toContain("Brace your elbows");
    }
    expect(await page.getByRole("link", { name: "Connect" }).getAttribute("href")).toBe(`${server}/notes/ai`);
    expect(errors).toEqual([]);
  });

  it("prefers the twin that the page advertises, and guesses none for a post that a query names", async () => {
    const { page, site } = await embed({ head: '<link rel="alternate" type="text/markdown" href="/c.md">' });
    expect(await promptOf(page, "this post", "Claude")).toContain(`${site}/c.md\n`);
    await page.locator("blogmcp-ask").evaluate((node) => node.setAttribute("url", "/blog/?p=7"));
    expect(await promptOf(page, "this post", "Claude")).not.toContain(".md");
  });

  it("offers search and read to the browser's agent", async () => {
    const { page } = await embed({});
    const { results } = await page.webmcp.callTool("search_content", { query: "spiral" });
    const { slug, section } = results[0];
    expect(await page.webmcp.callTool("get_post", { slug, section })).toContain("Rock and turn");
    expect(await page.webmcp.tools()).toMatchObject(Array(2).fill({ annotations: { readOnly: true } }));
  });

  it("asks about the page that the reader is on now, without its query", async () => {
    const { page, site, clipboard } = await embed({});
    expect(await promptOf(page, "this post", "Claude")).toContain(`Read ${site}/centring/\n`);
    expect(await page.getByText("Study this series").count()).toBe(0);
    await page.evaluate("history.pushState(null, '', '/trimming/')");
    expect(await promptOf(page, "this post", "ChatGPT")).toContain(`${site}/trimming/`);
    await page.getByRole("button", { name: "Copy prompt" }).click();
    await expect.poll(clipboard, { timeout: 20_000 }).toContain(`${site}/trimming/`);
  });

  it("prefers the canonical address, follows its attributes and keeps them as text", async () => {
    const { page, errors } = await embed({ head: '<link rel="canonical" href="https://kiln.example/c">' });
    expect(await promptOf(page, "this post", "Claude")).toContain("https://kiln.example/c\n");
    await page.locator("blogmcp-ask").evaluate((node, series) => {
      node.setAttribute("series", series);
      node.setAttribute("url", "https://kiln.example/given");
    }, HOSTILE);
    expect(await promptOf(page, "this series", "Claude")).toContain(
      `"${HOSTILE}", which includes https://kiln.example/given`,
    );
    expect([errors, await page.locator("img").count()]).toEqual([[], 0]);
  });

  it("offers nothing that needs a key", async () => {
    const { page } = await embed({ options: { apiKeys: KEY, requireAuth: true } });
    expect(await page.getByRole("link").allInnerTexts()).toEqual(["Claude", "ChatGPT"]);
    expect(await promptOf(page, "this post", "Claude")).not.toContain(".md");
    expect(await page.webmcp.tools()).toEqual([]);
  });
});
