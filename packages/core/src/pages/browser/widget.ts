// Defines <blogmcp-ask>. It builds no HTML from text, and makes no request unless a browser's agent calls a tool.
import type { WidgetSetting } from "../widget.js";
import { offerTools } from "./agent-tools.js";
import { copy } from "./clipboard.js";
import { keepReadable, onThemeChange } from "./contrast.js";
import { askPrompt, type Subject, studyPrompt, twinOf } from "./prompts.js";
import { callIndex, callServer } from "./tool-calls.js";

// Both are set in front of this script when it is served.
declare const STYLE: string;
declare const SETTING: WidgetSetting;

const ASSISTANTS = { Claude: "https://claude.ai/new?q=", ChatGPT: "https://chatgpt.com/?q=" };

// A module has no `currentScript`, and a plain script cannot mention `import.meta`. One that is imported has no tag either.
const tag = (document.currentScript ??
  document.querySelector('script[src*="ai/widget.js"]')) as HTMLScriptElement | null;
const scriptUrl = tag?.src || new Error().stack?.match(/https?:\S+?\/ai\/widget\.js/)?.[0];
const base = scriptUrl ? new URL("..", scriptUrl) : new URL("/", location.href);
const endpoint = SETTING.endpoint && new URL(SETTING.endpoint, base).href;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** The prompt is written at the moment of use, since a single-page site changes its address under the element. */
function row(title: string, write: () => string): HTMLElement {
  const links = Object.entries(ASSISTANTS).map(([name, address]) => {
    const link = element("a", { target: "_blank", rel: "noreferrer" }, name);
    link.onfocus =
      link.onpointerdown =
      link.onclick =
        () => link.setAttribute("href", address + encodeURIComponent(write()));
    link.href = address + encodeURIComponent(write());
    return link;
  });
  const button = element("button", { type: "button", ariaLive: "polite" }, "Copy prompt");
  button.onclick = async () => (await copy(button, write())) || prompt("Copy this prompt:", write());
  return element(
    "div",
    { role: "group", ariaLabel: title },
    element("b", {}, title),
    element("span", {}, ...links, button),
  );
}

class Ask extends HTMLElement {
  static observedAttributes = ["series", "url"];
  #root = this.attachShadow({ mode: "open" });
  #box = element("section", { part: "box" } as object);
  #stopWatching?: () => void;

  connectedCallback(): void {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];

    const series = this.getAttribute("series")?.trim();
    const box = this.#box;
    box.replaceChildren(row("Ask your assistant about this post", () => askPrompt(this.#subject())));
    if (series) box.append(row("Study this series", () => studyPrompt(series, this.#subject())));
    const connect = element("a", { href: `${base}ai` }, "Connect your assistant to the whole blog");
    if (SETTING.hasPage) box.append(element("p", {}, connect));
    this.#root.replaceChildren(box);
    keepReadable(box, this);
    this.#stopWatching?.();
    this.#stopWatching = onThemeChange(() => keepReadable(box, this));
  }

  disconnectedCallback(): void {
    this.#stopWatching?.();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.connectedCallback();
  }

  /** The page's query is left out: it may hold a reader's token. */
  #subject(): Subject {
    const linked = (selector: string): string | undefined =>
      document.querySelector<HTMLLinkElement>(`link${selector}`)?.href;
    const given = this.getAttribute("url");
    const url = element("a", { href: given || linked("[rel=canonical]") || location.origin + location.pathname }).href;
    const advertised = given ? undefined : linked('[rel=alternate][type="text/markdown"]');
    const twin = advertised ?? (SETTING.hasTwins && URL.canParse(url) ? twinOf(new URL(url), base) : undefined);
    return { url, twin, endpoint };
  }
}

if (!customElements.get("blogmcp-ask")) {
  customElements.define("blogmcp-ask", Ask);
  if (SETTING.toolsBy === "index") offerTools(callIndex(base.href));
  else if (SETTING.toolsBy && endpoint) offerTools(callServer(endpoint));
}
