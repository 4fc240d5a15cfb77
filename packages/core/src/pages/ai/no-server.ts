import { type Html, html } from "../../base/html.js";
import { copyable, renderTabs, shellWord, shortName } from "./set-up.js";

export interface NoServer {
  siteName: string;
  /** The site's base URL. */
  base: string;
  /** `npx` can fetch this package, and the site has an index for it to read. */
  canRunLocally: boolean;
}

/** The ways to read a site that has only static files. */
export function renderNoServer({ siteName, base, canRunLocally }: NoServer): Html {
  const prompt = `Read ${base}/llms.txt and open the posts in it that you need, to answer my questions about ${siteName}. Link to what you use.`;
  const anyAssistant = html`<p>Paste this into an assistant that can open links. The file that it names lists every post.</p>
${copyable(prompt, "the prompt")}`;
  if (!canRunLocally) return anyAssistant;

  const name = shortName(siteName);
  const args = (site: string): string[] => ["-y", "blogmcp", "serve", site, "--stdio"];
  const server = { command: "npx", args: args(base) };
  const settings = (app: string, where: Html, value: object): Html =>
    html`<p>Put this in ${where}:</p>${copyable(JSON.stringify(value, null, 2), `${app}’s settings`)}`;
  const local = {
    "Claude Code": html`<p>Run this in a terminal:</p>
${copyable(`claude mcp add ${name} -- npx ${args(shellWord(base)).join(" ")}`, "the command")}`,
    "Claude Desktop": settings("Claude", html`<code>claude_desktop_config.json</code>`, {
      mcpServers: { [name]: server },
    }),
    Cursor: settings("Cursor", html`<code>~/.cursor/mcp.json</code>`, { mcpServers: { [name]: server } }),
    "VS Code": settings("VS Code", html`<code>.vscode/mcp.json</code>`, { servers: { [name]: server } }),
  };
  return html`${anyAssistant}<h3>On your own computer</h3>
<p>These assistants can also search the blog, through MCP, the open standard by which assistants use outside tools. They need Node.js 20 or later.</p>
${renderTabs("local-assistant", local)}`;
}
