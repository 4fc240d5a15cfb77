// The /ai page's script. A live page works without it.
import type { ScriptSetting } from "../ai/page.js";
import { renderAddress, renderSetUp } from "../ai/set-up.js";
import { offerTools } from "./agent-tools.js";
import { copy } from "./clipboard.js";
import { searchLive, startSearchBox } from "./search-box.js";
import { callIndex, callServer, loadSearch, post } from "./tool-calls.js";

const PROBE_MS = 3000;

const { searchBy, guess, mustProbe, ...setting }: ScriptSetting = JSON.parse(document.body.dataset.setting as string);
// Static hosts serve this page as /ai, /ai/ or /ai/index.html, and previews of it on other domains.
const base = location.origin + location.pathname.replace(/ai(\/(index(\.html)?)?|\.html)?$/, "");
const endpoint = new URL(setting.endpoint, base).href;

function announce(text: string): void {
  (document.getElementById("status") as HTMLElement).textContent = text;
}

/** Shows what is meant for a site with a server, or without one, or neither while that is not known. */
function showFor(wanted?: "server" | "no-server"): void {
  for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) part.hidden = part.dataset.for !== wanted;
}

// The server may not believe the Host header, but the browser knows where it found this page.
if (guess && guess.url !== endpoint) {
  const setUp = { ...guess, url: endpoint };
  (document.querySelector(".address") as HTMLElement).innerHTML = renderAddress(setUp).markup;
  (document.getElementById("set-up") as HTMLElement).innerHTML = renderSetUp(setUp).markup;
}

if (mustProbe) {
  showFor();
  const timer = setTimeout(showFor, PROBE_MS, "no-server");
  post(endpoint, { method: "ping" })
    .catch(() => undefined)
    .then((reply) => {
      clearTimeout(timer);
      showFor(reply?.jsonrpc ? "server" : "no-server");
    });
}

for (const button of document.querySelectorAll<HTMLElement>(".copy button")) {
  const code = button.previousElementSibling as HTMLElement;
  button.hidden = false;
  button.onclick = async () => {
    const isCopied = await copy(button, code.textContent);
    if (!isCopied) getSelection()?.selectAllChildren(code);
    announce(isCopied ? "Copied." : "Selected. Now copy it.");
  };
}

if (searchBy) {
  const server = searchBy === "endpoint" ? endpoint : undefined;
  startSearchBox(
    searchBy === "page" ? searchLive : async (query, signal) => (await loadSearch(base)).search(query, server, signal),
    announce,
  );
  offerTools(searchBy === "index" ? callIndex(base) : callServer(endpoint));
}
