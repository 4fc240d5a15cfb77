import { codeSpan, fence, link } from "@blogmcp/core/markdown";
import { argument, type Widget } from "./widget.js";
import { addressOf, isProse, joinWords, namedWords, positionalWords, rowOf, wordsOf } from "./words.js";

/** Where a widget stands. */
export interface Place {
  /** `undefined` for a widget that has no closing tag. */
  children?: string;
  /** The group of tabs around it, and how many of them came before. */
  tabs?: { widget: Widget; count: number };
}

/** Gives a widget's markdown, or `undefined` if it is not of this kind after all. */
type Render = (widget: Widget, place: Place) => string | undefined;

export const CODE = /^(?:highlight|code|code-?block|pre|syntaxhighlighter|prism|mermaid|goat|plantuml)$/;
export const TEX =
  /^(?:(?:inline|block|display)?-?(?:math|katex|latex|tex)(?:-?(?:inline|block|display))?|mathjax|equation)$/;
export const TABS = /(?:tabs|tab-?(?:pane|group|set)|code-?group)$/;
export const TAB = /(?:^|[-_.]|code)tab(?:-?(?:item|panel))?$|^tabs[._-]?(?:item|content)$|^code-?group-?item$/;
export const NOTICE_KIND =
  /^(?:note|tip|hint|info|important|warn(?:ing)?|caution|danger|error|success|attention|question|example|bug|failure|abstract|tldr)$/;
const NOTICE = new RegExp(`${NOTICE_KIND.source}|^(?:notice|alert|admonition|callout|aside)$`);
const PLAYERS: [name: RegExp, label: string, address: string][] = [
  [/youtube|^yt$/, "YouTube video", "https://www.youtube.com/watch?v="],
  [/vimeo/, "Vimeo video", "https://vimeo.com/"],
  [/bilibili/, "Bilibili video", "https://www.bilibili.com/video/"],
  [/asciinema/, "Terminal recording", "https://asciinema.org/a/"],
  [/instagram/, "Post on Instagram", "https://www.instagram.com/p/"],
  [/tweet|twitter|^x(?:_simple)?$/, "Post on X", "https://x.com/i/status/"],
  [/^gist$/, "Gist", "https://gist.github.com/"],
  [/^github$/, "GitHub repository", "https://github.com/"],
];

export function notice(kind: string, title?: string): string {
  return `**${kind.charAt(0).toUpperCase()}${kind.slice(1).toLowerCase()}:**${title ? ` ${title}` : ""}`;
}

/** Puts words before a widget's children: as a paragraph of their own, if the children begin on a new line. */
function before(words: string, children = ""): string {
  if (!words || !children.trim()) return words + children;
  const margin = /^[ \t]*\n([ \t]*>[ >]*)?/.exec(children);
  if (!margin) return `${words} ${children.trimStart()}`;
  return /^[ \t]*\n[ \t>]*\n/.test(children) ? words + children : `${words}\n${margin[1] ?? ""}${children}`;
}

