import type { SiteInfo } from "@blogmcp/core";
import { slug as slugify } from "github-slugger";
import { type Code, readCode, scriptNames, setting, stringSetting, stringsIn } from "../files/code.js";
import { dateField, dateInPath } from "../files/dates.js";
import { asText, field, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { importedFile } from "../files/modules.js";
import { baseUrl, below, folderOf, isWithin, join, routeOf, withoutExtension } from "../files/paths.js";
import { filesBelow } from "../files/walk.js";
import { DATE_KEYS } from "../judge.js";
import { lowerDirectives, lowerMdx } from "../lower/mdx.js";
import type { Profile } from "../profile.js";
import { type Collection, collectionsOf, holds } from "./astro-collections.js";
import { BLOG, passes, type Route, readRoutes, routesFor, routeUrl } from "./astro-routes.js";
import { hiddenByFolder } from "./plain.js";

const CONFIG_FILES = scriptNames("astro.config");

const routeAt = (path: string, isGuess = false): Route => ({
  pattern: join(path, "[...id]"),
  conditions: [],
  slugKeys: [],
  isGuess,
});

/** Themes keep the site's address and name in a file of their own, which the config imports. */
function siteInfo(folder: Folder, configFile: string | undefined, code: Code, src: string): SiteInfo {
  const site = setting(code, "site") ?? [];
  const usual = ["config", "consts", "site.config", "constants"].flatMap((stem) => scriptNames(`${src}/${stem}`));
  const imported = configFile && site[0] && importedFile(folder, configFile, site[0], src);
  const own = readCode(folder, imported || folder.find(...usual));
  const yaml = folder.has(`${src}/config.yaml`) ? field(folder.data(`${src}/config.yaml`), "site") : undefined;
  const address = stringSetting(code, "site") ?? stringSetting(own, site.at(-1) ?? "") ?? textField(yaml, "site");
  return {
    name: stringSetting(own, "SITE_TITLE") ?? stringSetting(own, "title") ?? textField(yaml, "name"),
    url: baseUrl(address, stringSetting(code, "base") ?? textField(yaml, "base")),
    language: stringSetting(code, "defaultLocale"),
  };
}

export const astro: Profile = {
  detect: (folder) => folder.find(...CONFIG_FILES) !== undefined,

  open(folder, { prefix, warnOfGuess }) {
    const configFile = folder.find(...CONFIG_FILES);
    const code = readCode(folder, configFile);
    const src = join(stringSetting(code, "srcDir") ?? "src");
    const pages = `${src}/pages`;
    const templates = filesBelow(folder, pages).filter((path) => path.endsWith(".astro"));
    const routes = readRoutes(folder, templates, src);
    const collections = collectionsOf(folder, src, configFile !== undefined);
    const blog =
      collections.find(({ name }) => BLOG.test(name)) ??
      collections.find(({ name }) => routesFor(routes, name).length > 0) ??
      collections[0];

    /** The routes that make pages of a collection's entries. */
    function publishers(collection: Collection): Route[] {
      const { name } = collection;
      const found = routesFor(routes, name);
      if (collection === blog && prefix !== undefined)
        return (found.length > 0 ? found : [routeAt("")]).map((route) => ({
          ...route,
          pattern: join(prefix, "[...id]"),
        }));
      if (name === "docs" && code.includes("starlight")) return [routeAt("")];
      if (templates.length === 0 && !code.includes("starlight")) return [routeAt(name, true)];
      if (found.length > 0 || collection !== blog) return found;
      const unexplained = routes.find((route) => !route.collection);
      return unexplained ? [{ ...unexplained, isGuess: true }] : [];
    }

    const published = new Map(collections.map((collection) => [collection, publishers(collection)]));
    const deepestFirst = collections.toSorted((a, b) => b.base.length - a.base.length);
    const isFile = stringSetting(setting(code, "build") ?? [], "format") === "file";
    const ending = isFile || stringSetting(code, "trailingSlash") === "never" ? "" : "/";
    const locales = stringsIn(setting(code, "locales"));
    const hasLanguages = routes.some(({ pattern }) => /\[(\.\.\.)?(lang|locale)\]/.test(pattern));
    const isLocale = (name: string): boolean =>
      locales.includes(name) || (hasLanguages && locales.length === 0 && /^[a-z]{2}(-\w+)?$/.test(name));
    const info = siteInfo(folder, configFile, code, src);

    return {
      info,
      roots: [...deepestFirst.map(({ base }) => base), pages],
      usesPrefix: true,
      lower: (body, { path }) => lowerDirectives(path.endsWith(".mdx") ? lowerMdx(body) : body),

      place(path) {
        const holders = isWithin(path, pages) ? [] : deepestFirst.filter((collection) => holds(collection, path));
        const collection = holders.find((holder) => published.get(holder)?.length) ?? holders[0];
        if (!collection && !isWithin(path, pages)) return "outside the pattern of every collection";
        const inner = below(path, collection?.base ?? pages);
        const reason = hiddenByFolder(inner);
        if (reason) return reason;
        const document = folder.document(path);
        const fields = { ...collection?.defaults, ...document.fields };
        const date = dateField(fields, DATE_KEYS, undefined, "month") ?? dateInPath(inner);
        const page = { ...document, fields, date, language: folderOf(inner).split("/", 1).find(isLocale) };
        if (!collection) return { ...page, url: routeOf(inner) + ending };

        const { name } = collection;
        const parts = withoutExtension(inner).split("/");
        const id = asText(fields.slug) ?? routeOf(parts.map((part) => slugify(part)).join("/"));
        const own = routes.find((route) => route.collection === name && route.entry === (id || "index"));
        const candidates = [...(published.get(collection) ?? []), ...(own ? [own] : [])];
        const route = candidates.find((candidate) => passes(candidate, fields));
        if (!route && candidates[0]) return `left out by the filter of the route /${candidates[0].pattern}`;
        if (!route)
          return `no route in ${pages} is known to publish the collection ${name}${collection === blog ? "; if one does, set --prefix" : ""}`;
        if (route.isGuess || collection.hasOwnIds)
          warnOfGuess(`Astro's routes are code, so the collection ${name} is taken to be at /${route.pattern}`);
        const language = page.language ?? textField(fields, "lang", "locale");
        const url = routeUrl(route, { id, fields, date, language, defaultLanguage: info.language }) + ending;
        return { ...page, url, kind: route.entry ? "page" : BLOG.test(name) ? "post" : undefined };
      },
    };
  },
};
