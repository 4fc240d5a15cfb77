import { describe, expect, it } from "vitest";
import { PROJECTS, post, readSite } from "../../test/sites.js";

/** A post's text with its blank lines tidied, and the site's warnings. */
async function read(generator, body, others = {}) {
  const [kind, extension] = generator === "mdx" ? ["plain", "mdx"] : [generator, "md"];
  const { files, posts } = PROJECTS[kind];
  const path = `${posts}a.${extension}`;
  const { bodies, warnings, hidden } = await readSite(
    { ...files, ...others, [path]: post("slug: a", body) },
    { generator: kind },
  );
  const text = bodies[path]?.replace(/ +$/gm, "").replace(/\n{3,}/g, "\n\n");
  return { text, warning: warnings.find((warning) => warning.includes("--built")), reason: hidden[path] };
}
const expectText = async (generator, body, expected, others) =>
  expect(await read(generator, body, others)).toEqual({ text: expected });

it.each([
  [
    "hugo",
    '{{< tabs >}}\n{{< tab header="A" >}}\nOne\n{{< /tab >}}\n{{% tab "B" %}}\nTwo\n{{% /tab %}}\n{{< /tabs >}}',
  ],
  ["jekyll", "{% tabs os %}\n{% tab os A %}\nOne\n{% endtab %}\n{% tab os B %}\nTwo\n{% endtab %}\n{% endtabs %}"],
  [
    "hexo",
    "{% tabs os %}\n<!-- tab A@icon -->\nOne\n<!-- endtab -->\n<!-- tab B -->\nTwo\n<!-- endtab -->\n{% endtabs %}",
  ],
  [
    "mdx",
    '<Tabs>\n  <TabItem value="A">\n    One\n  </TabItem>\n  <TabItem value="b" label="B" hidden>\n    Two\n  </TabItem>\n</Tabs>',
  ],
  ["mdx", "<Tabs items={['A', 'B']}>\n<Tabs.Tab>\nOne\n</Tabs.Tab>\n<Tabs.Tab>\nTwo\n</Tabs.Tab>\n</Tabs>"],
  [
    "mdx",
    '<Tabs values={[{ label: "B", value: "b" }, { label: "A", value: "a" }]}>\n<TabItem value="a">\nOne\n</TabItem>\n<TabItem value="b">\nTwo\n</TabItem>\n</Tabs>',
  ],
  ["plain", '=== "A"\n\n    One\n\n=== "B"\n    Two'],
  ["plain", "::::tabs\n:::tab[A]\nOne\n:::\n:::{tab-item} B\nTwo\n:::\n::::"],
])("%s: gives each tab its label in %j", (generator, body) =>
  expectText(generator, body, "**A**\n\nOne\n\n**B**\n\nTwo"),
);

