import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { accessibilityProblems, launchBrowser, noBrowser, screenshot } from "../../../../../test/browser.js";
import { toNodeHandler } from "../../../../adapter-node/dist/index.js";
import { buildSite, entries, hostFiles, listen, openBlog, openTab, SITE, search } from "../../../test/pages.js";

const GERMAN = {
  kind: "post",
  title: "Töpfern",
  url: "/toepfern/",
  language: "de",
  body: "Die Glasuren trocknen über Nacht.",
};

it("has search code of under 40 KB gzipped, and only the stemmers that the site needs", async () => {
  const files = await buildSite({}, [...entries(), GERMAN]);
  const code = [...files].filter(([name]) => name.startsWith("ai/search/"));
  expect(code.map(([name]) => name)).toEqual(["ai/search/index.js", "ai/search/de.js"]);
  expect(code.reduce((sum, [, text]) => sum + gzipSync(text).length, 0)).toBeLessThan(40_000);
});

describe.skipIf(noBrowser)("a static site", () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  it.each(["/notes/ai", "/notes/ai/", "/notes/ai/index.html"])(
    "searches at %s, and loads its code only then",
    async (path) => {
      const files = await buildSite({ url: `${SITE}/notes`, hasServer: false }, [...entries(), GERMAN]);
      const origin = await listen(hostFiles(files, "/notes"));
      const { page, errors, requests } = await openTab(browser);
      await page.goto(origin + path);
      expect(requests).toEqual([origin + path]);
      await search(page, "Glasur");
      expect([errors, await page.locator("mark").allInnerTexts()]).toEqual([[], ["Glasuren"]]);
      expect(requests.slice(1).filter((url) => !/\/notes\/ai\/(search|data)\//.test(url))).toEqual([]);
    },
  );

  it("follows a deploy while the tab is open, and leaves out a post that has expired", async () => {
    const files = await buildSite({ hasServer: false });
    const { page } = await openTab(browser);
    await page.goto(`${await listen(hostFiles(files))}/ai/`);
    await search(page, "elbows");
    const expiresAt = Date.now() + 3_600_000;
    const next = await buildSite({ hasServer: false }, [
      { ...GERMAN, language: "en", body: "A celadon sale.", expiresAt },
    ]);
    files.clear();
    for (const file of next) files.set(...file);
    await search(page, "celadon");
    expect(await page.locator(".hits a").allInnerTexts()).toEqual(["Töpfern"]);
    await page.clock.setFixedTime(expiresAt + 1);
    expect(await search(page, "celadon")).toContain("Nothing matched");
  });

  it.each([
    ["no index", { hasIndex: false }],
    ["a stemmer of its own", { languages: { de: async () => ({ stem: (word) => word, stopWords: [] }) } }],
  ])("with %s asks a server on another origin", async (_, options) => {
    const publicUrl = await listen(toNodeHandler(openBlog().blog));
    const { page, errors, requests } = await openTab(browser);
    await page.goto(`${await listen(hostFiles(await buildSite({ publicUrl, ...options }, [GERMAN])))}/ai/`);
    await search(page, "celadon");
    expect([errors, await page.locator(".hits a").innerText()]).toEqual([[], "Ash glazes"]);
    expect(requests).toContain(`${publicUrl}/mcp`);
  });

  it.each([
    [true, "Connect"],
    [false, "Start here"],
  ])("finds out whether the site has a server (%s)", async (hasServer, heading) => {
    let files = new Map();
    const server = toNodeHandler(openBlog({ plugins: [] }).blog);
    const origin = await listen((request, response) =>
      (hasServer && request.url === "/mcp" ? server : hostFiles(files))(request, response),
    );
    files = await buildSite({ url: origin });
    const { page, clipboard } = await openTab(browser, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    await page.goto(`${origin}/ai/`);
    await page.getByRole("heading", { name: heading }).waitFor();
    expect(await accessibilityProblems(page)).toEqual([]);
    await screenshot(page, `static-server-${hasServer}`);
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect.poll(clipboard, { timeout: 20_000 }).toContain(`${origin}/${hasServer ? "mcp" : "llms.txt"}`);
    expect((await page.locator("main").innerText()).includes("server")).toBe(hasServer);
  });

  it("has a widget that names a twin which exists, and answers an agent with no server", async () => {
    const files = await buildSite(
      { hasServer: false },
      entries().map((entry, i) => ({ ...entry, slug: `post-${i}` })),
    );
    const post = '<!doctype html><script src="/ai/widget.js" type="module"></script><blogmcp-ask></blogmcp-ask>';
    const origin = await listen(hostFiles(files.set("2026/céladon.html", post)));
    const { page } = await openTab(browser);
    await page.goto(`${origin}/2026/céladon.html`);
    const prompt = new URL(await page.getByRole("link", { name: "Claude" }).getAttribute("href")).searchParams.get("q");
    expect(prompt).not.toContain("MCP");
    expect(await (await fetch(prompt.match(/\S+\.md/)[0])).text()).toContain("Sieve wood ash");
    expect((await page.webmcp.callTool("search_content", { query: "spiral" })).results[0].slug).toBe("post-0");
  });
});