const renderCode: Render = (widget, { children = argument(widget, "code", "chart", "children", "value") }) => {
  if (children === undefined) return undefined;
  const { name, positional } = widget;
  const tagged = positional.find((value) => value.startsWith("lang:"))?.slice(5);
  const [first = ""] = positional;
  const isLanguage = name === "highlight" || (positional.length === 1 && /^[a-z+#]{1,12}$/.test(first));
  const own = /^(?:mermaid|goat|plantuml)$/.test(name) ? name : isLanguage ? first : "";
  const language = argument(widget, "lang", "language", "codelang") ?? tagged ?? own;
  if (!children.includes("\n") && own !== name && (name === "highlight" || !language)) return codeSpan(children);
  const words = isLanguage ? [] : positionalWords(widget).filter((value) => !/^\w+:\S/.test(value));
  const title = argument(widget, "title", "filename", "file", "caption") ?? words.join(" ");
  // A theme's wrapper around a fence needs no second one.
  if (name !== "highlight" && /^\s*(?:```+[^`\n]*\n|~~~)/.test(children)) return before(title, children);
  // The closing tag's indent is that of the list item or component around the code.
  const margin = /\n([ \t]+)$/.exec(children)?.[1] ?? "";
  const isIndented = children.split("\n").every((line) => !line.trim() || line.startsWith(margin));
  const block = fence(
    isIndented ? children.replaceAll(`\n${margin}`, "\n") : children,
    language.replace(/[^\w+#.-]/g, ""),
  );
  return `${title}\n${block}\n`.replaceAll("\n", `\n${margin}`);
};

const renderTex: Render = (widget, { children }) => {
  const isDisplay = (word: string): boolean => /display|block|equation/.test(word);
  const given = argument(widget, "math", "tex", "formula", "expr", "expression", "children");
  const tex = (
    children ??
    given ??
    widget.positional.find((value) => !/^(?:display|block|inline)$/.test(value))
  )?.trim();
  if (!tex || /^(?:\$|\\[([])/.test(tex)) return tex ?? "";
  const switches = [...widget.named].flatMap(([key, value]) => (value === "false" ? [] : key));
  const isBlock = [widget.name, ...switches, ...(children ? widget.positional : [])].some(isDisplay);
  return isBlock || children?.includes("\n") ? `$$\n${tex}\n$$` : `$${tex}$`;
};

const renderTab: Render = (widget, place) => {
  const { widget: group, count = 0 } = place.tabs ?? {};
  const value = argument(widget, "value");
  const listed = value ? group?.items?.find((item) => argument(item, "value") === value) : group?.items?.[count];
  // Some plugins repeat the group's name before the label.
  const words = widget.positional.filter((word, i, all) => i > 0 || all.length === 1 || word !== group?.positional[0]);
  const language = argument(widget, "lang", "language", "codelang");
  const label =
    argument(widget, "label", "title", "header", "name", "tabname", "heading", "tab") ??
    (listed && (argument(listed, "label", "title") ?? listed.positional[0])) ??
    (words.join(" ") || value || language);
  const isCode = language && ![widget, group].some((holder) => holder?.named.get("text") === "true");
  const code = isCode && renderCode({ name: "code", named: new Map([["lang", language]]), positional: [] }, place);
  const children = code || (place.children ?? "");
  return `${before(label ? `**${label}**` : "", children)}${children.includes("\n") ? "" : "\n\n"}`;
};

const renderNotice: Render = (widget, { children }) => {
  const words = positionalWords(widget);
  const given = [argument(widget, "type", "kind", "variant", "style", "color", "level"), words[0]];
  const kind = given.find((word) => NOTICE_KIND.test(word?.toLowerCase() ?? "")) ?? argument(widget, "type");
  const title = joinWords([words.slice(kind && kind === words[0] ? 1 : 0).join(" "), ...namedWords(widget)]);
  return before(notice(kind ?? widget.name, title), children);
};

const renderPlayer: Render = (widget, { children }) => {
  const { name, named, positional } = widget;
  const [, label = "", site = ""] = PLAYERS.find(([pattern]) => pattern.test(name)) ?? [];
  const [, namedId] = [...named].find(([key]) => /(?:id|^repo|^v|link)$/.test(key)) ?? [];
  const number = label === "Post on X" ? positional.find((value) => /^\d+$/.test(value)) : undefined;
  const user = name === "github" ? named.get("user") : undefined;
  const id = namedId ?? user ?? addressOf(widget) ?? number ?? positional.slice(0, name === "gist" ? 2 : 1).join("/");
  if (!id) return undefined;
  const start = /^\d+$/.test(named.get("start") ?? "") && site.endsWith("=") ? `&t=${named.get("start")}` : "";
  return before(
    link(joinWords(namedWords(widget)) || label, /^(?:http|\/)/.test(id) ? id : site + id + start),
    children,
  );
};

const renderImage: Render = (widget, { children }) => {
  const file =
    argument(widget, "src") ?? addressOf(widget) ?? widget.positional.find((value) => /\.\w{3,4}$/.test(value));
  const after = widget.positional.slice(widget.positional.indexOf(file ?? "") + 1);
  const alt = argument(widget, "alt") ?? positionalWords({ ...widget, positional: after }).join(" ");
  const words = [file ? `!${link(alt, file)}` : alt, joinWords(namedWords(widget, "alt"))].filter(Boolean).join(" ");
  return words && !widget.items?.length ? before(words, children) : undefined;
};

const renderSidenote: Render = (widget, { children }) => {
  const words = children?.trim() ?? namedWords(widget).at(-1) ?? widget.positional.at(-1);
  const subject = children && (widget.positional.find(isProse) ?? namedWords(widget)[0]);
  return words && `${subject ?? ""} (${words})`;
};

const renderRuby: Render = (widget, { children }) => {
  const { positional, named } = widget;
  const parts = positional.join(" ").includes("|") ? positional.join(" ").split("|") : positional;
  const [base, reading] = [children ?? [], parts, [...named.values()]].flat();
  return base && reading ? `${base.trim()}(${reading.trim()})` : undefined;
};

const renderQuote: Render = (widget, { children }) => {
  const source = wordsOf(widget, true);
  return children && source
    ? children.replace(/(?<!\s)\s*$/, (space) => `${/(?:```|~~~)\s*$/.test(children) ? "\n" : " "}— ${source}${space}`)
    : undefined;
};

const KINDS: [name: RegExp, render: Render][] = [
  [CODE, renderCode],
  [TEX, renderTex],
  [TABS, (_, { children }) => children],
  [TAB, renderTab],
  [NOTICE, renderNotice],
  [new RegExp(PLAYERS.map(([name]) => name.source).join("|")), renderPlayer],
  [/(?:side|margin|foot)[-_]?note$|^fn$/, renderSidenote],
  [/^(?:ruby|furigana)$/, renderRuby],
  [/quote$|^epigraph$/, renderQuote],
  [/(?<!con)fig|im(?:a?ge?)|picture|photo/, renderImage],
  [
    /^(?:link|anchor)$/,
    ({ named }, { children }) => (named.size === 1 && named.has("id") ? (children ?? "") : undefined),
  ],
  // What these show is no part of the post.
  [
    /^toc|toc$|table-?of-?contents|newsletter|^(?:comments?|disqus|giscus|br|hr|more)$/,
    (_, { children }) => (children ? undefined : ""),
  ],
];

/** The markdown of a widget whose name tells what it shows. */
export const renderKnown: Render = (widget, place) =>
  KINDS.find(([name]) => name.test(widget.name))?.[1](widget, place);

/** Any other widget leaves its words, its address and its children. */
export function renderUnknown(widget: Widget, children?: string): string {
  const address = addressOf(widget);
  const label = children?.trim();
  if (address && label && !/\n|\]\(/.test(label))
    return joinWords([...namedWords(widget), `[${label}]${link("", address).slice(2)}`]);
  const rows = (widget.items ?? []).map(rowOf).filter(Boolean);
  const words = wordsOf(widget, children !== undefined);
  return before(words, children) + (rows.length > 0 ? `\n\n- ${rows.join("\n- ")}\n\n` : "");
}
