import { expect, it } from "vitest";
import { page, readSite } from "../../test/sites.js";

const quartz = (files) => readSite(files, { generator: "quartz" });

it("keeps a note's case, and hides ignored folders", async () => {
  const { urls, entries } = await quartz({
    ".gitignore": "local/",
    "content/My Notes/Q & A.md": "No front matter.",
    "content/index.md": page(),
    "content/private/a.md": page(),
    "content/local/a.md": page(),
    "content/work/.gitignore": "/client.md",
    "content/work/client.md": page(),
    "content/.obsidian/a.md": page(),
  });
  expect(Object.values(urls)).toEqual(["/My-Notes/Q--and--A", "/"]);
  expect(entries["content/My Notes/Q & A.md"].title).toBe("Q & A");
});

it("takes the created date, and still waits for a future one", async () => {
  const { entries } = await quartz({
    "content/a.md": page("created: 2020-01-01\ndate: 2021-01-01\npublished: 2022-01-01"),
    "content/b.md": page("created: 2020-01-01\ndate: 2999-01-01"),
  });
  expect(Object.values(entries)).toMatchObject([{ date: "2020-01-01" }]);
});
