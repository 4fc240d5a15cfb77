import { expect, it } from "vitest";
import { lowered } from "../../test/sites.js";
import { GENERATORS } from "../index.js";

const BASE = "https://e.example";

it.each([
  ["hugo", '{{< figure src="a.png" alt="A cat" >}}', "![A cat](a.png)"],
  ["hugo", "{{< highlight go >}}\nx := 1\n{{< /highlight >}}", "```go\nx := 1\n```"],
  ["hugo", "{{< youtube abc >}}", "[YouTube video](https://www.youtube.com/watch?v=abc)"],
  ["hugo", "`{{</* x */>}}`", "`{{< x >}}`"],
  ["hugo", '[a]({{< ref "shown.md#top" >}}) [b]({{< relref "secret" >}})', `[a](${BASE}/posts/shown/#top) b`],
  ["zola", '{% note(title="Mind") %}the gap{% end %}', "**Note:** Mind the gap"],
  ["zola", "[a](@/shown.md) [b](@/secret.md)", `[a](${BASE}/shown/) b`],
  [
    "jekyll",
    "[a]({{ site.url }}{{ site.baseurl }}{% post_url 2024-03-10-shown %})",
    `[a](${BASE}/2024/03/10/shown.html)`,
  ],
  ["jekyll", "[b]({% link _posts/2024-03-10-secret.md %})", "b"],
  ["jekyll", '![a]({{ "/a.png" | relative_url }})', `![a](${BASE}/a.png)`],
  ["jekyll", "{% if page.nope %}a{% elsif page.slug %}b{% else %}c{% endif %}", "b"],
  ["jekyll", "{% if false %}a{% else %}b{% endif %}", "b"],
  ["jekyll", "{% for p in site.posts %}{{ p.title }}{% endfor %}a", "a"],
  ["jekyll", "{% capture c %}Mind{% endcapture %}{% include note.html content=c %}", "**Note:** Mind"],
  [
    "jekyll",
    "```\n{% raw %}{{ a }}{% endraw %}{% comment %}b{% endcomment %}{% if false %}c{% endif %}\n```",
    "```\n{{ a }}\n```",
  ],
  ["jekyll", "{% highlight ruby %}\nputs 1\n{% endhighlight %}", "```ruby\nputs 1\n```"],
  ["jekyll", "> a\n{: .tip }", "> **Tip:** a"],
  ["hexo", "{% post_link shown %} {% post_link secret %}", `[Shown](${BASE}/2024/03/10/shown/)`],
  ["hexo", "{% asset_img a.png A cat %}", `![A cat](${BASE}/2024/03/10/a/a.png)`],
  ["hexo", "{% link Two words https://other.example %}", "[Two words](https://other.example)"],
  ["hexo", "{% codeblock lang:js %}\nx()\n{% endcodeblock %}", "```js\nx()\n```"],
  ["eleventy", "{{ title }}{% # note %}", "A title"],
  ["docusaurus", 'import X from "x";\nexport const y = {\n  z: 1,\n};\n\n<X a={{ b: 1 }}>\n    Child\n</X>', "Child"],
  ["docusaurus", ":::tip[Mind]\nthe gap\n:::", "**Tip:** Mind\n\nthe gap"],
  ["docusaurus", "[a](./shown.md) [b](secret.md)", `[a](${BASE}/blog/shown) b`],
  ["quartz", "[[shown#A Part|a]] ![[secret]] [[secret|b]]", `[a](${BASE}/shown#a-part)  b`],
  ["quartz", "> [!warning]- Mind", "> **Warning:** Mind"],
  ["plain", "{{ a }} [[b]] <C> {#d}", "{{ a }} [[b]] <C> {#d}"],
])("%s: lowers %j", async (generator, body, expected) => {
  expect(await lowered(generator, body)).toBe(expected);
});

it.each(GENERATORS)("%s: leaves code as it is", async (generator) => {
  const sample = 'import a from "b"; <!-- c --> <Name> {/* d */} %% e %% {# f #} [[shown]] [g](shown.md) {{ h }}';
  const body = `Use \`${sample}\`.\n\n~~~\n${sample}\n<!-- i -->\n:::tip\n~~~`;
  expect(await lowered(generator, body)).toBe(body);
});
