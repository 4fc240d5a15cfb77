import { unescape as unescapeBytes } from "node:querystring";
import { createBlogMcp, type Inventory } from "@blogmcp/core";
import { blogOptions, printNotice, SOURCE_FLAGS, SOURCE_HELP, UNKNOWN_URL } from "../blog-options.js";
import { defineCommand } from "../command.js";
import { describeCounts, ensureComplete, STRICT_FLAG, takeInventory } from "../inventory.js";
import { printable } from "../terminal.js";

const MAX_COLUMN = 60;

export const command = defineCommand({
  summary: "Show what assistants will see, and why anything is hidden",
  operands: "[source]",
  flags: { json: { help: "Print { published, hidden } as JSON" }, ...STRICT_FLAG, ...SOURCE_FLAGS },
  notes: SOURCE_HELP,

  async run([source = "."], flags) {
    const blog = createBlogMcp({ ...(await blogOptions(source, flags)), fallbackUrl: UNKNOWN_URL });
    const inventory = await takeInventory(blog, source).finally(() => blog.close());
    const { site, published, hidden } = inventory;
    console.log(flags.json ? JSON.stringify({ published, hidden }, null, 2) : report(inventory));
    if (site.url === UNKNOWN_URL) printNotice("The site's address is not known. Set --url.");
    if (flags.strict) ensureComplete(inventory);
  },
});

/** Two columns, of which the first is padded unless one long cell would push the second off the screen. */
function section(heading: string, rows: [string, string][]): string[] {
  const width = rows.reduce((widest, [first]) => Math.max(widest, first.length > MAX_COLUMN ? 0 : first.length), 0);
  const lines = rows.map(([first, second]) => `  ${first.padEnd(width)}  ${second}`);
  return rows.length > 0 ? [`${heading} (${rows.length})`, ...lines, ""] : [];
}

function report(inventory: Inventory): string {
  const { site, published, hidden } = inventory;
  const served = (wanted: string): [string, string][] =>
    published
      .filter(({ kind }) => kind === wanted)
      .map(({ date = "", title, url }) => [wanted === "post" ? `${date.padEnd(10)}  ${title}` : title, decode(url)]);
  const left = (isFault: boolean): [string, string][] =>
    hidden.filter(({ unreadable = false }) => unreadable === isFault).map(({ origin, reason }) => [origin, reason]);
  const lines = [
    ...section("Posts", served("post")),
    ...section("Pages", served("page")),
    ...section("Hidden", left(false)),
    ...section("Could not be read", left(true)),
    `${site.name} (${site.url}): ${describeCounts(inventory)} published, ${hidden.length} hidden.`,
  ];
  return lines.map(printable).join("\n");
}

/** Letters of any script are shown as they are; a space stays escaped, so that the terminal sees one link. */
const decode = (url: string): string => url.replace(/(%[89a-f][\da-f])+/gi, (bytes) => unescapeBytes(bytes));
