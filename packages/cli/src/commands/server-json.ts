import { createBlogMcp, mountOf } from "@blogmcp/core";
import { serverCard } from "@blogmcp/core/pages";
import { blogOptions, SOURCE_FLAGS, SOURCE_HELP, UNKNOWN_URL } from "../blog-options.js";
import { defineCommand } from "../command.js";

const SCHEMA = "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json";
const NAME = /^(?=.{3,200}$)[a-zA-Z\d.-]+\/[\w.-]+$/;
const LOCAL_HOST = /(^|\.)(localhost|local)$|^(127|10|192\.168)(\.\d+)+$|^\[::1\]$/;

interface Card {
  name: string;
  remotes: [{ url: string }];
}

export const command = defineCommand({
  summary: "Print a server.json for the MCP Registry",
  operands: "[source]",
  flags: {
    "public-url": { value: "URL", help: "The server's address, if it is not the site's" },
    "server-name": { value: "NAME", help: "Its name in the registry (default: from the site's domain)" },
    ...SOURCE_FLAGS,
  },
  notes: SOURCE_HELP,

  async run([source = "."], flags) {
    const options = await blogOptions(source, flags);
    const publicUrl = flags["public-url"] ?? options.publicUrl;
    // The owner needs no key to read their own card, but the card must still ask readers for one.
    const key = crypto.randomUUID();
    const blog = createBlogMcp({
      ...options,
      publicUrl,
      apiKeys: key,
      fallbackUrl: UNKNOWN_URL,
      plugins: [serverCard()],
    });
    let card: Card;
    try {
      const { site } = await blog.check();
      if (site.url === UNKNOWN_URL) throw new Error("The site's address is not known. Set --url.");
      const address = new URL(`${mountOf(options).basePath}/mcp/server-card`, site.url);
      const reply = await blog.fetch(new Request(address, { headers: { authorization: `Bearer ${key}` } }));
      card = (await reply.json()) as Card;
    } finally {
      await blog.close();
    }

    const endpoint = new URL(card.remotes[0].url);
    if (endpoint.protocol !== "https:" || LOCAL_HOST.test(endpoint.hostname)) {
      throw new Error(
        `The registry lists only public HTTPS servers, and this one is at ${endpoint}. Set --public-url.`,
      );
    }
    const name = flags["server-name"] ?? card.name;
    if (!NAME.test(name)) throw new Error(`--server-name must look like io.github.you/blog, not "${name}".`);
    console.log(JSON.stringify({ ...card, $schema: SCHEMA, name, version: versionAt(new Date()) }, null, 2));
  },
});

/** The registry takes each version once. The time, as `YYYY.MMDD.HHMM`, is always new and sorts as a semantic version. */
function versionAt(time: Date): string {
  const day = (time.getUTCMonth() + 1) * 100 + time.getUTCDate();
  return `${time.getUTCFullYear()}.${day}.${time.getUTCHours() * 100 + time.getUTCMinutes()}`;
}
