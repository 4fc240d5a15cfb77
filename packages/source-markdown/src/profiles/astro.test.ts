import { expect, it } from "vitest";
import { page, post, readSite } from "../../test/sites.js";

it("gives each entry of a collection its id, and each page its path", async () => {
  const files = {
    "src/content/blog/Sub/My Post v1.2.md": page("pubDate: Jul 8 2022"),
    "src/content/blog/bundle/index.md": post(),
    "src/content/blog/own.md": post("slug: Own/Slug"),
    "src/content/blog/_part.md": post(),
    "src/content/blog/drafts/a.md": post(),
    "src/pages/about.md": page(),
  };
  const { urls } = await readSite(files, { generator: "astro" });
  expect(Object.values(urls)).toEqual(["/blog/sub/my-post-v12/", "/blog/bundle/", "/blog/Own/Slug/", "/about/"]);
});

it("publishes a collection under its name, and says so unless a prefix is set", async () => {
  const files = { "src/content/blog/a.md": post() };
  const guessed = await readSite(files, { generator: "astro" });
  const told = await readSite(files, { generator: "astro", prefix: "/posts" });
  expect([Object.values(guessed.urls), guessed.warnings]).toEqual([
    ["/blog/a/"],
    [expect.stringContaining("--prefix")],
  ]);
  expect([Object.values(told.urls), told.warnings]).toEqual([["/posts/a/"], []]);
});