it.each([
  ["hugo", "{{< math >}}a_{1}{{< /math >}} {{< katex >}}\\(b\\)", "$a_{1}$ \\(b\\)"],
  ["hugo", "{{< katex display=true >}}a{{< /katex >}}", "$$\na\n$$"],
  ["jekyll", "$x^{{n}}$ {% katex %}\\frac{{a}}{b}{% endkatex %}", "$x^{{n}}$ $\\frac{{a}}{b}$"],
  ["quartz", "$[[a,b]]$ and $y[i](t)$ ^id-1", "$[[a,b]]$ and $y[i](t)$"],
  [
    "mdx",
    '$\\frac{1}{"a"} <b$ <InlineMath math="x_1" />\n\n$$\n\\frac{1}{2}\n\nx^{2}\n$$',
    '$\\frac{1}{"a"} <b$ $x_1$\n\n$$\n\\frac{1}{2}\n\nx^{2}\n$$',
  ],
  [
    "hugo",
    '- a\n\n  {{< highlight go "linenos=table" >}}\n  if a {\n  \tb\n  }\n  {{< /highlight >}}',
    "- a\n\n  ```go\n  if a {\n  \tb\n  }\n  ```",
  ],
  ["hugo", "{{< mermaid >}}A --> B{{< /mermaid >}}", "```mermaid\nA --> B\n```"],
  [
    "hexo",
    "{% codeblock a.diff lang:diff mark:2 %}\n-{{ a }}\n+b\n{% endcodeblock %}",
    "a.diff\n```diff\n-{{ a }}\n+b\n```",
  ],
  ["mdx", '<CodeBlock language="js">{`if (a <b) {\n  c\n}`}</CodeBlock>', "```js\nif (a <b) {\n  c\n}\n```"],
  ["mdx", "<Mermaid chart={`A --> B`} />", "```mermaid\nA --> B\n```"],
  [
    "hugo",
    'Kale{{< sidenote >}}Hardy.{{< /sidenote >}} and {{< ruby "野菜" "やさい" >}}',
    "Kale (Hardy.) and 野菜(やさい)",
  ],
  ["jekyll", "Kale{% sidenote 'one' 'It is hardy.' %}.", "Kale (It is hardy.)."],
  ["hugo", '{{< notice warning "Frost" >}}Cover up.{{< /notice >}}', "**Warning:** Frost Cover up."],
  [
    "plain",
    '!!! tip "Frost"\n    Cover up.\n\n::: {.callout-note}\nWater.\n:::',
    "**Tip:** Frost\n\nCover up.\n\n**Note:**\n\nWater.",
  ],
  ["jekyll", "{: .warning }\nCover up.", "**Warning:**\nCover up."],
  ["hexo", "{% blockquote A Gardener %}\nDig.\n{% endblockquote %}", "Dig. — A Gardener"],
  ["hugo", '{{< x user="a" id="12" >}}', "[Post on X](https://x.com/i/status/12)"],
  ["mdx", '<Link id="beds" />Beds', "Beds"],
  ["mdx", '<Video src="/v.mp4" />', "[/v.mp4](/v.mp4)"],
  [
    "mdx",
    '<Link href="/a">the *beds*</Link> <Comment author="Kim">Well dug.</Comment>',
    "[the *beds*](/a) Kim Well dug.",
  ],
  [
    "mdx",
    '<Card title="Pruning" description={<>When to <b>cut</b></>} href="/p" icon="saw" />',
    "[Pruning](/p) — When to <b>cut</b>",
  ],
  [
    "mdx",
    "<Crops\n  list={[\n    { name: 'Kale }>', weeks: 8 },\n\n    { name: 'Pea', url: '/pea' },\n  ]}\n  onPick={() => /[{]/}\n/>",
    "- Kale }> — weeks: 8\n- [Pea](/pea)",
  ],
  [
    "mdx",
    "export const n = `a\n\nb`, crop = { name: 'Kale' }\n\n{crop.name}{' '}in {frontmatter.title}, Vec<String>",
    "Kale in A title, Vec<String>",
  ],
  [
    "jekyll",
    '{% assign all = "a,b" | split: "," %}{% for one in all -%}\n{{ one | upcase }}{% unless forloop.last %}, {% endunless %}{% endfor %}',
    "A, B",
  ],
  [
    "jekyll",
    "{% case page.slug %}{% when 'a' %}One{% else %}Two{% endcase %} `{{ site.url }}`",
    "One `https://e.example`",
  ],
  ["jekyll", "a {%- if true -%} b {%- endif -%} c {{- page.slug -}} d", "abcad"],
  ["eleventy", '{% set n = "A" %}{% if n == "B" %}One{% elif n %}{{ n | lower }}{% endif %}', "a"],
])("%s: lowers %j", (generator, body, expected) => expectText(generator, body, expected));

describe("a site's own files", () => {
  it.each([
    [
      "hugo",
      '{{< kbd "Ctrl-S" >}}',
      { "layouts/shortcodes/kbd.html": "<kbd>{{ .Get 0 }}</kbd>\n" },
      "<kbd>Ctrl-S</kbd>",
    ],
    ["hugo", "a{{< memo >}}secret{{< /memo >}}", { "layouts/shortcodes/memo.html": "<p hidden>{{ .Inner }}</p>" }, "a"],
    ["zola", "a{% memo() %}secret{% end %}", { "templates/shortcodes/memo.html": "<!-- {{ body }} -->" }, "a"],
    ["jekyll", '{% include sow.md crop="kale" %}.', { "_includes/sow.md": "Sow {{ include.crop }}\n" }, "Sow kale."],
    [
      "mdx",
      "import Sow from './_sow.mdx'\n\n<Sow crop=\"kale\" />",
      { "_sow.mdx": "Sow {props.crop}.{/* secret */}" },
      "Sow kale.",
    ],
  ])("%s: fill in %j", (generator, body, files, expected) => expectText(generator, body, expected, files));

  it("never bring in a hidden post", async () => {
    const { text } = await read("mdx", "import B from './b.mdx'\n\na <B />", {
      "b.mdx": post("draft: true", "secret"),
    });
    expect(text).toBe("a");
  });

  it("may include themselves", async () => {
    const { text } = await read("jekyll", "{% include a.md %}", { "_includes/a.md": "a{% include a.md %}" });
    expect(text).toBe("aaaaa");
  });
});

