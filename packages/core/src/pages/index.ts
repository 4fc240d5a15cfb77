import { definePlugin, type Plugin } from "../http/plugin.js";
import { aiPage } from "./ai/route.js";
import { llmsTxt } from "./llms.js";
import { research } from "./research.js";
import { serverCard } from "./server-card.js";
import { markdownTwins } from "./twins.js";
import { widget } from "./widget.js";

export { type StaticOptions, staticFiles } from "./static-files.js";
export { aiPage, llmsTxt, markdownTwins, research, serverCard, widget };

/** Every part at once. */
export function pages(): Plugin {
  // The twins come last, since they may claim any path.
  const parts = [aiPage(), widget(), llmsTxt(), research(), serverCard(), markdownTwins()];
  return definePlugin("pages", (context) => ({ routes: parts.flatMap((part) => part(context).routes ?? []) }));
}
