import { readerMessage } from "../base/errors.js";
import { digest } from "../base/hash.js";
import { VERSION } from "../base/version.js";
import { type Catalogue, perCatalogue } from "../content/catalogue.js";
import type { Item } from "../content/item.js";
import type { Library } from "../content/library.js";
import type { Plugin } from "../http/plugin.js";
import { patiently } from "../tools/tool.js";
import { ownAddress } from "./address.js";
import { definePart, readRoute, type Setting } from "./part.js";
import { type Content, reply, textContent } from "./reply.js";
import { twinUrl } from "./twin-names.js";
import { readTwin } from "./twins.js";

/** How many bodies are read at a time. */
const BATCH = 8;
const RECHECK_MS = 1000;
/** Goes before each entry in llms-full.txt. */
export const DIVIDER = "\n---\n\n";

/** `/llms.txt`, an index of every entry, and `/llms-full.txt`, the text of them all. */
export function llmsTxt(): Plugin {
  return definePart("llms", (context) => {
    const { library, parts } = context;
    const indexOf = perCatalogue((): { base?: string; content?: Content } => ({}));
    return [
      readRoute(["/llms.txt"], async ({ request }) => {
        const catalogue = await patiently(library.catalogue);
        const base = ownAddress(context, catalogue.site, request).linkBase;
        const index = indexOf(catalogue);
        if (!index.content || index.base !== base) {
          index.base = base;
          index.content = textContent("text/plain", renderIndex(catalogue, { base, endpoint: `${base}/mcp`, parts }));
        }
        return reply(context, request, index.content);
      }),
      readRoute(["/llms-full.txt"], async ({ request }) => {
        const catalogue = await patiently(library.catalogue);
        const body = (): ReadableStream<Uint8Array> => toStream(fullText(library, catalogue), library);
        return reply(context, request, { type: "text/plain", body, version: fullVersion(catalogue) });
      }),
    ];
  });
}

export function renderIndex(catalogue: Catalogue, { base, endpoint, parts }: Setting): string {
  const line = (item: Item): string => {
    const note = [item.date?.slice(0, 10), item.description && asText(item.description)].filter(Boolean).join(". ");
    return `- ${link(item.title, parts.has("twins") ? twinUrl(base, item) : item.url)}${note && `: ${note}`}`;
  };
  const section = (title: string, items: Item[]): string[] =>
    items.length > 0 ? [`## ${title}`, items.map(line).join("\n")] : [];
  const setUp = parts.has("ai") ? ` (${link("how to connect", `${base}/ai`)})` : "";
  const alone = (items: Item[]): Item[] => items.filter((item) => !item.place);

  return `${[
    renderTitle(catalogue).trimEnd(),
    `To search this site and read single sections, use ${link("its MCP server", endpoint)}${setUp}. ` +
      `All of its text is in ${link("llms-full.txt", `${base}/llms-full.txt`)}.`,
    ...section("Pages", alone(catalogue.pages)),
    ...catalogue.series.flatMap(({ title, posts }) => section(`Series: ${asText(title)}`, posts)),
    ...section("Posts", alone(catalogue.posts)),
  ].join("\n\n")}\n`;
}

async function* fullText(library: Library, catalogue: Catalogue): AsyncGenerator<string> {
  let current = catalogue;
  let checkedAt = Date.now();
  yield renderTitle(catalogue);
  for (let start = 0; start < catalogue.items.length; start += BATCH) {
    // A download can be slow, and must not go on to an entry that has been withdrawn since it began.
    if (Date.now() - checkedAt > RECHECK_MS) {
      current = await patiently(library.catalogue);
      checkedAt = Date.now();
    }
    const items = catalogue.items.slice(start, start + BATCH).flatMap(({ slug }) => current.bySlug.get(slug) ?? []);
    const texts = await Promise.all(items.map((item) => readTwin(library, current, item)));
    yield texts.map((text) => (text ? DIVIDER + text : "")).join("");
  }
}

/** Without revisions, nothing short of reading every body tells that another process's catalogue is the same. */
const fullVersion = perCatalogue((catalogue) =>
  catalogue.items.every(({ revision }) => revision !== undefined)
    ? digest(`${VERSION} ${catalogue.version} ${renderTitle(catalogue)}`)
    : crypto.randomUUID(),
);

/** A failure breaks the connection, so that part of the text is never taken for all of it. */
function toStream(texts: AsyncGenerator<string>, library: Library): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await texts.next().catch((error) => {
        throw new Error(readerMessage(error, library.owner));
      });
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
    },
  });
}

export function renderTitle({ site }: Catalogue): string {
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
