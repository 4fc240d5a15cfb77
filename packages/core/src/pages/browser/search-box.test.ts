import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { accessibilityProblems, launchBrowser, noBrowser, screenshot } from "../../../../../test/browser.js";
import { toNodeHandler } from "../../../../adapter-node/dist/index.js";
import { buildSite, entries, hostFiles, listen, openBlog, openTab, SITE, search } from "../../../test/pages.js";

const FIRING = {
  kind: "post",
  title: "Firing schedules",
  url: "/2026/firing/",
  date: "2026-04-02",
  body: "Go slowly.\n\n## Bisque\n\nDry clay is fired to `cone 04` first:\n\n```ini\n[bisque]\nramp = 80  # clay cracks if rushed\n```",
};
const POSTS = [...entries(), FIRING];
const HOSTS = {
  live: async () => toNodeHandler(openBlog({}, POSTS).blog),
  static: async () => hostFiles(await buildSite({ hasServer: false }, POSTS)),
};
const SCREENS = { laptop: { width: 1280, height: 800 }, phone: { width: 360, height: 740 } };

describe.skipIf(noBrowser).each(Object.keys(HOSTS))("searching on a %s page", (kind) => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** `host.fault` takes the place of the server while it is set. */
  async function open(view = {}) {
    const handler = await HOSTS[kind]();
    const host = {};
    const origin = await listen((...exchange) => (host.fault ?? handler)(...exchange));
    const tab = await openTab(browser, view);
    await tab.page.clock.install();
    await tab.page.goto(`${origin}/ai`);
    return { ...tab, host };
  }
  const titles = (page) => page.locator(".hits a").allInnerTexts();

  it.each([
    ["laptop", "light"],
    ["phone", "dark"],
  ])("shows headings, marks and changed words on a %s, %s", async (screen, colorScheme) => {
    const { page, errors } = await open({ viewport: SCREENS[screen], colorScheme });
    expect(await search(page, "firing clay bisqeu quince")).toMatch(
      /^3 results, best first\. Searched for “bisque” in place of “bisqeu”\. No post has “quince”\./,
    );
    const best = page.locator(".hits li").first();
    expect(await best.locator("a").innerText()).toBe("Firing schedules › Bisque");
    expect(await best.locator("a").getAttribute("href")).toBe(`${SITE}/2026/firing/#bisque`);
    expect(await best.locator("mark").allInnerTexts()).toEqual(["Firing", "Bisque", "clay", "fired", "bisque", "clay"]);
    expect(await best.locator("code, pre").allInnerTexts()).toEqual([
      "cone 04",
      "[bisque]\nramp = 80  # clay cracks if rushed",
    ]);
    expect(await page.getByRole("status").textContent()).toContain("3 results");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(SCREENS[screen].width);
    await screenshot(page, `search-${kind}-${screen}`);
    expect([errors, await accessibilityProblems(page)]).toEqual([[], []]);
    expect(await search(page, "quince")).toBe(
      "No post has “quince”. Nothing matched, so the blog may not cover this. Try other words.",
    );
  });

  it("keeps the search in the address, for reload, Back and Forward", async () => {
    const { page } = await open();
    const shows = (expected) => expect.poll(() => titles(page), { timeout: 20_000 }).toEqual(expected);
    await search(page, "celadon");
    await search(page, "elbows");
    await page.goBack();
    await shows(["Ash glazes"]);
    await page.goBack();
    await shows([]);
    await page.goForward();
    await page.reload();
    await shows(["Ash glazes"]);
    expect(await page.getByRole("searchbox").inputValue()).toBe("celadon");
  });

  it("shows that a search is under way, gives up on a host that hangs, and can try again", async () => {
    const { page, host } = await open();
    const held = [];
    host.fault = (_, response) => held.push(response);
    await page.getByRole("searchbox").fill("celadon");
    await page.keyboard.press("Enter");
    expect(await page.locator("#results[aria-busy=true]").innerText()).toBe("Searching…");
    await expect.poll(() => held.length, { timeout: 20_000 }).toBe(1);
    await page.clock.fastForward(15_000);
    expect(await page.locator("#results[aria-busy=false]").innerText()).toBe("The search took too long. Try again.");

    host.fault = (_, response) => response.writeHead(502).end('{"jsonrpc":"2.0"} Bad gateway');
    expect(await search(page, "celadon")).toBe("The blog did not answer. Check your connection, and try again.");
    host.fault = undefined;
    expect(await search(page, "celadon")).toBe("1 result.");
  });

  it("offers the same search and read to the browser's agent as the server does", async () => {
    const { page } = await open();
    const { blog } = openBlog({}, POSTS);
    async function fromServer(name, input) {
      const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } });
      const request = new Request(`${SITE}/mcp`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
      const { result } = await (await blog.fetch(request)).json();
      return result.structuredContent ?? result.content[0].text;
    }
    for (const [name, input] of [
      ["search_content", { query: 'clay "cone 04"' }],
      ["search_content", { query: "wedgeing clay", limit: 2 }],
      ["get_post", { slug: "2026/wedging", section: "spiral-method" }],
      ["get_post", { slug: `${SITE}/about/` }],
      ["get_post", { slug: "wedgin" }],
    ]) {
      expect(await page.webmcp.callTool(name, input)).toEqual(await fromServer(name, input));
    }
    expect(await page.webmcp.callTool("search_content", {})).toMatch(/query/);
  });
});
