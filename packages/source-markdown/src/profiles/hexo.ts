import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { extname } from "node:path";
import { unescape as decode } from "node:querystring";
import { atInstant, dateField, dateParts, parseDate, type When } from "../files/dates.js";
import { asFields, asList, asText, asTexts, type Fields, field, isNo, isYes, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { firstMatch } from "../files/globs.js";
import { baseUrl, below, join, nameOf, withoutExtension } from "../files/paths.js";
import { loadLiquid } from "../lower/expressions.js";
import { lowerHexoTags } from "../lower/liquid.js";
import type { Profile } from "../profile.js";
import { hexoAnchor, hexoSlug } from "./anchors.js";
import { fillTokens } from "./slugs.js";

const OWN_KEYS = /^(source_dir|public_dir|new_post_name|skip_render|post_asset_folder|default_layout|render_drafts):/m;

/** What `new_post_name` says that the parts of a post's file name mean. */
function parseName(route: string, pattern: string): Record<string, string | undefined> {
  const shapes: Record<string, string> = {
    year: "\\d{4}",
    month: "\\d\\d",
    day: "\\d\\d",
    i_month: "\\d\\d?",
    i_day: "\\d\\d?",
    hash: "[\\da-f]{12}",
  };
  const seen = new Set<string>();
  const source = fillTokens(pattern.replace(/\.\w+$/, "").replace(/[^\w:]/g, "\\$&"), (token) => {
    const group = seen.has(token) ? "?:" : `?<${token}>`;
    seen.add(token);
    return `(${group}${shapes[token] ?? ".+?"})`;
  });
  return { title: hexoSlug(route), ...new RegExp(`^${source}$`).exec(route)?.groups };
}

/** A list of categories is one path from parent to child. Of several such lists, the last gives the URL. */
function categoryPath(fields: Fields, config: Fields): string {
  const list = asList(fields.categories ?? fields.category);
  const names = asTexts(list.some(Array.isArray) ? list.at(-1) : list).map((name) =>
    hexoSlug(asText(asFields(config.category_map)[name]) ?? name),
  );
  const path = names.join("/") || (textField(config, "default_category") ?? "uncategorized");
  return config.filename_case === 1 ? path.toLowerCase() : config.filename_case === 2 ? path.toUpperCase() : path;
}

function postTokens(slug: string, date: When, fields: Fields, config: Fields): Fields {
  const parts = dateParts(date);
  const timestamp = Math.floor(date.instant / 1000);
  return {
    ...asFields(config.permalink_defaults),
    ...fields,
    ...parts,
    i_month: +parts.month,
    i_day: +parts.day,
    timestamp,
    title: slug,
    slug,
    name: nameOf(slug),
    post_title: hexoSlug(asText(fields.title) ?? "").toLowerCase(),
    hash: createHash("sha1").update(`${slug}${timestamp}`).digest("hex").slice(0, 12),
    category: categoryPath(fields, config),
  };
}

function isHexo(folder: Folder): boolean {
  if (!folder.has("_config.yml")) return false;
  const dependsOnHexo = folder.has("package.json") && /"hexo"\s*:/.test(folder.text("package.json"));
  const config = folder.text("_config.yml");
  const looksLikeHexo = folder.has("scaffolds") || (folder.has("source/_posts") && !/^source:/m.test(config));
  return dependsOnHexo || OWN_KEYS.test(config) || looksLikeHexo;
}

export const hexo: Profile = {
  detect: isHexo,
  load: loadLiquid,

  open(folder, { warnOfCode }) {
    const config = asFields(folder.has("_config.yml") && folder.data("_config.yml"));
    const source = join(textField(config, "source_dir") ?? (folder.has("_posts") ? "" : "source"));
    const zone = textField(config, "timezone");
    const languages = asTexts(config.language).filter((code) => code !== "default");
    const lockedTags = asList(field(config.encrypt, "tags")).map((tag) => textField(tag, "name")?.toLowerCase());
    const postName = textField(config, "new_post_name") ?? ":title.md";
    const marked = asFields(config.marked);
    const root = textField(config, "root");
    const pretty = (url: string): string => {
      const path = url.replace(/(^|\/)index\.html$/, "/");
      return isNo(field(config.pretty_urls, "trailing_html")) ? path.replace(/\.html$/, "") : path;
    };

    return {
      info: {
        name: textField(config, "title"),
        description: textField(config, "description", "subtitle"),
        url: baseUrl(textField(config, "url"), root),
        language: languages[0],
      },
      roots: [source],
      configFile: folder.find("_config.yml"),
      zone,
      allowedNames: (name) => name === "_posts",
      anchor: hexoAnchor(!isNo(marked.smartypants), marked.modifyAnchors),
      address(href, from, { path, url, base }) {
        if (from !== "image" || isNo(marked.prependRoot) || isYes(config.relative_link)) return undefined;
        const hasAssets = isYes(config.post_asset_folder) && isYes(marked.postAsset) && !href.startsWith("/");
        const isAsset = hasAssets && folder.has(join(withoutExtension(path), decode(href)));
        return `${isAsset ? url.replace(/(\.html|\/)$/, "") : base}/${href.replace(/^\//, "")}`;
      },
      lower: (body, context) => (isYes(context.page.fields.disableNunjucks) ? body : lowerHexoTags(body, context)),

      excludes(fullPath) {
        const path = below(fullPath, source);
        for (const key of ["skip_render", "ignore", "exclude"]) {
          const glob =
            firstMatch(path, asTexts(config[key])) ?? (key === "ignore" && firstMatch(fullPath, asTexts(config[key])));
          if (glob) return `matches "${glob}" in ${key}`;
        }
        return undefined;
      },

      place(fullPath) {
        const path = below(fullPath, source);
        if (path.endsWith(".mdx")) return "Hexo does not read MDX";
        const document = folder.document(fullPath, { openingOptional: true, tabs: true });
        const { fields } = document;
        const tags = asTexts(asList(field(fields, "tags", "tag")).flat()).flatMap((tag) => [tag, ...tag.split(/, */)]);
        const locked = tags.find((tag) => lockedTags.includes(tag.toLowerCase()));
        if (locked) return `encrypted, by its tag ${locked}`;

        const written = dateField(fields, ["date"], zone, "month");
        const shown = written && zone ? atInstant(written.instant, zone) : written;
        const own = asText(fields.permalink);
        const common = { ...document, fallbacks: { author: config.author } };
        if (!path.startsWith("_posts/")) {
          const url = own?.replace(/(^|\/)[^./]+$/, "$&.html") ?? `${withoutExtension(path)}.html`;
          const language = /^[a-z]{2}-[a-z]{2}\//i.test(path)
            ? path.slice(0, 5)
            : languages.find((code) => path.startsWith(`${code}/`));
          return { ...common, url: pretty(url), kind: "page", date: shown, language };
        }

        if (isYes(config.post_asset_folder) && extname(path) !== extname(postName))
          return "an asset, since post_asset_folder is on and new_post_name has another extension";
        const route = withoutExtension(below(path, "_posts"));
        const { title: slug = route, ...named } = parseName(route, postName);
        const day = [named.year, named.month ?? named.i_month, named.day ?? named.i_day];
        const known = shown ?? (day.every(Boolean) ? parseDate(day.join("-"), zone) : undefined);
        const date = known ?? atInstant(statSync(`${folder.root}/${fullPath}`).birthtimeMs, zone);
        const pattern = textField(config, "permalink") ?? ":year/:month/:day/:title/";
        if (!known && !own && /:(year|month|hash)/.test(pattern))
          warnOfCode(`${fullPath} has no date, so its URL has the day that the file was made`);
        const tokens = postTokens(slug, date, { ...fields, ...named }, config);
        const url =
          own ??
          fillTokens(pattern, (token) => {
            const value = asText(tokens[token]);
            if (!value)
              warnOfCode(`A plugin fills in :${token} in the permalink, so a post without it gets its file name there`);
            return value ?? slug;
          });
        const isFolder = isYes(config.post_asset_folder) && !url.endsWith(".html");
        return { ...common, url: pretty(isFolder ? `${url}/` : url), kind: "post", date, language: named.lang };
      },
    };
  },
};
