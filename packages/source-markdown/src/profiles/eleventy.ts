import anyAscii from "any-ascii";
import { atInstant, dateField, dateInPath, type When } from "../files/dates.js";
import { asText, asTexts, type Fields, field, isFields, textField } from "../files/fields.js";
import { isIgnored } from "../files/gitignore.js";
import { baseUrl, below, folderOf, isWithin, join, nameOf, routeOf, withoutExtension } from "../files/paths.js";
import { CONTENT_NAME } from "../hiding.js";
import { NUNJUCKS, removeComments } from "../lower/comments.js";
import { loadLiquid, renderTemplate } from "../lower/expressions.js";
import { lowerLiquid } from "../lower/liquid.js";
import type { Profile } from "../profile.js";
import { COLLECTION_TAG, cascade, dataStems, globalData, inputFolder } from "./eleventy-data.js";
import { hiddenByFolder } from "./plain.js";
import { hyphenate } from "./slugs.js";

const UMLAUTS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue" };

const FILTERS = {
  slugify(value: unknown): string {
    const text = `${value}`
      .toLowerCase()
      .replace(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter)
      .replaceAll("&", " and ");
    const ascii = text.replace(/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+/gu, anyAscii);
    return hyphenate(ascii.replace(/(?<=[a-z\d])'(?=[ts](\s|$))/g, ""), /[^a-z\d]+/g);
  },
  slug: (value: unknown): string =>
    hyphenate(
      anyAscii(`${value}`.replaceAll("&", "and"))
        .replace(/[^\w\s$*+~.()'"!:@-]/g, "")
        .toLowerCase(),
      /[\s-]+/g,
    ),
};

/** The `page` variable of a template. `route` is the file's path below the input folder, without its extension. */
function pageVariable(route: string, date?: When): Fields {
  const undated = (name: string): string => name.replace(/^.*\d{4}-\d\d-\d\d-/, "");
  const name = undated(nameOf(route));
  return {
    fileSlug: name === "index" ? undated(nameOf(folderOf(route))) : name,
    filePathStem: `/${join(folderOf(route), name)}`,
    outputFileExtension: "html",
    date: date && new Date(date.instant),
  };
}

/** Eleventy's content apart from its project, or a site that needs no config. */
export const eleventy: Profile = {
  detect: (folder) => folder.has(".eleventyignore"),
  load: loadLiquid,

  open(folder, { warnOfCode }) {
    const input = inputFolder(folder);
    const reserved = [join(input, "_includes"), join(input, "_data"), "_site"];
    const lists = [".eleventyignore", join(input, ".eleventyignore")].filter(folder.has);
    const globals = globalData(folder, input);
    const site = field(globals, "metadata", "site", "meta", "sitedata", "config", "settings", "global", "globals");

    return {
      info: {
        name: textField(site, "title", "name", "sitename"),
        description: textField(site, "description"),
        url: baseUrl(textField(site, "url")),
        language: textField(site, "language", "lang"),
      },
      roots: [input],
      allowedNames: (name) => CONTENT_NAME.test(name) || input.split("/").includes(name),
      anchor: FILTERS.slugify,

      lower(body, context) {
        const { fields } = context.page;
        const text = removeComments(body, NUNJUCKS);
        const isTemplate = /liquid|njk/.test(`${fields.templateEngineOverride ?? "liquid"}`);
        return isTemplate ? lowerLiquid(text, context, fields) : text;
      },

      place(path) {
        const list = lists.find((file) => isIgnored(below(path, folderOf(file)), folder.text(file)));
        if (list) return `listed in ${list}`;
        const holder = reserved.find((at) => isWithin(path, at));
        if (holder) return `in ${holder}, which holds no pages`;
        if (!/\.mdx?$/.test(path)) return "Eleventy reads only .md files as markdown";
        const route = withoutExtension(below(path, input));
        const reason = hiddenByFolder(route);
        if (reason) return reason;

        const scripts = dataStems(path).flatMap((stem) =>
          ["js", "cjs", "mjs"].map((type) => `${stem}.11tydata.${type}`),
        );
        const script = folder.find(...scripts);
        const document = folder.document(path);
        const fields = cascade(folder, path, document.fields, globals, input);
        const isFileTime = /^(git )?(created|last modified)$/i.test(asText(fields.date) ?? "");
        const written = (isFileTime ? undefined : dateField(fields, ["date"])) ?? dateInPath(path);
        const date = written && atInstant(written.instant);

        const permalink = isFields(fields.permalink) ? (fields.permalink.build ?? false) : fields.permalink;
        const template = asText(permalink);
        const own = template && renderTemplate(template, { ...fields, page: pageVariable(route, date) }, FILTERS);
        if (script) return `the code in ${script} may withhold it; to serve it, build the site and add --built`;
        if (permalink === false || own === "false" || own === "") return "marked permalink: false";
        if (template && !own)
          warnOfCode("A permalink uses a filter of the site's own, so Eleventy's usual URL is used");
        const usual = nameOf(route) === nameOf(folderOf(route)) ? folderOf(route) : routeOf(route);

        const tags = asTexts(fields.tags);
        const isPost = date || tags.some((tag) => /^posts?$/.test(tag)) || /^_?(posts?|blog)\/(?!index$)/.test(route);
        return {
          ...document,
          fields,
          date,
          url: own?.replace(/(^|\/)index\.html$/, "/") ?? `${usual}/`,
          kind: isPost ? "post" : "page",
          overrides: { tags: tags.filter((tag) => !COLLECTION_TAG.test(tag)) },
          fallbacks: { author: field(site, "author") },
        };
      },
    };
  },
};
