import { hiddenByFields } from "@blogmcp/core/marks";
import { dateField, dateInPath, parseDate } from "../files/dates.js";
import { asFields, asTexts, type Fields, field, isNo, isYes, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { firstMatch } from "../files/globs.js";
import { baseUrl, below, folderOf, foldersAbove, join, nameOf } from "../files/paths.js";
import { CONTENT_NAME } from "../hiding.js";
import { NUNJUCKS, removeComments } from "../lower/comments.js";
import { lowerLiquidComments } from "../lower/liquid-comments.js";
import { lowerZolaShortcodes } from "../lower/shortcodes.js";
import type { Profile } from "../profile.js";
import { hyphenate } from "./slugs.js";

const DATED_NAME = /^(\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))?)(?:\s?[_-]\s?(.+))?$/;

/** Its tables are large, so only a Zola site loads them. */
let anyAscii: (text: string) => string;

function slugify(text: string, strategy = "on"): string {
  if (strategy === "off") return text;
  if (strategy === "safe") return text.replace(/[<>:"/\\|?*#()[\]\n\r\t]|[ .]+$/g, "");
  // Each Chinese character is a word of its own.
  const ascii = anyAscii(text.replace(/\p{Script=Han}/gu, "$& "));
  return hyphenate(ascii.toLowerCase(), /[^a-z\d]+/g);
}

const configFile = (folder: Folder): string | undefined => folder.find("zola.toml", "config.toml");

/** The keys of which a page needs one, in a section with this `sort_by`. */
const SORT_KEYS = new Map([
  ["date", ["date"]],
  ["update_date", ["date", "updated"]],
  ["weight", ["weight"]],
  ["title", ["title"]],
  ["title_bytes", ["title"]],
]);

/** Zola renders no page that its section cannot sort, unless a transparent section hands it to one that can. */
function unsortable(folder: Folder, parents: string[], index: string, fields: Fields): string | undefined {
  let reason: string | undefined;
  for (const parent of parents.toReversed()) {
    const section = folder.rules(join(parent, index));
    if (!section) break;
    const keys = SORT_KEYS.get(textField(section, "sort_by") ?? "");
    if (!keys || field(fields, ...keys) !== undefined) return undefined;
    reason ??= `has no ${keys[0]}, by which ${join(parent, index)} sorts, so Zola makes no page of it`;
    if (!isYes(section.transparent)) break;
  }
  return reason;
}

export const zola: Profile = {
  detect(folder) {
    const file = configFile(folder);
    return file === "zola.toml" || (file !== undefined && /^[ \t]*["']?base_url["']?[ \t]*=/m.test(folder.text(file)));
  },

  async load() {
    anyAscii = (await import("any-ascii")).default;
  },

  open(folder) {
    const file = configFile(folder);
    const config = asFields(file && folder.data(file));
    const content = file || folder.has("content") ? "content" : "";
    const language = textField(config, "default_language") ?? "en";
    const languages = Object.keys(asFields(config.languages));
    const slugs = asFields(config.slugify);

    return {
      info: {
        name: textField(config, "title"),
        description: textField(config, "description"),
        url: baseUrl(textField(config, "base_url")),
        language,
      },
      roots: [content],
      configFile: file,
      allowedNames: (name) => CONTENT_NAME.test(name),
      anchor: (heading) => slugify(heading, textField(slugs, "anchors")).replaceAll(" ", "_"),
      lower: (body, context) => lowerLiquidComments(lowerZolaShortcodes(removeComments(body, NUNJUCKS), context)),

      excludes(path) {
        const globs = asTexts(config.ignored_content);
        const glob = firstMatch(below(path, content), globs, true) ?? firstMatch(`site/${path}`, globs, true);
        return glob && `matches "${glob}" in ignored_content`;
      },

      place(path) {
        if (!path.endsWith(".md")) return "Zola reads only .md files";
        const [, stem = "", suffix = ""] = /^(.*?)(?:\.([^.]+))?\.md$/.exec(nameOf(path)) ?? [];
        const code = suffix === language || languages.includes(suffix) ? suffix : undefined;
        const name = code || !suffix ? stem : `${stem}.${suffix}`;

        for (const above of foldersAbove(path, content)) {
          for (const index of ["_index.md", ...(code ? [`_index.${code}.md`] : [])]) {
            const section = folder.rules(join(above, index));
            const reason = section && hiddenByFields({ draft: field(section, "draft"), hidden: section.hidden });
            if (reason) return `${reason} in its section, ${join(above, index)}`;
          }
        }

        const { fields, body } = folder.document(path);
        const parent = below(folderOf(path), content);
        const home = code === language ? "" : code;
        const translationKey = languages.length > 0 ? join(parent, name) : undefined;
        if (name === "_index") return { fields, body, url: `${join(home, parent)}/`, language: code, translationKey };

        const isBundle = name === "index" && parent !== "";
        const fileSlug = isBundle ? nameOf(parent) : name;
        const [, day, rest] = DATED_NAME.exec(fileSlug) ?? [];
        const parents = foldersAbove(isBundle ? folderOf(path) : path, content);
        const unsorted = unsortable(folder, parents, home ? `_index.${home}.md` : "_index.md", {
          date: day,
          ...fields,
        });
        if (unsorted) return unsorted;
        const keepsDate = slugs.paths_keep_dates !== undefined && !isNo(slugs.paths_keep_dates);
        const slug = textField(fields, "slug") ?? (keepsDate ? fileSlug : (rest ?? fileSlug));
        const own = name === "index" && !isBundle ? "" : slugify(slug, textField(slugs, "paths"));
        const route = textField(fields, "path") ?? join(home, isBundle ? folderOf(parent) : parent, own);
        const date = dateField(fields, ["date"]) ?? (day ? parseDate(day) : dateInPath(route));
        return {
          fields,
          body,
          url: `${join(route)}/`,
          date,
          language: code,
          translationKey,
          fallbacks: { author: config.author },
        };
      },
    };
  },
};
