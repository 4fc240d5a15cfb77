import { sourceContract } from "@blogmcp/core/testing";
import { describe, expect, test } from "vitest";
import {
  builtFiles,
  GHOST_KEY,
  ghostHost,
  LOCKED,
  makePosts,
  pagedFeed,
  staticHost,
  wordpressHost,
} from "../test/blogs.js";
import { folder, QUICK, serve } from "../test/helpers.js";
import { feed, ghost, website, wordpress } from "./index.js";
import { builtSite } from "./node.js";

const posts = [LOCKED, ...makePosts(120, "<p hidden>canary</p><!-- canary -->")];
const published = Object.fromEntries(posts.slice(1).map(({ title }, n) => [title, `word${n}x`]));
const withAbout = { ...published, About: "allotment" };
const remote = [
  { name: "website", host: staticHost(builtFiles(posts)), open: website, published, midway: /post-[3-9]\d/ },
  { name: "feed", host: pagedFeed(posts), open: feed, published, midway: /from=100/ },
  { name: "wordpress", host: wordpressHost(posts), open: wordpress, published: withAbout, midway: /&page=2/ },
  { name: "ghost", host: ghostHost(posts), open: ghost, published: withAbout, midway: /page=2/ },
];
const options = { ...QUICK, key: GHOST_KEY };

describe("builtSite", () => {
  const open = () => builtSite(folder(builtFiles(posts)));
  for (const { name, run } of sourceContract({ open, published, secrets: ["canary"] })) test(name, run);
});

describe.each(remote)("$name", ({ host, open, published, midway }) => {
  const fixture = { open: async () => open((await serve(host)).url, options), published, secrets: ["canary"] };
  for (const { name, run } of sourceContract(fixture)) test(name, run);

  test("dates a post by the site's own day", async () => {
    const { entries } = await (await fixture.open()).list();
    expect(entries.find(({ title }) => title === "Post 0")).toMatchObject({
      kind: "post",
      date: "2024-05-06T23:30:00",
    });
  });

  test("fails as a whole when the server fails halfway", async () => {
    const { url } = await serve((request) => (midway.test(request.href) ? { status: 500 } : host(request)));
    await expect(open(url, options).list()).rejects.toMatchObject({ status: 500 });
  });

  test("a site that is gone is a 404", async () => {
    const { url } = await serve(() => undefined);
    await expect(open(url, options).list()).rejects.toMatchObject({ status: 404 });
  });
});
