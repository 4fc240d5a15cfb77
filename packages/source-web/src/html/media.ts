import type { Element } from "domhandler";
import { css, elementsIn, parentOf, setChildren } from "./dom.js";
import { escapeLabel, target } from "./markdown.js";

/** Where lazy loaders keep the real address. */
const LAZY =
  /^(?:data|nitro)-(?:(?:lazy|actual|original|orig|full|hi-res|real|cf|rocket|ez|cmplz)-?)?(?:src|lazy|original|echo|lazyload)$/;
const LAZY_SET = ["data-srcset", "data-lazy-srcset"];
const SOURCE = css("source");
const EMOJI = css(".emoji, .emojione, .twemoji, .gemoji, .wp-smiley");

const isReal = (address: string | undefined): address is string =>
  address !== undefined && !/^\s*(data:|about:|blob:|javascript:|#?$)/i.test(address);
/** The last of a `srcset`, which is as a rule the largest. An address may itself hold commas. */
const lastOf = (set: string | undefined): string | undefined =>
  set
    ?.trim()
    .split(/,\s+|(?<=\s[\d.]+[wx]),/)
    .at(-1)
    ?.split(/\s/)[0];

function ownAddress({ attribs }: Element): string | undefined {
  const lazy = Object.entries(attribs).flatMap(([name, value]) => (LAZY.test(name) && /[/.]/.test(value) ? value : []));
  const address = [...lazy, ...LAZY_SET.map((name) => lastOf(attribs[name])), attribs.src, lastOf(attribs.srcset)].find(
    isReal,
  );
  // Next's image service is given the image's own address.
  const original = /\/_next\/image\/?\?(.*)/.exec(address ?? "")?.[1];
  return (original && new URLSearchParams(original).get("url")) || address;
}

/** The real address of an image, a video, a sound or a frame. A tracking pixel has none. */
function addressOf(element: Element): string | undefined {
  if (/^[01]$/.test(element.attribs.width ?? "")) return undefined;
  const parent = parentOf(element);
  const holder = parent?.name === "picture" ? parent : element;
  return ownAddress(element) ?? elementsIn(holder).filter(SOURCE.matches).map(ownAddress).find(isReal);
}

const isEmoji = EMOJI.matches;

function embedded({ name, attribs }: Element): string | undefined {
  if (name === "object") return attribs.data;
  if (name === "script")
    return /^(https:\/\/(?:gist\.github\.com|asciinema\.org)\/.+)\.js\b/.exec(attribs.src ?? "")?.[1];
  if (name === "lite-youtube") return attribs.videoid && `https://www.youtube.com/watch?v=${attribs.videoid}`;
  if (name === "lite-vimeo") return attribs.videoid && `https://vimeo.com/${attribs.videoid}`;
  return undefined;
}

/** Turns the element into an `<iframe>`, if it is another way to embed something. */
export function rewriteEmbed(element: Element): void {
  const src = embedded(element);
  if (!src) return;
  element.name = "iframe";
  element.attribs = { src, title: element.attribs.title ?? element.attribs.playlabel ?? "" };
  setChildren(element, []);
}

/** An image, or a link to a video, a sound or an embed. */
export function writeMedia(element: Element, resolve: (address: string) => string): string {
  const { name, attribs } = element;
  const address = addressOf(element);
  const label = escapeLabel((name === "img" ? attribs.alt : attribs.title || attribs["aria-label"]) ?? "").trim();
  if (!address || isEmoji(element)) return name === "img" ? label : "";
  if (name === "img") return `![${label}]${target(resolve(address))}`;
  const kind = { video: "Video", audio: "Audio" }[name] ?? "Embedded media";
  return ` [${label || kind}]${target(resolve(address))} `;
}
