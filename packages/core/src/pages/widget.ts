import type { Plugin } from "../http/plugin.js";
import style from "./browser/widget.css?raw";
import script from "./browser/widget.ts?raw";
import { definePart, isRead } from "./part.js";
import { reply, textContent } from "./reply.js";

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
          textContent("text/javascript", renderWidget(parts.has("ai") && !requireAuth)),
        ),
    },
  ]);
}

/** `hasPage` says whether a reader's browser can open `/ai`. */
export function renderWidget(hasPage: boolean): string {
  return `{const STYLE=${JSON.stringify(style)},HAS_PAGE=${hasPage};${script}}\n`;
}
