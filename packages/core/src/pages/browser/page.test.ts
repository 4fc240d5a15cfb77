import { pages } from "@blogmcp/core/pages";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { accessibilityProblems, launchBrowser, noBrowser, screenshot } from "../../../../../test/browser.js";
import { toNodeHandler } from "../../../../adapter-node/dist/index.js";
import { entries, HOSTILE, KEY, listen, openBlog, openTab, SITE, search } from "../../../test/pages.js";

const serve = (...args) => listen(toNodeHandler(openBlog(...args).blog));

describe.skipIf(noBrowser)("/ai in a browser", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  it.each([
    ["light", 1100],
    ["dark", 1100],
    ["light", 320],
    ["dark", 375],
  ])("is accessible and self-contained: %s, %i wide", async (colorScheme, width) => {
    const origin = await serve({ apiKeys: KEY });
    const { page, errors, requests } = await openTab(browser, { colorScheme, viewport: { width, height: 800 } });
    await page.goto(`${origin}/ai`);
    await search(page, "clay");
    await page.getByText("Exactly what").click();
    for (const tab of await page.getByRole("radio").all()) {
      await tab.check();
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    }
    await page.locator(".panel:visible summary").click();
    expect(await accessibilityProblems(page)).toEqual([]);
    await screenshot(page, `ai-${colorScheme}-${width}`);
    expect([errors, requests]).toEqual([[], [`${origin}/ai`, `${origin}/ai?q=clay`]]);
  });

  it("copies the address and a command by keyboard alone", async () => {
    const origin = await serve({ apiKeys: KEY });
    const { page, clipboard } = await openTab(browser);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.goto(`${origin}/ai`);
    await press("Tab", "Tab", "Enter");
    await expect.poll(clipboard, { timeout: 20_000 }).toBe(`${origin}/mcp`);
    await press("Tab", "ArrowRight", "Tab", "Tab", "Enter", "Tab", "Enter");
    await expect
      .poll(clipboard, { timeout: 20_000 })
      .toBe(`claude mcp add --transport http kiln-diary ${origin}/mcp --header "Authorization: Bearer YOUR_KEY"`);
  });

  describe.each([true, false])("with JavaScript: %s", (javaScriptEnabled) => {
    it("switches tabs and searches, below a base path", async () => {
      const origin = await serve({ basePath: "/notes" });
      const { page, errors } = await openTab(browser, { javaScriptEnabled });
      await page.goto(`${origin}/notes/ai/`);
      await page.getByRole("radio", { name: "Cursor" }).check();
      expect(await page.locator(".panel:visible").innerText()).toContain(`"url": "${origin}/notes/mcp"`);
      expect(await page.locator(".copy button:visible").count()).toBe(javaScriptEnabled ? 2 : 0);
      expect(await page.getByText("If you were given a key").count()).toBe(0);
      await search(page, "spiral");
      expect(await page.locator(".hits a").getAttribute("href")).toBe(`${SITE}/2026/wedging/#spiral-method`);
      expect(JSON.parse(await page.locator("#results pre").textContent()).results[0].section).toBe("spiral-method");
      expect([errors, page.url().includes("?q=")]).toEqual([[], true]);
    });

    it("keeps hostile titles, settings and queries as text", async () => {
      const post = {
        ...entries()[0],
        title: HOSTILE,
        tags: [HOSTILE],
        series: { title: HOSTILE },
        body: `\`\`\`\n${HOSTILE}\n\`\`\``,
      };
      const origin = await serve({ name: HOSTILE, description: HOSTILE }, [post]);
      const { page, errors } = await openTab(browser, { javaScriptEnabled });
      await page.goto(`${origin}/ai`);
      await search(page, HOSTILE);
      expect(await page.locator("h1 bdi, header span, .hits a").allTextContents()).toEqual([HOSTILE, HOSTILE, HOSTILE]);
      expect(await page.getByRole("searchbox").inputValue()).toBe(HOSTILE);
      expect(await page.title()).toContain(HOSTILE);
      expect([errors, await page.locator("img, [onerror]").count()]).toEqual([[], 0]);
    });
  });

  it("runs no script but its own", async () => {
    const { page } = await openTab(browser);
    await page.goto(`${await serve()}/ai`);
    await expect(page.addScriptTag({ content: "document.title = 'changed'" })).rejects.toThrow(
      /Content Security Policy/,
    );
    expect(await page.title()).toBe("Read Kiln Diary with your AI assistant");
  });

  it.each([
    [undefined, (origin) => origin],
    ["https://mcp.example", () => "https://mcp.example"],
  ])("shows the right address behind a proxy, when publicUrl is %s", async (publicUrl, expected) => {
    const handler = toNodeHandler(openBlog({ publicUrl }).blog);
    const origin = await listen((request, response) => {
      request.rawHeaders.push("x-forwarded-for", "192.0.2.1");
      request.headers["x-forwarded-for"] = "192.0.2.1";
      handler(request, response);
    });
    const { page } = await openTab(browser);
    const reply = await page.goto(`${origin}/ai`);
    expect(await reply.text()).not.toContain(origin);
    expect(await page.locator(".address code").innerText()).toBe(`${expected(origin)}/mcp`);
    const link = new URL(await page.getByRole("link", { name: "Add to Claude" }).getAttribute("href"));
    expect(link.searchParams.get("connectorUrl")).toBe(`${expected(origin)}/mcp`);
  });

  it.each([
    ["/mcp", 405, "This address is for your AI assistant"],
    ["/no/such/page", 404, "There is no page here"],
    ["/", 200, "Read Kiln Diary"],
  ])("leads a person from %s to the page", async (path, status, heading) => {
    const origin = await serve();
    const { page } = await openTab(browser, { colorScheme: "dark", viewport: { width: 360, height: 640 } });
    expect((await page.goto(origin + path)).status()).toBe(status);
    expect(await page.locator("main").innerText()).toMatch(new RegExp(`^${heading}.*MCP is the open standard`, "s"));
    expect(await accessibilityProblems(page)).toEqual([]);
    await screenshot(page, `notice-${status}`);
    if (status !== 200) await page.getByRole("link", { name: "how to connect" }).click();
    await page.waitForURL(`${origin}/ai`);
  });

  it("says in words that a search or a visit is over the limit", async () => {
    const bucket = { key: "all", tier: "address", burst: 1, perSecond: 0.0001 };
    const { page } = await openTab(browser);
    await page.goto(`${await serve({ rateLimit: { policy: { bucketFor: () => bucket } } })}/ai`);
    expect(await search(page, "clay")).toMatch(/^Too many requests.*Try again in \d+ s\.$/);
    expect((await page.reload()).status()).toBe(429);
    expect(await page.locator("body").innerText()).toMatch(/^One moment, please\s+Too many requests[^{]*$/);
  });

  it("counts a person's search apart from an assistant's", async () => {
    const calls = [];
    const { page } = await openTab(browser);
    await page.goto(`${await serve({ plugins: [pages(), () => ({ onCall: (call) => calls.push(call) })] })}/ai`);
    await search(page, "quince");
    expect(calls[1]).toEqual({
      kind: "route",
      name: "/ai?q=",
      outcome: "ok",
      foundNothing: true,
      unmatched: ["quince"],
    });
  });
});
