// The browser runs this too, when it finds the server at another address than the server guessed.
import { type Html, html } from "../../base/html.js";

export type KeyRule = "none" | "optional" | "required";

export interface SetUp {
  siteName: string;
  /** The MCP endpoint. */
  url: string;
  key: KeyRule;
  hasResearch: boolean;
}

/** A client's settings for this server. */
interface Connection {
  url: string;
  headers?: { Authorization: string };
}

const ASSISTANTS = { Claude: claude, "Claude Code": claudeCode, ChatGPT: chatGpt, Cursor: cursor, "VS Code": vsCode };

export function renderAddress({ url }: SetUp): Html {
  return copyable(url, "the address");
}

export function renderSetUp(setUp: SetUp): Html {
  const panels = Object.entries(ASSISTANTS).map(([label, render]) => [label, render(setUp)]);
  return renderTabs("assistant", Object.fromEntries(panels));
}

/** A tab for each assistant. The tabs are radio buttons, which work by keyboard and without a script. */
export function renderTabs(name: string, panels: Record<string, Html>): Html {
  const tabs = Object.entries(panels).map(
    ([label, panel], i) => html`<label><input type="radio" name="${name}"${i === 0 && " checked"}>${label}</label>
<div class="panel">${panel}</div>`,
  );
  return html`<fieldset class="tabs" aria-label="Your assistant">${tabs}</fieldset>`;
}

function claude(setUp: SetUp): Html {
  const values = { modal: "add-custom-connector", connectorName: setUp.siteName, connectorUrl: setUp.url };
  return html`<a class="button" href="https://claude.ai/customize/connectors?${query(values)}">Add to Claude</a>
<p>Or in Claude, open <b>Customize → Connectors</b>, add a custom connector, and paste the address above.</p>
${hostedNotes(setUp)}`;
}

function claudeCode(setUp: SetUp): Html {
  const command = ({ url, headers }: Connection): string =>
    `claude mcp add --transport http ${shortName(setUp.siteName)} ${shellWord(url)}` +
    (headers ? ` --header "Authorization: ${headers.Authorization}"` : "");
  return html`<p>Run this in a terminal:</p>${snippet(setUp, "the command", command)}`;
}

function chatGpt(setUp: SetUp): Html {
  const research = copyable(`${setUp.url}/research`, "the research address");
  return html`<ol><li>Open <a href="https://chatgpt.com/plugins">chatgpt.com/plugins</a>, press <b>+</b> and choose <b>Add custom MCP server</b>.</li>
<li>Paste the address above as the <b>Server URL</b>${setUp.key !== "required" && html`, and choose <b>No authentication</b>`}.</li>
<li>Accept the warning, choose <b>Create as a plugin</b>, and install it.</li></ol>
${setUp.hasResearch && html`<p>For deep research, use this address instead:</p>${research}`}${hostedNotes(setUp)}`;
}

function cursor(setUp: SetUp): Html {
  const name = shortName(setUp.siteName);
  const values = { name, config: btoa(JSON.stringify(connection(setUp))) };
  return html`<a class="button" href="cursor://anysphere.cursor-deeplink/mcp/install?${query(values)}">Add to Cursor</a>
<p>Or put this in <code>~/.cursor/mcp.json</code>:</p>
${snippet(setUp, "Cursor’s settings", (server) => JSON.stringify({ mcpServers: { [name]: server } }, null, 2))}`;
}

function vsCode(setUp: SetUp): Html {
  const name = shortName(setUp.siteName);
  const values = encodeURIComponent(JSON.stringify({ name, type: "http", ...connection(setUp) }));
  const settings = (server: Connection): string =>
    JSON.stringify({ servers: { [name]: { type: "http", ...server } } }, null, 2);
  return html`<a class="button" href="vscode:mcp/install?${values}">Add to VS Code</a>
<p>Or put this in <code>.vscode/mcp.json</code>:</p>${snippet(setUp, "VS Code’s settings", settings)}`;
}

function connection({ url, key }: SetUp, withKey = key === "required"): Connection {
  return withKey ? { url, headers: { Authorization: "Bearer YOUR_KEY" } } : { url };
}

/** The snippet as this server needs it, and the one with a key where that is a choice. */
function snippet(setUp: SetUp, what: string, write: (connection: Connection) => string): Html {
  const notes = {
    none: undefined,
    required: html`<p class="note">Replace YOUR_KEY with your key.</p>`,
    optional: html`<details><summary>If you were given a key</summary>
<p class="note">It raises your rate limit. Put it in place of YOUR_KEY.</p>
${copyable(write(connection(setUp, true)), `${what} with a key`)}</details>`,
  };
  return html`${copyable(write(connection(setUp)), what)}${notes[setUp.key]}`;
}

/** What may stop an assistant that calls from its maker's servers. */
function hostedNotes({ url, key }: SetUp): Html[] {
  const notes = [
    !url.startsWith("https:") &&
      "This assistant needs a public HTTPS address. Until this server has one, use Claude Code, Cursor or VS Code.",
    key === "required" &&
      "Your key goes in an “Authorization: Bearer” header. If the form has no place for one, use another assistant.",
  ];
  return notes.filter(Boolean).map((note) => html`<p class="note">${note}</p>`);
}

/** Text with a button that copies it. The page's script shows the button; without it, one click selects the text. */
export function copyable(text: string, what: string): Html {
  return html`<div class="copy"><code>${text}</code><button type="button" aria-label="Copy ${what}" hidden>Copy</button></div>`;
}

/** A name that every client accepts. Cursor allows it and a tool's name 60 characters together. */
export function shortName(siteName: string): string {
  const plain = siteName.normalize("NFD").replace(/[\p{M}'’]/gu, "");
  return (
    plain
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 30)
      .replace(/-$/, "") ?? "blog"
  );
}

function query(values: Record<string, string>): string {
  return String(new URLSearchParams(values)).replaceAll("+", "%20");
}

export function shellWord(text: string): string {
  return /^[\w:/.%-]+$/.test(text) ? text : `'${text.replaceAll("'", "%27")}'`;
}
