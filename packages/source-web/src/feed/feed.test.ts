import { expect, test } from "vitest";
import { rss } from "../../test/blogs.js";
import { bodies, reasons, serve, titles } from "../../test/helpers.js";
import { type Answer, json } from "../../test/server.js";
import { feed } from "./feed.js";

const open = async (answer: Answer | string) => feed((await serve(() => answer)).url);
const item = (title: string, more = `<link>/${title}</link>`) => `<item><title>${title}</title>${more}</item>`;

test("Atom: text stays text, a link post keeps its own address, and a draft is hidden", async () => {
  const source = await open(`<feed xmlns="http://www.w3.org/2005/Atom" xmlns:app="http://www.w3.org/2007/app">
    <title>Garden</title><link href="https://garden.example/"/><author><name>Editor</name></author>
    <entry><id>1</id><title>Vec&lt;T&gt;</title><updated>2024-05-06T10:00:00Z</updated><category term="rust"/>
      <link href="https://elsewhere.example/"/><link rel="related" href="/vec?utm_source=feed"/>
      <content type="text">a &lt;b&gt; c</content></entry>
    <entry><id>2</id><title>Soon</title><link href="/soon"/><app:control><app:draft>yes</app:draft></app:control></entry>
  </feed>`);
  const listing = await source.list();
  expect(listing.entries).toMatchObject([
    { title: "Vec<T>", url: "https://garden.example/vec", tags: ["rust"], authors: ["Editor"] },
  ]);
  expect([reasons(listing), await bodies(source)]).toEqual([{ "/soon": "a draft" }, ["a \\<b> c"]]);
});

test("JSON Feed: follows next_url, ends a loop, and names an untitled item by its opening", async () => {
  const { url } = await serve(({ search }) => {
    const items = [{ id: search || "1", content_text: search ? "long ".repeat(30) : "Short note" }];
    return json({ version: "https://jsonfeed.org/version/1.1", title: "Garden", next_url: "?older", items });
  });
  const listing = await feed(url).list();
  expect(titles(listing)).toEqual(["Short note", `${"long ".repeat(16).trim()}…`]);
  expect(new Set(listing.entries.map((entry) => entry.url)).size).toBe(2);
});

const declaring = (charset: string) => rss(item("@")).replace('"1.0"', `"1.0" encoding="${charset}"`);
const withTitle = (xml: string, bytes: string) => Buffer.from(xml.replace("@", bytes), "latin1");

test.each([
  ["“é”", { body: withTitle(declaring("ISO-8859-1"), "\x93\xe9\x94") }],
  ["中文", { body: withTitle(declaring("gb2312"), "\xd6\xd0\xce\xc4") }],
  ["é", { body: withTitle(declaring("utf-8"), "\xe9"), headers: { "content-type": "text/xml; charset=latin1" } }],
  ["ü", { body: Buffer.from(`\ufeff${rss(item("ü"))}`, "utf16le") }],
])("reads %s in the declared charset", async (title, answer) => {
  expect(titles(await (await open(answer)).list())).toEqual([title]);
});

test("warns of summaries and of missing older posts, and follows no link off the site", async () => {
  const other = await serve(() => rss(item("Other")));
  const source = await open(rss(item("One"), `<atom:link rel="next" href="${other.url}/2"/>`));
  expect((await source.list()).warnings?.join("\n")).toMatch(/off the site.*\n.*only recent.*\n.*only summaries/);
  expect(other.requests).toEqual([]);
});

test("pages a WordPress feed, which has no next link", async () => {
  const pages = { "": item("One"), "?paged=2": item("Two") + item("Protected: Plans", "<link>/plans</link>") };
  const generator = "<generator>https://wordpress.org/?v=6.1</generator>";
  const listing = await feed((await serve(({ search }) => pages[search] && rss(pages[search], generator))).url).list();
  expect([titles(listing), reasons(listing)]).toEqual([["One", "Two"], { "/plans": "password-protected" }]);
});

test("a WordPress feed that answers every page alike is still only recent posts", async () => {
  const source = await open(rss(item("One"), "<generator>https://wordpress.org/</generator>"));
  expect((await source.list()).warnings?.[0]).toContain("only recent posts");
});

