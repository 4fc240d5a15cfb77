import type { Element } from "domhandler";
import { css, find, remove, textOf } from "./dom.js";
import { escapeText } from "./markdown.js";

const BOX = css("div, aside, details, blockquote, section, p");
const CALLOUT = css(
  ".admonition, .admonitionblock, .theme-admonition, .callout, .custom-block, .markdown-alert, .starlight-aside, .kg-callout-card",
);
/** These may as well be a theme's name for a whole post, which its headings give away. */
const PERHAPS_CALLOUT =
  /(?:^|\s)(?:alert|notices?|(?:book-)?hint|note|tip|warning|caution|important|danger|(?:notice-|prompt)-\w+)(?!\S)/;
const PART_TITLE = css("h1, h2, h3");
const KIND =
  /(?:^|[\s_-])(note|tip|hint|info|important|warning|warn|caution|attention|danger|error|bug|example|question|success)(?![a-z])/gi;
const TITLE_CLASS = /title|heading|header|emoji/i;

export const isCallout = (element: Element): boolean =>
  BOX.matches(element) &&
  (CALLOUT.matches(element) || (PERHAPS_CALLOUT.test(element.attribs.class ?? "") && !PART_TITLE.first(element)));

/** Takes the title out of a callout, and gives its label: its kind, which often only a colour shows, and that title. */
export function takeLabel(callout: Element, write: (title: Element) => string): string {
  const { class: classes = "", "data-callout": named = "", "aria-label": spoken = "" } = callout.attribs;
  const text = textOf(callout);
  const found = find(
    callout,
    ({ name, attribs }) => name === "summary" || (name !== "h2" && TITLE_CLASS.test(attribs.class ?? "")),
  );
  const heading = found && text.startsWith(textOf(found)) && textOf(found).length < 200 ? found : undefined;
  if (heading) remove([heading]);
  const title = (heading && write(heading)) || escapeText(spoken);
  // Docusaurus's folds are all blue. In Hexo's `note warning`, the first word only names the box.
  const names = `${named} ${callout.name === "details" ? classes.replace("alert--info", "") : classes}`;
  const kinds = [...names.matchAll(KIND)].map(([, kind = ""]) => kind.toLowerCase());
  const kind = kinds.find((kind) => kind !== "note") ?? kinds[0];
  const isSaid = !kind || (title || text.slice(0, 20)).toLowerCase().includes(kind);
  const label = isSaid ? title : [kind, title].filter(Boolean).join(": ");
  return label.charAt(0).toUpperCase() + label.slice(1);
}
