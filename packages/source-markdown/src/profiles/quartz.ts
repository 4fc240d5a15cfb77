import { DATE_KEYS } from "../check-file.js";
import { dateField } from "../files/dates.js";
import { below, nameOf, withoutExtension } from "../files/paths.js";
import { OBSIDIAN, removeComments } from "../lower/comments.js";
import { lowerWikilinks } from "../lower/wikilinks.js";
import type { Profile } from "../profile.js";

const USUALLY_IGNORED = /(?:^|\/)(private|templates)\//;

/** Quartz's notes apart from their project: the folder itself, or `content` in it. */
export const quartz: Profile = {
  detect: () => false,

  open(folder) {
    const content = folder.find("content") ?? "";

    return {
      roots: [content],
      allowedNames: (name) => name === "_index.md",
      lower: (body, context) => lowerWikilinks(removeComments(body, OBSIDIAN), context, true),

      place(path) {
        const inner = below(path, content);
        if (!path.endsWith(".md")) return "Quartz reads only .md files";
        const ignored = USUALLY_IGNORED.exec(inner)?.[1];
        if (ignored) return `in a ${ignored} folder, which Quartz ignores`;
        const document = folder.document(path);
        const route = withoutExtension(inner);
        const url = route
          .replace(/\s/g, "-")
          .replaceAll("&", "-and-")
          .replaceAll("%", "-percent")
          .replace(/[?#]/g, "")
          .replace(/(^|\/)_?index$/, "/");
        return {
          ...document,
          url,
          title: nameOf(route),
          date: dateField(document.fields, ["created", ...DATE_KEYS], undefined, "month"),
          publishKeys: ["date"],
        };
      },
    };
  },
};
