import { atInstant, dateField, parseDate } from "../files/dates.js";
import { asFields, asList, asText, asTexts, type Fields, field, isYes, merge, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { firstMatch, lineage, matches } from "../files/globs.js";
import { baseUrl, below, isWithin, join, nameOf, withoutExtension } from "../files/paths.js";
import { lowerAttributes } from "../lower/attributes.js";
import { KRAMDOWN, removeComments } from "../lower/comments.js";
import { loadLiquid } from "../lower/expressions.js";
import { lowerLiquid } from "../lower/liquid.js";
import type { Profile } from "../profile.js";
import { jekyllAnchor } from "./anchors.js";
import { jekyllUrl } from "./jekyll-urls.js";

const ALWAYS_EXCLUDED = ["gemfiles", "vendor/bundle/", "vendor/cache/", "vendor/gems/", "vendor/ruby/"];
const POST_NAME = /^(\d{2,4}-\d\d?-\d\d?)-(.*)$/;
/** Ruby's YAML takes such a time, unquoted and with no offset, for UTC. */
const UTC_TIMESTAMP = /^date: +\d{4}-\d\d?-\d\d?[T ]+\d\d?:\d\d:\d\d(\.\d*)? *(#.*)?$/m;

const configFile = (folder: Folder): string | undefined => folder.find("_config.yml", "_config.yaml", "_config.toml");

const words = (value: unknown): string[] =>
  typeof value === "string" ? value.split(/\s+/).filter(Boolean) : asTexts(asList(value).flat());

/** The `defaults` that apply to a file: a longer path wins, then a scope that names a type. */
function defaultsFor(config: Fields, paths: string[], type: string): Fields {
  const scoped = asList(config.defaults).map((set) => ({
    path: (textField(field(set, "scope"), "path") ?? "").replace(/^\.?\/|^\.$/, ""),
    type: textField(field(set, "scope"), "type")?.replace(/^(post|page)$/, "$1s"),
    values: asFields(field(set, "values")),
  }));
  const covers = (scope: string) => (path: string) =>
    scope.includes("*") ? firstMatch(path, [scope]) : path.startsWith(scope);
  return scoped
    .filter((set) => (set.type ?? type) === type && paths.some(covers(set.path)))
    .sort((a, b) => a.path.length - b.path.length || Number(a.type !== undefined) - Number(b.type !== undefined))
    .reduce((all, { values }) => merge(all, values), {});
}

export const jekyll: Profile = {
  detect: (folder) =>
    configFile(folder) !== undefined || (folder.has("_posts") && folder.find("_layouts", "Gemfile") !== undefined),
  load: loadLiquid,

  open(folder) {
    const file = configFile(folder);
    const config = asFields(file && folder.data(file));
    const source = join(textField(config, "source"));
    const destination = join(textField(config, "destination") ?? "_site");
    const zone = textField(config, "timezone");
    const listed = (value: unknown): string[] => (typeof value === "string" ? value.split(/, */) : asTexts(value));
    const included = listed(config.include);
    const excluded = [...listed(config.exclude), ...ALWAYS_EXCLUDED]
      .filter((glob) => !included.includes(glob))
      .map((glob) => ({ glob, start: glob.replace(/^\.?\//, ""), pattern: /[*?[{]/.test(glob) && join(glob) }));
    const extensions = (textField(config, "markdown_ext") ?? "markdown,mkdown,mkdn,mkd,md").split(/, */);
    const collectionsAt = join(textField(config, "collections_dir"));
    const collections = Array.isArray(config.collections)
      ? Object.fromEntries(asTexts(config.collections).map((name) => [name, {}]))
      : asFields(config.collections);
    const isIncluded = (name: string): boolean => included.some((glob) => matches(name, join(glob), true));
    const isCollection = (name: string): boolean => name.startsWith("_") && Object.hasOwn(collections, name.slice(1));
    const bareIsPage = asTexts(config.plugins ?? config.gems).includes("jekyll-optional-front-matter");
    const cname = join(source, "CNAME");
    const address = textField(config, "url") ?? (folder.has(cname) ? folder.text(cname).trim() : undefined);
    const authorsFile = folder.find(...["yml", "yaml", "json"].map((type) => join(source, `_data/authors.${type}`)));
    const authors = authorsFile ? folder.data(authorsFile) : config.authors;

    return {
      info: {
        name: textField(config, "title", "name"),
        description: textField(config, "description"),
        url: baseUrl(address, textField(config, "baseurl")),
        language: textField(config, "lang", "locale", "language")?.replace("_", "-"),
      },
      roots: [source],
      configFile: file,
      zone,
      anchor: jekyllAnchor(textField(config.kramdown, "input")),
      allowedNames: (name) =>
        name === "_posts" ||
        source.split("/").includes(name) ||
        name === collectionsAt ||
        isCollection(name) ||
        isIncluded(name),

      lower(body, context) {
        const { fields, url } = context.page;
        const scope = { site: config, page: { ...fields, url }, jekyll: { environment: "production" } };
        const text = fields.render_with_liquid === false ? body : lowerLiquid(body, context, scope);
        return lowerAttributes(removeComments(text, KRAMDOWN), true);
      },

      excludes(fullPath) {
        const path = below(fullPath, source).replace(/\/$/, "");
        const parts = lineage(path).filter((part) => !isIncluded(nameOf(part)));
        const glob = excluded.find(({ start, pattern }) =>
          parts.some((part) => `${part}/`.startsWith(start) || (pattern && matches(part, pattern, true))),
        )?.glob;
        if (glob) return `matches "${glob}" in exclude`;
        return isWithin(path, destination) ? "in the built site" : undefined;
      },

      place(fullPath) {
        const path = below(fullPath, source);
        const inner = isWithin(path, collectionsAt) ? below(path, collectionsAt) : "";
        if (/(^|\/)[#~]/.test(path) || !extensions.includes(path.replace(/.*\./, "").toLowerCase())) {
          return "not a file that Jekyll converts";
        }

        const [, above, post] = /^(?:(.*)\/)?_posts\/(.*)$/.exec(inner) ?? [];
        const [top = "", ...rest] = inner.split("/");
        const collection = post ? "posts" : isCollection(top) ? top.slice(1) : undefined;
        if (
          (!collection || above) &&
          (above ?? path).split("/").some((name) => name.startsWith("_") && !isIncluded(name))
        )
          return "in a folder that Jekyll does not read";
        const settings = asFields(collections[collection ?? ""]);
        if (collection && !post && !isYes(settings.output)) return `the collection ${collection} has no output: true`;
        const route = withoutExtension(post ?? (collection ? rest.join("/") : path));
        const [, day, name = nameOf(route)] = (collection && POST_NAME.exec(nameOf(route))) || [];
        if (post && !day) return "a post's name must start with YYYY-MM-DD-";

        const document = folder.document(fullPath, { lastKeyWins: true });
        if (document.header === undefined && !post && (collection || !bareIsPage))
          return "has no front matter, so Jekyll makes no page of it";
        const defaults = defaultsFor(config, [path, inner], collection ?? "pages");
        const fields = merge(defaults, document.fields);
        const written = dateField(fields, ["date"], UTC_TIMESTAMP.test(document.header ?? "") ? "UTC" : zone, "day");
        const date = written
          ? atInstant(written.instant, zone)
          : day
            ? parseDate(day.replace(/^(?=\d\d-)/, "20"), zone)
            : undefined;
        const own = [...words(defaults.categories), ...words(document.fields.categories), ...asTexts(fields.category)];
        const categories = [...(above?.split("/") ?? []), ...own];
        const slug = asText(fields.slug) ?? name.replace(/\.+$/, "");
        const permalink = asText(fields.permalink) ?? asText(settings.permalink);
        return {
          body: document.body,
          fields,
          date,
          url: jekyllUrl(
            { path: route, collection, slug, categories, date },
            asText(config.permalink) ?? "date",
            permalink,
          ),
          kind: post ? "post" : "page",
          title: collection && name.replaceAll("-", " ").replace(/(?<=^| )./g, (letter) => letter.toUpperCase()),
          overrides: {
            tags: [...words(fields.tags), ...asTexts(fields.tag)],
            categories,
            authors:
              field(fields, "authors", "author") &&
              asList(field(fields, "authors", "author")).map(
                (key) => field(field(authors, String(key)), "name") ?? key,
              ),
          },
          fallbacks: { author: config.author },
        };
      },
    };
  },
};
