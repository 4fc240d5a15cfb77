import { type Code, expressionAt, readCode, scriptNames, setting, stringSetting, stringsIn } from "../files/code.js";
import { atInstant, dateOrNamed, parseDate } from "../files/dates.js";
import { asFields, asList, asText, field, textField } from "../files/fields.js";
import { firstMatch } from "../files/globs.js";
import { baseUrl, below, isWithin, join, routeOf, withoutExtension } from "../files/paths.js";
import { lowerDirectives, lowerMdx } from "../lower/mdx.js";
import type { Profile } from "../profile.js";

const CONFIG_FILES = scriptNames("docusaurus.config");
const DATED_PATH = /^(.*)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*?)(?:\/index)?$/;

/** The blog plugin, or a file of the site's that wraps it. */
const PLUGIN = /^["'](.*[/-])?(content-blog|blog-plugin|plugin-blog)(\/index)?(\.[cm]?[jt]s)?["']$/;

/** The options of each blog: the preset's, and those of further instances of the plugin. */
function blogOptions(code: Code): Code[] {
  const listed = setting(code, "plugins") ?? [];
  const plugins = listed.flatMap((token, at) => {
    if (!PLUGIN.test(token)) return [];
    // Past the bracket of a `require.resolve(…)`, if there is one.
    const start = listed[at + 1] === ")" ? at + 3 : at + 2;
    const options = /^[{\w]/.test(listed[start] ?? "") ? expressionAt(listed, start) : [];
    return [(options.length === 1 && setting(code, options[0] ?? "")) || options];
  });
  const preset = setting(code, "blog");
  // The preset's blog is on by default, but a site with plugins of its own may have no preset.
  const hasPreset = preset ? preset[0] !== "false" : plugins.length === 0 || code.includes("presets");
  return [...(hasPreset ? [preset ?? []] : []), ...plugins];
}

export const docusaurus: Profile = {
  detect: (folder) => folder.find(...CONFIG_FILES) !== undefined,

  open(folder, { prefix, warn, warnOfGuess }) {
    const configFile = folder.find(...CONFIG_FILES);
    const code = readCode(folder, configFile);
    const language = stringSetting(code, "defaultLocale");
    const locales = stringsIn(setting(code, "locales")).filter((locale) => locale !== language);
    const ending = setting(code, "trailingSlash")?.[0] === "true" ? "/" : "";
    const instances = blogOptions(code);
    if (instances.length === 0)
      warn(`${configFile} turns the blog off. If a plugin of your own publishes it, set --generator plain.`);

    const blogs = instances.flatMap((options, index) => {
      const source = join(stringSetting(options, "path", code) ?? (configFile || folder.has("blog") ? "blog" : ""));
      const configured = stringSetting(options, "routeBasePath", code);
      if (configured === undefined && options.includes("routeBasePath"))
        warnOfGuess("routeBasePath is code, so the blog is taken to be at /blog");
      const route = (index === 0 ? prefix : undefined) ?? configured ?? "blog";
      const id = stringSetting(options, "id");
      const table = (name: string): unknown =>
        folder.has(join(source, name)) ? folder.data(join(source, name)) : undefined;
      const blog = {
        include: stringsIn(setting(options, "include", code)),
        exclude: stringsIn(setting(options, "exclude", code)),
        authors: asFields(table(stringSetting(options, "authorsMapPath") ?? "authors.yml")),
        tags: asFields(table("tags.yml")),
      };
      const translations = locales.map((locale) => ({
        ...blog,
        source: `i18n/${locale}/docusaurus-plugin-content-blog${id && id !== "default" ? `-${id}` : ""}`,
        route: join(locale, route),
        locale,
        original: source,
      }));
      return [...translations, { ...blog, source, route, locale: undefined, original: source }];
    });

    return {
      info: {
        name: stringSetting(code, "title"),
        description: stringSetting(code, "tagline"),
        url: baseUrl(stringSetting(code, "url"), stringSetting(code, "baseUrl")),
        language,
      },
      roots: blogs.map(({ source }) => source),
      usesPrefix: true,
      lower: (body) => lowerDirectives(lowerMdx(body)),

      place(path) {
        const blog = blogs.find(({ source }) => isWithin(path, source));
        if (!blog || !/\.mdx?$/.test(path)) return "Docusaurus reads only .md and .mdx files";
        const inner = below(path, blog.source);
        if (firstMatch(inner, blog.exclude) || (blog.include.length > 0 && !firstMatch(inner, blog.include)))
          return `left out by ${configFile}`;
        if (!folder.has(join(blog.original, inner))) return "translates no post";

        const document = folder.document(path);
        const { fields } = document;
        const [, before = "", day, name = routeOf(inner)] = DATED_PATH.exec(withoutExtension(inner)) ?? [];
        const written = dateOrNamed(fields, day ? parseDate(day) : undefined, "month");
        const slug = asText(fields.slug) ?? join(day?.replaceAll("-", "/"), before + name);
        const authors = asList(fields.authors).map(
          (author) =>
            textField(author, "name") ??
            textField(blog.authors[textField(author, "key") ?? `${author}`], "name") ??
            author,
        );
        return {
          ...document,
          url: join(blog.route, slug) + ending,
          kind: "post",
          date: written && atInstant(written.instant),
          language: blog.locale,
          overrides: {
            authors: authors.length > 0 ? authors : undefined,
            tags: Array.isArray(fields.tags)
              ? fields.tags.map((tag) => field(blog.tags[tag], "label") ?? tag)
              : undefined,
          },
        };
      },
    };
  },
};
