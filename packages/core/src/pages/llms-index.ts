import type { Item } from "../catalogue/item.js";
import { allItems } from "../catalogue/tables.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import type { Setting } from "./part.js";
import { twinUrl } from "./twin-names.js";

export async function renderIndex(index: BlogIndex, { base, endpoint, parts }: Setting): Promise<string> {
  const [all, { series }] = await Promise.all([allItems(index), index.table("groups")]);
  const line = (item: Item): string => {
    const note = [item.date?.slice(0, 10), item.description && asText(item.description)].filter(Boolean).join(". ");
    return `- ${link(item.title, parts.has("twins") ? twinUrl(base, item) : item.url)}${note && `: ${note}`}`;
  };
  const section = (title: string, items: Item[]): string[] =>
    items.length > 0 ? [`## ${title}`, items.map(line).join("\n")] : [];
  const setUp = parts.has("ai") ? ` (${link("how to connect", `${base}/ai`)})` : "";
  const alone = (items: Item[]): Item[] => items.filter((item) => !item.place);

  return `${[
    renderTitle(index).trimEnd(),
    `To search this site and read single sections, use ${link("its MCP server", endpoint)}${setUp}. ` +
      `All of its text is in ${link("llms-full.txt", `${base}/llms-full.txt`)}.`,
    ...section("Pages", alone(all.slice(index.posts))),
    ...series.flatMap(({ title, members }) =>
      section(
        `Series: ${asText(title)}`,
        members.map((number) => all[number] as Item),
      ),
    ),
    ...section("Posts", alone(all.slice(0, index.posts))),
  ].join("\n\n")}\n`;
}

export function renderTitle({ site }: BlogIndex): string {
  return `# ${asText(site.name)}${site.description ? `\n\n> ${asText(site.description)}` : ""}\n`;
}

/** Escapes what markdown would read as mark-up, and leaves `snake_case` and `R&D` readable. */
function asText(text: string): string {
  return text.replace(/[\\[\]<`*~]|\b_+|_+\b|&(?=#?\w+;)|^[#>+-]|(?<= )#+$/g, (mark) => mark.replace(/./g, "\\$&"));
}

function link(text: string, url: string): string {
  // Few readers of llms.txt know markdown's backslashes in an address, and all know percent signs.
  const destination = url.replace(/[()\\`]|&(?=#?\w+;)/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `[${asText(text)}](${destination})`;
}
