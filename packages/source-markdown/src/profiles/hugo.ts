import { dateField, parseDate } from "../files/dates.js";
import { asFields, asList, asTexts, type Fields, field, isNo, isYes, merge, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { firstMatch } from "../files/globs.js";
import { baseUrl, below, folderOf, foldersAbove, isWithin, join, nameOf } from "../files/paths.js";
import { filesBelow } from "../files/walk.js";
import { CONTENT_NAME } from "../hiding.js";
import { lowerAttributes } from "../lower/attributes.js";
import { lowerHugoShortcodes } from "../lower/shortcodes.js";
import type { Profile } from "../profile.js";
import { hugoAnchor } from "./anchors.js";
import { configFiles, type Mount, mountsOf, readConfig } from "./hugo-config.js";
import { belowBase, type HugoPage, hugoUrl, isTarget, resourceUrl } from "./hugo-urls.js";

const DATE_KEYS = ["date", "publishdate", "pubdate", "published", "lastmod", "modified"];
const EXTENSIONS = ["md", "markdown", "mdown", "html"];
const BLOG_SECTION = /^(posts?|blog|news|articles?|writing|essays)$/i;
const PAGE_SECTION = /^(docs?|documentation|pages?|about|legal|authors?|tags|categories|series)$/i;

/** The text of each shortcode's template. The site's own take the place of its themes'. */
function shortcodeTemplates(folder: Folder, themes: string[]): Map<string, string> {
  const owners = ["", ...themes.map((name) => `themes/${name}`)].reverse();
  return new Map(
    owners
      .flatMap((owner) => [join(owner, "layouts/shortcodes"), join(owner, "layouts/_shortcodes")])
      .flatMap((at) =>
        filesBelow(folder, at)
          .filter((path) => /\.(?:html|md)$/.test(path))
          .map((path) => [below(path, at).replace(/\..*/, "").toLowerCase(), folder.text(path)] as const),
      ),
  );
}

/** A page's `draft` takes the place of a cascade's `Draft`. */
function override(base: Fields, over: Fields): Fields {
  const spellings = new Map(Object.keys(over).map((key) => [key.toLowerCase(), key]));
  const renamed = Object.entries(base).map(([key, value]) => [spellings.get(key.toLowerCase()) ?? key, value]);
  return merge(Object.fromEntries(renamed), over);
}

/** The page's date by the site's `frontmatter` rules, where `:filename` also supplies a slug. */
function dateOf(fields: Fields, name: string, config: Fields) {
  const zone = textField(config, "timezone");
  const keys = asTexts(field(config.frontmatter, "date") ?? ":default").map((key) => key.toLowerCase());
  for (const key of keys) {
    const named = key === ":filename" && /^(\d{4}-\d\d-\d\d)(?:[-T_ ](\d\d)-(\d\d)-(\d\d))?[-_ ]*(.*)/.exec(name);
    if (named) {
      const [, day, hour = 0, minute = 0, second = 0, slug] = named;
      return { date: parseDate(`${day} ${hour}:${minute}:${second}`, zone), slug };
    }
    const date = dateField(fields, key === ":default" ? DATE_KEYS : [key], zone);
    if (date) return { date };
  }
  return {};
}

export const hugo: Profile = {
  detect: (folder) =>
    configFiles(folder).some(
      (path) =>
        /^(hugo\.|config\/)/.test(path) ||
        /^[\s{]{0,9}["']?(baseurl|languagecode)["']?\s*[:=]/im.test(folder.text(path)),
    ) ||
    (folder.has("archetypes") && configFiles(folder).length > 0),

  open(folder) {
    const config = readConfig(folder);
    const main = textField(config, "defaultcontentlanguage")?.toLowerCase() ?? "en";
    const languages = new Map(
      Object.entries({ [main]: {}, ...asFields(config.languages) }).map(([code, own]) => [
        code,
        merge(config, asFields(own)),
      ]),
    );
    const mainConfig = languages.get(main) ?? config;
    const isBare = configFiles(folder).length === 0 && !folder.has("content");
    const mounts = mountsOf(isBare ? { contentdir: "." } : config).sort((a, b) => b.source.length - a.source.length);
    const isMultihost = textField(field(config.languages, main), "baseurl") !== undefined;
    const ignored = asTexts(config.ignorefiles).map(
      (source) => new RegExp(source.replace("(?i)", ""), source.includes("(?i)") ? "i" : ""),
    );
    const goldmark = field(config.markup, "goldmark");
    const typographer = field(field(goldmark, "extensions"), "typographer");
    const blogSections = asTexts(config.mainsections ?? field(mainConfig.params, "mainsections"));
    const hasBlog = mounts.some(({ source }) =>
      folder.names(source).some((name) => BLOG_SECTION.test(name) || blogSections.includes(name)),
    );
    const templates = shortcodeTemplates(folder, asTexts(config.theme));

    /** The `index` or `_index` file of a folder in the content tree, for one language or, if none is given, any. */
    function findIndex(route: string, stem: string, language?: string, types = EXTENSIONS): string | undefined {
      for (const mount of mounts.filter(({ target }) => isWithin(route, target))) {
        const at = join(mount.source, below(route, mount.target));
        if (at && !folder.has(at)) continue;
        const codes = language ? [language] : [...languages.keys()];
        const suffixes = [...codes.map((code) => `.${code}`), ...(codes.includes(mount.language ?? main) ? [""] : [])];
        const found = folder.find(
          ...suffixes.flatMap((suffix) => types.map((type) => `${at && `${at}/`}${stem}${suffix}.${type}`)),
        );
        if (found) return found;
      }
      return undefined;
    }

    // Every page asks about the same few folders above it.
    const indexFiles = new Map<string, string | undefined>();
    function indexFile(route: string, stem: string, language?: string): string | undefined {
      const key = `${route}/${stem}.${language}`;
      if (!indexFiles.has(key)) indexFiles.set(key, findIndex(route, stem, language));
      return indexFiles.get(key);
    }

    function hiddenByIgnoreFiles(path: string): string | undefined {
      if (ignored.length === 0) return undefined;
      const absolute = `${folder.root.replaceAll("\\", "/")}/${path}`;
      const pattern = ignored.find((regex) =>
        [path, absolute, ...foldersAbove(absolute).slice(-foldersAbove(path).length + 1)].some((name) =>
          regex.test(name),
        ),
      );
      return pattern && `matches ${pattern} in ignoreFiles`;
    }

    function exclusion(path: string, mount: Mount): string | undefined {
      const inside = below(path, mount.source);
      const isLeftOut =
        firstMatch(inside, mount.exclude) || (mount.include.length > 0 && !firstMatch(inside, mount.include));
      if (isLeftOut) return "left out of its module mount";
      return /\.(md|markdown|mdown)$/i.test(path) && !nameOf(path).startsWith("#")
        ? undefined
        : "not a name that Hugo reads";
    }

    return {
      info: {
        name: textField(mainConfig, "title"),
        description: textField(mainConfig.params, "description"),
        url: baseUrl(textField(mainConfig, "baseurl")),
        language:
          languages.size > 1 || config.defaultcontentlanguage ? main : textField(config, "locale", "languagecode"),
      },
      roots: [...new Set(mounts.map(({ source }) => source))],
      configFile: configFiles(folder).find((path) => /^(config\/_default\/)?(hugo|config)\./.test(path)),
      excludes: hiddenByIgnoreFiles,
      zone: textField(config, "timezone"),
      allowedNames: (name) => CONTENT_NAME.test(name),
      anchor: hugoAnchor(
        textField(field(goldmark, "parser"), "autoheadingidtype", "autoidtype"),
        !isNo(typographer) && !isYes(field(typographer, "disable")),
      ),
      address(href, _from, context) {
        if (!href.startsWith("/")) return resourceUrl(folder, href, context);
        if (isYes(config.relativeurls)) return context.base + href;
        return isYes(config.canonifyurls) ? belowBase(href, context.base) : undefined;
      },
      lower: (body, context) =>
        lowerAttributes(
          lowerHugoShortcodes(body, context, { inCodeToo: true, params: mainConfig.params, templates }),
          false,
        ),

      place(path) {
        const mount = mounts.find(({ source }) => isWithin(path, source));
        if (!mount) return "outside the content folder";
        const excluded = exclusion(path, mount);
        if (excluded) return excluded;

        const stem = join(mount.target, below(path, mount.source)).replace(/\.\w+$/, "");
        const suffix = /\.([\w-]+)$/.exec(stem)?.[1]?.toLowerCase() ?? "";
        const language = languages.has(suffix) ? suffix : (mount.language ?? main);
        const settings = languages.get(language) ?? config;
        const disabled = [...asTexts(config.disablelanguages), ...(isYes(settings.disabled) ? [language] : [])];
        if (disabled.some((code) => [language, suffix].includes(code.toLowerCase()))) return "its language is disabled";
        const file = languages.has(suffix) ? stem.slice(0, -suffix.length - 1) : stem;
        const route = /^_?index$/.test(nameOf(file)) ? folderOf(file) : file;
        const kind = route === "" ? "home" : nameOf(file) === "_index" ? "section" : "page";
        if (asTexts(settings.disablekinds).includes(kind)) return `${kind} is in disableKinds`;

        const above = foldersAbove(kind === "page" ? route : file);
        const bundle = above.slice(1).find((at) => indexFile(at, "index") && !indexFile(at, "_index"));
        if (bundle) return `a resource of the bundle ${bundle}, not a page`;
        const twin = kind === "page" ? findIndex(route, "index", language, ["md"]) : undefined;
        if (twin && twin !== path) return `the same page as ${twin}, which Hugo prefers`;
        const branches = above.map((at) => {
          const index = indexFile(at, "_index", language) ?? indexFile(at, "_index");
          return { route: at, fields: index ? folder.rules(index) : undefined };
        });

        const document = folder.document(path);
        // The nearest cascade wins, and within one list the first entry.
        const cascades = [settings, ...branches.map(({ fields }) => fields)].flatMap((owner) =>
          asList(field(owner, "cascade")).toReversed(),
        );
        const inherited = cascades.filter((cascade) => isTarget(field(cascade, "target"), { route, kind, language }));
        const fields = [...inherited, document.fields].map(asFields).reduce(override);
        const { date, slug } = dateOf(fields, nameOf(route), settings);
        const page: HugoPage = {
          route,
          kind,
          language,
          date,
          fields: slug ? { slug, ...fields } : fields,
          sections: branches.filter((branch, depth) => depth === 1 || (depth > 1 && branch.fields)),
        };
        const hasFolder = !isMultihost && (language !== main || isYes(config.defaultcontentlanguageinsubdir));
        const url = hugoUrl(page, settings, hasFolder ? language : "");
        const host = isMultihost && language !== main && baseUrl(textField(settings, "baseurl"));

        const section = above[1] ?? "";
        const isBlog = BLOG_SECTION.test(textField(fields, "type") ?? section) || blogSections.includes(section);
        const isPost = kind === "page" && (isBlog || (date && (section ? !PAGE_SECTION.test(section) : !hasBlog)));
        const configured = (name: string): string[] =>
          asTexts(field(settings.frontmatter, name)).filter((key) => !key.startsWith(":"));
        return {
          body: document.body,
          fields,
          publishKeys: configured("publishdate"),
          expiryKeys: configured("expirydate"),
          url: host ? `${host}/${url.replace(/^\//, "")}` : url,
          date,
          kind: isPost ? "post" : "page",
          language: languages.size > 1 ? language : undefined,
          translationKey: languages.size > 1 ? `/${route}` : undefined,
          fallbacks: { author: field(settings.params, "author") ?? settings.author },
        };
      },
    };
  },
};
