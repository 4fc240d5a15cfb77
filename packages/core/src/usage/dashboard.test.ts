import { once } from "node:events";
import http from "node:http";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { accessibilityProblems, launchBrowser, noBrowser, screenshot } from "../../../../test/browser.js";
import { ADMIN_KEY, openBlog, recordingStore } from "../../test/callers.js";
import { memorySource, post } from "../../test/reader.js";
import { addDays, dayOf } from "./days.js";
import { usage } from "./index.js";

const TITLES = [
  "Sowing tomatoes on a cold windowsill",
  "Why leeks bolt, and what a late frost has to do with it: notes from six springs on a north-facing plot",
  "Potting on",
  "Watering while you are away",
  "Compost in a small garden",
  "Kale all winter",
];
const POSTS = TITLES.map((title, i) => post(`post-${i}`, "Text.", { title }));
const SIZES = { desktop: { width: 1280, height: 800 }, phone: { width: 360, height: 740 } };

function row(daysAgo, count, fields) {
  const counter = { kind: "tool", name: "get_post", subject: "", platform: "other", client: "other", outcome: "ok" };
  return { day: addDays(dayOf(Date.now()), -daysAgo), ...counter, count, ...fields };
}

/** A year that grows, with a weekly rhythm and one day of refusals. */
const YEAR = Array.from({ length: 365 }, (_, ago) => {
  const scale = (1 - ago / 400) * (1.3 + Math.sin(ago * 0.9) / 2 + ((ago * 7) % 5) / 10);
  const some = (size, fields) => row(ago, Math.ceil(size * scale), fields);
  return [
    ...POSTS.map(({ slug }, i) => some(90 / (i + 1), { subject: slug, platform: "anthropic", client: "claude" })),
    some(140, { name: "search_content", platform: "openai", client: "chatgpt" }),
    some(9, { name: "search_content", platform: "openai", client: "chatgpt", outcome: "empty" }),
    some(3, { kind: "word", name: "", subject: ago % 2 ? "quince" : "hydroponics", client: "" }),
    some(6, { kind: "route", name: "/ai", client: "browser" }),
    some(45, { name: "list_posts", client: "claude-code" }),
    some(20, { kind: "route", name: "/llms.txt", client: "crawler" }),
    some(12, { outcome: "error", client: "cursor" }),
    some(ago === 9 ? 260 : 2, { kind: "route", name: "mcp", outcome: "limited" }),
  ];
}).flat();

