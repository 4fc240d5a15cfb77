import { link } from "@blogmcp/core/markdown";
import { argument, type Widget } from "./widget.js";

const WORDS =
  /^(?:(?:sub)?title|label|summary|caption|head(?:er|ing|line)|name|term|abbr|question|answer|q|a|desc(?:ription)?|content|text|body|message|quote|author|cite|by|attr|attribution|credit|tooltip|tip|note|definition)$/;
const SETTING =
  /^(?:class(?:name)?|style|.*colou?r|bg|background|icon|type|kind|variant|theme|size|sizes|(?:max|min)?-?(?:width|height)|align|position|layout|loading|target|rel|lang(?:uage)?|mode|format|allow|sandbox|(?:.*[-_]|group)?id|ref|slot|exclude|viewbox|srcset|margin|padding|(?:on|data-|aria-|client:).*)$/;
/** Arguments that a page uses without showing them. */
const SECRET = /pass(?:word|phrase|code)|secret|token|api.?key|private|internal|hidden|draft|todo|comment/;
const ADDRESSES = ["src", "url", "href", "link", "to", "path", "image_path", "image", "img", "file", "mp4"];

const isAddress = (value: string): boolean =>
  /^(?:https?:\/\/|\.{0,2}\/)\S+$|^\S+\.(?:png|jpe?g|gif|svg|webp|avif|mp[34]|webm|mov|og[gv]|wav|m4a|pdf)$/i.test(
    value,
  );
const isSwitch = (value: string): boolean => /^(?:true|false|[\d.]+(?:px|%|r?em)?|)$/.test(value);
export const isProse = (value: string): boolean => /\p{L}.*\s.*\S|[^\0-\x7f]/su.test(value.slice(0, 200));

export const addressOf = (widget: Widget): string | undefined =>
  argument(widget, ...ADDRESSES) ?? widget.positional.find(isAddress);

export const positionalWords = ({ positional }: Widget): string[] =>
  positional.filter((value) => !isSwitch(value) && !isAddress(value));

/** Whether an argument's name says that it is not shown. */
export const isSetting = (key: string): boolean => SETTING.test(key) || SECRET.test(key);

function namedValues({ named }: Widget): [key: string, value: string][] {
  return [...named].filter(([key, value]) => value && !isSetting(key) && !ADDRESSES.includes(key) && !isAddress(value));
}

/** The named arguments that a reader is likely to see, going by their names or by their being prose. */
export const namedWords = (widget: Widget, ...except: string[]): string[] =>
  namedValues(widget)
    .filter(([key, value]) => !except.includes(key) && (WORDS.test(key) || isProse(value)))
    .map(([, value]) => value);

export const joinWords = (words: string[]): string => [...new Set(words.filter(Boolean))].join(" — ");

/** The words in the arguments of a widget that is not known, with the first as a link if it has an address. */
export function wordsOf(widget: Widget, hasChildren: boolean): string {
  const words = [positionalWords(widget).join(" "), ...namedWords(widget)].filter(Boolean);
  const address = addressOf(widget);
  if (address) words[0] = link(words[0] ?? address, address);
  // All that it shows, it must take from its arguments, whatever their names.
  if (words.length === 0 && !hasChildren && !widget.items?.length) {
    const values = [...widget.positional, ...namedValues(widget).map(([, value]) => value)];
    return values.filter((value) => value !== "true" && value !== "false").join(" ");
  }
  return joinWords(words);
}

/** Whether the arguments of a widget without children seem to hold all that it shows, as a card's or a player's do. */
export const isSelfContained = (widget: Widget): boolean =>
  addressOf(widget) !== undefined || namedWords(widget).length > 1 || Boolean(widget.items?.length);

/** One row of a component's data, such as `Kale — price: 3`. */
export function rowOf(item: Widget): string {
  const facts = namedValues(item).map(([key, value]) => (WORDS.test(key) ? value : `${key}: ${value}`));
  const words = [item.positional.join(", "), ...facts].filter(Boolean);
  const address = addressOf(item);
  if (address) words[0] = link(words[0] ?? address, address);
  return joinWords(words).replace(/\s*\n\s*/g, " ");
}