it.each([
  ["hugo", 'Press {{< kbd "Ctrl-S" >}}.', "Press Ctrl-S.", "kbd"],
  ["hugo", '{{< chart title="Yield by bed" class="wide" password="a b" >}}', "Yield by bed", "chart"],
  ["jekyll", "a{% unless site.data.flags.hide %}secret{% endunless %}", "a", "{% unless %}"],
  ["eleventy", "a{% for crop in crops %}{{ crop }}{% endfor %}", "a", "{% for %}"],
  ["mdx", "a{crops.map((crop) => <b>{crop}</b>)}", "a", "expression"],
])("%s: says that %j needs the build", async (generator, body, text, what) => {
  expect(await read(generator, body)).toEqual({ text, warning: expect.stringContaining(what) });
});

it.each([
  [
    "mdx",
    "a <div style={{ display: 'none' }}>secret</div><p hidden={isOld}>secret</p><p className=\"hidden\">secret</p>",
  ],
  ["mdx", "a <Box hidden>secret</Box><Box data-blogmcp-ignore title='secret' /><llm-exclude>secret</llm-exclude>"],
  [
    "mdx",
    "a {false && <p>secret</p>}{isDraft ? 'secret' : ''}\n\nexport const note: string = 'secret'\n\n<Private>\n\nsecret",
  ],
  ["jekyll", "a *secret*{: .hidden}\n\nsecret\nsecret\n{: data-blogmcp-ignore}\n\n{: style='display:none'}\nsecret"],
  ["jekyll", "a\n\n```\n{% if jekyll.environment == 'development' %}secret{% endif %}\n```"],
  ["jekyll", "a{% assign flags = site.data.flags %}{% unless flags.isLive %}secret{% endunless %}"],
  ["eleventy", 'a{% if eleventy.env.runMode != "build" %}secret{% endif %}{% if isLive %}{% else %}secret{% endif %}'],
  ["jekyll", "a{% comment %}[^1]{% endcomment %}\n\n[^1]: secret"],
  ["hugo", "a\n\n{{< rawhtml >}}\n    <p hidden>secret</p>\n{{< /rawhtml >}}"],
  ["hugo", "a {{< llm-exclude >}}secret{{< /llm-exclude >}}\n\nsecret\n{.hidden}"],
  ["plain", "a\n\n::: {.hidden}\n:::tip\nsecret\n:::\nsecret\n:::\n\n!!! note\n\n    <p hidden>secret</p>"],
])("%s: leaves out what is hidden in %j", async (generator, body) => {
  const { text } = await read(generator, body);
  expect(text).toMatch(/^a/);
  expect(text).not.toContain("secret");
});

it("stops a loop that runs away", async () => {
  const { text, warning } = await read(
    "jekyll",
    "a{% for a in (1..9999) %}{% for b in (1..9999) %}b{% endfor %}{% endfor %}",
  );
  expect([text, warning]).toEqual(["a", expect.stringContaining("{% for %}")]);
});

it.each([
  ["mdx", "<DevOnly>No.</DevOnly>"],
  ["mdx", "<SignedIn>No.</SignedIn>"],
  ["mdx", "<PremiumContent>No.</PremiumContent>"],
  ["mdx", "<Note draft>No.</Note>"],
  ["hugo", "{{< subscribers_only >}}No.{{< /subscribers_only >}}"],
  ["hugo", "{{< paywall >}}\nNo.\n{{< /paywall >}}"],
  ["plain", "{{/* No. */}}{{!-- No. --}}<%# No. %>{>> No. <<}"],
])("leaves out, under %s, %s", (generator, passage) => expectText(generator, `A\n\n${passage}\n\nB`, "A\n\nB"));

it.each([
  ["mdx", "<Paywall />"],
  ["hugo", "{{< paywall >}}"],
  ["jekyll", "<!--members-only-->"],
])("ends a post, under %s, at %s", async (generator, mark) => {
  const { text } = await read(generator, `\`${mark}\`\n\n${mark}\n\nPaid.`);
  expect(text).toMatch(/`\n\n\(The rest of this post is for members.\)$/);
});