describe.skipIf(noBrowser)("the dashboard", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** Signs in as a browser does, when it is asked to. */
  async function open(rows, { name = "Garden Notes", entries = POSTS, ...view } = {}) {
    const plugins = [usage({ store: recordingStore(rows), adminKey: ADMIN_KEY, countWords: true })];
    const { get } = openBlog({ name, source: memorySource(entries), plugins });
    const server = http.createServer(async ({ url, headers }, response) => {
      const reply = await get(url, { headers });
      response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage({ httpCredentials: { username: "me", password: ADMIN_KEY }, ...view });
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      server.close();
    });
    await page.goto(`http://127.0.0.1:${server.address().port}/ai/usage`);
    const texts = async (locator) => (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
    const table = (name) => texts(page.getByRole("table", { name, exact: true }).getByRole("row"));
    async function follow(name) {
      await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name, exact: true }).press("Enter")]);
      return new URL(page.url()).search;
    }
    return { page, complaints, texts, table, follow };
  }
  /** How far anything sticks out into the page's margin. */
  const overflow = (page) =>
    page.$$eval("header, main", (parts) => Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth)));

  test("adds the counters up, leaves people's page views out, and draws to scale", async () => {
    const { page, texts, table, follow } = await open([
      row(0, 1200, { subject: "post-2", platform: "anthropic", client: "claude" }),
      row(1, 300, { subject: "post-5", platform: "openai", client: "chatgpt" }),
      row(1, 490, { name: "search_content" }),
      row(1, 5, { name: "search_content", outcome: "empty" }),
      row(1, 5, { kind: "route", name: "mcp", outcome: "limited" }),
      row(1, 8, { kind: "route", name: "/*.md", subject: "post-2", client: "browser" }),
      row(1, 2, { kind: "route", name: "/ai?q=", client: "browser", outcome: "empty" }),
      row(40, 7000, { subject: "post-5" }),
    ]);
    expect((await texts(page.locator("dt, dt + dd"))).join(" ")).toBe(
      "Reads 1,500 Searches 495 Calls 2,000 Refused 5 Page views 10",
    );
    expect(await table("Posts")).toEqual([
      "Post, and who read it Reads",
      "Potting on Claude 1,200 1,200",
      "Kale all winter ChatGPT 300 300",
    ]);
    expect(await table("Assistants")).toEqual([
      "Assistant Reads Searches Calls",
      "Claude 1,200 0 1,200",
      "ChatGPT 300 0 300",
      "Other 0 495 500",
    ]);
    expect((await table("Searches that found nothing")).slice(1)).toEqual(["Assistants 5 495", "People, on /ai 2 2"]);
    expect((await table("Platforms")).slice(1)).toEqual(["Anthropic 1,200", "Anywhere else 500", "OpenAI 300"]);
    expect(await page.getByRole("link", { name: "Potting on" }).getAttribute("href")).toBe(
      "https://garden.example/posts/post-2/",
    );
    const heights = await page.locator(".bars .answered").evaluateAll((bars) => bars.map((bar) => bar.offsetHeight));
    expect(heights[0] / heights[1]).toBeCloseTo(795 / 1200, 1);

    expect(await follow("90 days")).toBe("?days=90");
    expect(await page.locator("[aria-current]").innerText()).toBe("90 days");
    expect(await page.getByRole("radio").count()).toBe(90);
    expect((await table("Posts"))[1]).toBe("Kale all winter Other 7,000 · ChatGPT 300 7,300");
    await follow("ChatGPT");
    expect((await table("Posts")).slice(1)).toEqual(["Kale all winter ChatGPT 300 300"]);
    const [json] = await Promise.all([
      page.waitForResponse(/usage\.json/),
      page.getByRole("link", { name: "JSON" }).click(),
    ]);
    expect((await json.json()).rows).toHaveLength(8);
  });

  test("steps to earlier and later periods, which the period buttons keep", async () => {
    const { table, follow } = await open([row(31, 4, { subject: "post-2" })]);
    const daysAgo = (count) => addDays(dayOf(Date.now()), -count);
    expect(await follow("Earlier")).toBe(`?days=30&to=${daysAgo(30)}`);
    expect(await follow("7 days")).toBe(`?days=7&to=${daysAgo(30)}`);
    expect((await table("Posts"))[1]).toBe("Potting on Other 4 4");
    expect(await follow("Later")).toBe(`?days=7&to=${daysAgo(23)}`);
    expect(await follow("Up to today")).toBe("?days=7");
  });

  test("tells equal titles apart, and shows posts past the top 15", async () => {
    const entries = Array.from({ length: 20 }, (_, i) =>
      post(`p${i}`, "Text.", { title: i < 2 ? "Notes" : `Post ${i}` }),
    );
    const { table, follow } = await open(
      entries.map(({ slug }, i) => row(0, 30 - i, { subject: slug })),
      { entries },
    );
    const top = await table("Posts");
    expect([top.length, ...top.slice(1, 4)]).toEqual([
      16,
      "Notes p0 Other 30 30",
      "Notes p1 Other 29 29",
      "Post 2 Other 28 28",
    ]);
    await follow("Show all 20 posts");
    expect(await table("Posts")).toHaveLength(21);
  });

  test("shows a day's figures by touch and by keyboard", async () => {
    const rows = [
      row(0, 1, { subject: "post-2" }),
      row(1, 22, { subject: "post-2" }),
      row(2, 333, { subject: "post-2" }),
    ];
    const { page } = await open(rows, { viewport: SIZES.phone, hasTouch: true, isMobile: true });
    const shown = () =>
      page.$$eval(".bars span", (all) =>
        all.filter((each) => getComputedStyle(each).opacity === "1").map((each) => each.textContent),
      );
    await page.locator(".bars label").nth(27).tap();
    expect(await shown()).toEqual([expect.stringMatching(/Reads\s333/)]);
    await page.keyboard.press("ArrowRight");
    expect(await shown()).toEqual([expect.stringMatching(/Reads\s22/)]);
  });

  const views = Object.keys(SIZES).flatMap((size) => ["light", "dark"].map((colorScheme) => [size, colorScheme]));
  test.each(views)("is accessible and fits on a %s, %s", async (size, colorScheme) => {
    const { page, complaints } = await open(YEAR, { viewport: SIZES[size], colorScheme });
    await screenshot(page, `usage-${size}-${colorScheme}`);
    expect([await accessibilityProblems(page), await overflow(page), complaints]).toEqual([[], 0, []]);
    await page.goto(`${page.url()}?days=365`);
    await screenshot(page, `usage-${size}-${colorScheme}-year`);
    expect(await overflow(page)).toBe(0);
  });

  test("on day one, gives the endpoint and the way to /ai", async () => {
    const { page } = await open([], { viewport: SIZES.phone });
    await screenshot(page, "usage-empty");
    expect(await page.locator("main").innerText()).toMatch(/No calls in these days.*https:\/\/garden\.example\/mcp/s);
    expect(await page.getByRole("link", { name: "/ai page" }).evaluate((link) => link.pathname)).toBe("/ai");
    expect(await accessibilityProblems(page)).toEqual([]);
  });

  test("shows mark-up as text, and fits long words and large numbers on a phone", async () => {
    const markup = `<img src=x>"'&amp;${"w".repeat(60)}`;
    const rows = [row(0, 987_654_321, { subject: "a", name: markup, client: markup }), row(0, 1, { subject: markup })];
    const entries = [post("a", "Text.", { title: markup })];
    const { page, table } = await open(rows, { name: markup, entries, viewport: SIZES.phone });
    await screenshot(page, "usage-extremes");
    expect(await page.title()).toBe(`Usage of ${markup}`);
    expect((await table("Posts")).slice(1)).toEqual([
      `${markup} ${markup} 987,654,321 987,654,321`,
      `${markup} Other 1 1`,
    ]);
    expect([await page.locator("img").count(), await overflow(page)]).toEqual([0, 0]);
  });
});
