import { looseName, pathBelow } from "../base/addresses.js";
import { append } from "../base/collections.js";
import { createPacer } from "../base/pacing.js";
import type { Item } from "../catalogue/item.js";
import { allItems } from "../catalogue/tables.js";
import type { BlogIndex } from "../indexing/blog-index.js";
import type { Setting } from "./part.js";
import { twinUrl } from "./twin-names.js";

export async function renderIndex(index: BlogIndex, setting: Setting): Promise<string> {
  const { base, parts } = setting;
  const [all, { series, folders }] = await Promise.all([allItems(index), index.table("groups")]);
  const line = (item: Item): string => {
    const note = [item.date?.slice(0, 10), item.description && asText(item.description)].filter(Boolean).join(". ");
    return `- ${link(item.title, parts.has("twins") ? twinUrl(base, item) : item.url)}${note && `: ${note}`}`;
  };

  const paths = new Set(folders.map(({ path }) => path));
  function partOfSite({ url, kind }: Item): string {
    const [folder = ""] = looseName(pathBelow(index.site.url, url)).split("/");
    if (paths.has(`/${folder}`)) return folder.replace(/[-_\s]+/g, " ").replace(/./u, (first) => first.toUpperCase());
    return kind === "page" ? "Pages" : "Posts";
  }
  // Pages come first, since they say what the site is, and a reader may cut the file short.
  const sections = new Map<string, Item[]>([["Pages", []]]);
  const addAlone = (items: Item[]): void => {
    for (const item of items) if (!item.place) append(sections, partOfSite(item), item);
  };
  addAlone(all.slice(index.posts));
  const ofSeries = series.map(
    ({ title, members }) => [`Series: ${title}`, members.map((n) => all[n] as Item)] as const,
  );
  const beforeSeries = sections.size;
  addAlone(all.slice(0, index.posts));
  const ordered = [...[...sections].slice(0, beforeSeries), ...ofSeries, ...[...sections].slice(beforeSeries)];

  const pace = createPacer();
  const lists: string[] = [];
  for (const [title, items] of ordered) {
    const lines: string[] = [];
    for (const item of items) if (lines.push(line(item)) % 256 === 1) await pace();
    if (lines.length > 0) lists.push(`## ${asText(title)}`, lines.join("\n"));
  }

  return `${[
    renderTitle(index).trimEnd(),
    `${serverSentence(setting)}All of its text is in ${link("llms-full.txt", `${base}/llms-full.txt`)}.`,
    ...lists,
  ].join("\n\n")}\n`;
}

function serverSentence({ base, endpoint, hasServer, parts }: Setting): string {
  if (hasServer === false) return "This file lists the site's posts and pages. ";
  const setUp = parts.has("ai") ? ` (${link("how to connect", `${base}/ai`)})` : "";
  return `To search this site and read single sections, use ${link("its MCP server", endpoint)}${hasServer ? "" : " if it has one"}${setUp}. `;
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