test("what is not a whole feed is an error that says so", async () => {
  await expect((await open("<html><p>Hello")).list()).rejects.toThrow("is a web page, not a");
  await expect((await open(rss(item("One") + item("Two")).replace(/<item><title>Two.*/s, ""))).list()).rejects.toThrow(
    "cut short",
  );
  await expect((await open("{}")).list()).rejects.toThrow("not a valid");
});

test("xml:base applies to an entry's address and to the links in its body", async () => {
  const { url } = await serve(
    () => `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="../blog/"><title>Garden</title><link href="./"/>
    <entry xml:base="2024/"><title>Beds</title><link href="beds"/>
    <content type="html" xml:base="files/">&lt;img src="plan.png" alt="plan"></content></entry></feed>`,
  );
  const source = feed(`${url}/feeds/all.xml`);
  const { entries, site } = await source.list();
  expect([site?.url, entries[0].url]).toEqual([`${url}/blog/`, `${url}/blog/2024/beds`]);
  expect(await source.read(entries[0])).toBe(`![plan](${url}/blog/2024/files/plan.png)`);
});

test.each([
  ["?utm_source=rss&p=1&utm_medium=feed#part", "?p=1#part"],
  ["?source=rss-12ab------2", ""],
  ["?q=a%20b+c&fbclid=1#xtor=RSS-1", "?q=a%20b+c"],
  ["?ref=main&source=seed", "?ref=main&source=seed"],
])("an address with %s keeps %j", async (written, kept) => {
  const source = await open(rss(item("One", `<link><![CDATA[/one${written}]]></link>`)));
  expect((await source.list()).entries[0].url).toBe(`https://garden.example/one${kept}`);
});

test.each([[true], [false]])("follows Blogger's pages on the blog's own host (with links: %s)", async (hasLinks) => {
  const other = await serve(() => undefined);
  const { url } = await serve(({ searchParams }) => {
    const start = Number(searchParams.get("start-index") ?? 1);
    const next = `<atom:link rel="next" href="${other.url}/feeds/1/posts/default?start-index=${start + 2}"/>`;
    const items = ["A", "B", "C", "D", "E"].slice(start - 1, start + 1).map((title) => item(title));
    return rss(items.join(""), `<generator>Blogger</generator>${hasLinks && start < 5 ? next : ""}`);
  });
  const listing = await feed(`${url}/feeds/posts/default?alt=rss`).list();
  expect([titles(listing).join(""), other.requests]).toEqual(["ABCDE", []]);
});

test.each([
  ['<p><a href="https://garden.example/one">\n Read more </a></p>', true, "Sow early."],
  [
    '<p>The post <a href="https://garden.example/one">One</a> is from <a href="https://garden.example">Garden</a>.</p>',
    undefined,
    "Sow early.",
  ],
  [
    '<p><a href="https://garden.example/two">Read more</a></p>',
    undefined,
    "Sow early.\n\n[Read more](https://garden.example/two)",
  ],
])("a body that ends in %s", async (ending, partial, text) => {
  const source = await open(
    rss(item("One", `<link>/one</link><content:encoded><![CDATA[<p>Sow early.</p>${ending}]]></content:encoded>`)),
  );
  const [entry] = (await source.list()).entries;
  expect([entry.partial, await source.read(entry)]).toEqual([partial, text]);
});

test("titles are plain text, and a date that does not exist is reported", async () => {
  const items = [
    item("<![CDATA[Peas &amp; <em>beans</em>]]>", "<link>/peas</link>"),
    item("Vec&lt;T&gt; &amp;#8211; notes", "<link>/vec</link>"),
    item("Leap", "<link>/leap</link><pubDate>Sat, 31 Feb 2024 10:00:00 GMT</pubDate>"),
  ];
  const listing = await (await open(rss(items.join("")))).list();
  expect(titles(listing)).toEqual(["Peas & beans", "Vec<T> – notes"]);
  expect(listing.hidden).toMatchObject([{ reason: expect.stringContaining("does not exist"), unreadable: true }]);
});
