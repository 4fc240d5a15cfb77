import type { Plugin } from "../http/plugin.js";
import style from "./browser/widget.css?raw";
import script from "./browser/widget.ts?raw";
import { definePart, isRead } from "./part.js";
import { reply, textContent } from "./reply.js";

/** What the widget may offer. A reader's browser has no key, so what needs one is left out. */
export interface WidgetSetting {
  /** The MCP endpoint, which may be relative to the folder above the script's. */
  endpoint?: string;
  hasPage: boolean;
  hasTwins: boolean;
  /** What answers a browser's agent. */
  toolsBy?: "index" | "endpoint";
}

/** `/ai/widget.js`, which defines `<blogmcp-ask>`. It holds no content, so it needs no key and is not limited or counted. */
export function widget(): Plugin {
  return definePart("widget", ({ parts, requireAuth }) => [
    {
      free: true,
      matches: (path, request) => path === "/ai/widget.js" && isRead(request),
      respond: ({ request }) =>
        reply(
          { requireAuth: false },
          request,
          textContent(
            "text/javascript",
            renderWidget({
              endpoint: "mcp",
              hasPage: parts.has("ai") && !requireAuth,
              hasTwins: parts.has("twins") && !requireAuth,
              toolsBy: requireAuth ? undefined : "endpoint",
            }),
          ),
        ),
    },
  ]);
}

export function renderWidget(setting: WidgetSetting): string {
  return `{const STYLE=${JSON.stringify(style)},SETTING=${JSON.stringify(setting)};${script}}\n`;
}
