import { readCode, setting, stringSetting, stringsIn } from "../files/code.js";
import { dateField } from "../files/dates.js";
import { asList, asTexts, field, isNo, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { firstMatch } from "../files/globs.js";
import { baseUrl, below, nameOf, withoutExtension } from "../files/paths.js";
import { DATE_KEYS } from "../judge.js";
import { OBSIDIAN, removeComments } from "../lower/comments.js";
import { lowerWikilinks } from "../lower/wikilinks.js";
import type { Profile } from "../profile.js";

const CONFIG_FILES = ["quartz.config.yaml", "quartz.config.ts", "quartz.config.default.yaml"];
const USUALLY_IGNORED = ["private", "templates"];

/** Quartz 5 has its config in YAML, and Quartz 4 in TypeScript. */
function readConfig(folder: Folder) {
  const file = folder.find(...CONFIG_FILES);
  if (file?.endsWith(".yaml")) {
    const data = folder.data(file);
    const settings = field(data, "configuration");
    const isOptIn = (plugin: unknown): boolean =>
      /explicit-publish/.test(JSON.stringify(plugin)) && !isNo(field(plugin, "enabled"));
    return {
      get: (key: string) => textField(settings, key),
      ignored: asTexts(field(settings, "ignorePatterns") ?? USUALLY_IGNORED),
      optIn: asList(field(data, "plugins")).some(isOptIn),
      lowerCase: true,
    };
  }
  const code = readCode(folder, file);
  const patterns = setting(code, "ignorePatterns");
  return {
    get: (key: string) => stringSetting(code, key),
    ignored: patterns?.[0] === "[" ? stringsIn(patterns) : USUALLY_IGNORED,
    optIn: code.includes("ExplicitPublish"),
    lowerCase: false,
  };
}

export const quartz: Profile = {
  detect: (folder) => folder.find(...CONFIG_FILES) !== undefined,

  open(folder) {
    const { get, ignored, optIn, lowerCase } = readConfig(folder);
    const content = folder.find("content", ...CONFIG_FILES) ? "content" : "";
    const dateKeys = get("defaultDateType") === "published" ? ["published", "publishdate"] : ["created"];

    return {
      info: { name: get("pageTitle"), url: baseUrl(get("baseUrl")), language: get("locale") },
      roots: [content],
      allowedNames: (name) => name === "_index.md",
      lower: (body, context) => lowerWikilinks(removeComments(body, OBSIDIAN), context, true),

      place(path) {
        const inner = below(path, content);
        if (!path.endsWith(".md")) return "Quartz reads only .md files";
        const glob = firstMatch(inner, ignored);
        if (glob) return `matches "${glob}" in ignorePatterns`;
        const document = folder.document(path);
        if (optIn && String(document.fields.publish) !== "true") return "lacks publish: true, which this site requires";

        const route = withoutExtension(inner);
        const url = route
          .replace(/\s/g, "-")
          .replaceAll("&", "-and-")
          .replaceAll("%", "-percent")
          .replace(/[?#]/g, "")
          .replace(/(^|\/)_?index$/, "/");
        return {
          ...document,
          url: lowerCase ? url.toLowerCase() : url,
          title: nameOf(route),
          date: dateField(document.fields, [...dateKeys, ...DATE_KEYS], undefined, "month"),
          publishKeys: ["date"],
        };
      },
    };
  },
};
