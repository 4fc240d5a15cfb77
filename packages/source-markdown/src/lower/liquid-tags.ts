import { link } from "@blogmcp/core/markdown";
import { folderOf, foldersAbove, join } from "../files/paths.js";
import type { Context } from "../profile.js";
import { NOWHERE, urlOfReference } from "./links.js";
import { readPartial } from "./partials.js";
import type { Widget } from "./widget.js";
import type { Widgets } from "./widgets.js";

export const INCLUDE = /^(?:include|include_relative|include_cached|render)$/;

/** The text of the file that an include tag names: beside the post, or in the nearest `_includes` above it. */
export function findInclude({ name, positional: [file = ""] }: Widget, context: Context): string | undefined {
  const path = file.replace(/^\.\//, "");
  if (!path || /(?:^|\/)\./.test(path)) return undefined;
  const isRelative = name === "include_relative" || path !== file;
  const folders = isRelative
    ? [folderOf(context.path)]
    : foldersAbove(context.path)
        .map((at) => join(at, "_includes"))
        .reverse();
  for (const folder of folders) {
    const text = readPartial(join(folder, path), context) ?? readPartial(join(folder, `${path}.liquid`), context);
    if (text !== undefined) return text;
  }
  return undefined;
}

/** Tags that stand for a link to another file. */
function referenceOf({ name, positional: [target = "", ...words] }: Widget, context: Context): string | undefined {
  const label = words.filter((word) => word !== "true" && word !== "false").join(" ");
  const asset = context.url.replace(/(\.html|\/)?$/, `/${target.replaceAll("$", "$$$$")}`);
  if (name === "asset_img") return `!${link(label, asset)}`;
  if (name === "asset_link") return link(label || target, asset);
  if (name === "asset_path") return asset;
  if (/^(?:full_)?url_for$/.test(name) && words[0])
    return link(target, `${context.base}/${words[0].replace(/^\//, "")}`);
  const address = name === "link" ? [target, ...words].findIndex((word) => word.includes("://")) : -1;
  if (address > 0) return link([target, ...words].slice(0, address).join(" "), words[address - 1] ?? "");
  if (/^(link|post_url|post_path)$/.test(name) && !target.includes("://")) {
    return (
      urlOfReference(target, context) ??
      (/\.(?!md|markdown)[a-z]+$/.test(target) ? `${context.base}/${target.replace(/^\//, "")}` : NOWHERE)
    );
  }
  if (name !== "post_link") return undefined;
  const post = context.find(target.replace(/#.*/, ""));
  return typeof post === "object" ? link(label || post.title, urlOfReference(target, context) ?? "") : label;
}

/** Writes one of a generator's or a plugin's own tags. */
export function writeTag(widget: Widget, output: Widgets, context: Context): void {
  const { name, positional } = widget;
  const reference = referenceOf(widget, context);
  if (reference !== undefined) output.write(reference);
  else if (name.startsWith("end")) output.close(name.slice(3).replace(/^[_-]/, ""));
  else if (name === "include_code") context.needsBuild("{% include_code %}");
  else if (!INCLUDE.test(name)) output.open(widget);
  else {
    // A theme's include is known only by its name.
    const file = (positional[0] ?? "").replace(/^.*\/|\.\w+$/g, "").toLowerCase();
    output.single({ ...widget, name: file, positional: positional.slice(1) });
  }
}
