import { atInstant, dateOrNamed, parseDate } from "../files/dates.js";
import { asFields, asList, asText, type Fields, field, textField } from "../files/fields.js";
import { below, join, routeOf, withoutExtension } from "../files/paths.js";
import { lowerDirectives } from "../lower/directives.js";
import { lowerMdx } from "../lower/mdx.js";
import { loadMdx } from "../lower/mdx-values.js";
import type { Profile } from "../profile.js";

const DATED_PATH = /^(.*)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*?)(?:\/index)?$/;

/** A Docusaurus blog apart from its project: the folder itself, or `blog` in it. */
export const docusaurus: Profile = {
  load: loadMdx,
  detect: () => false,

  open(folder, { prefix = "blog" }) {
    const source = folder.find("blog") ?? "";
    const table = (name: string): Fields => asFields(folder.has(join(source, name)) && folder.data(join(source, name)));
    const [authorsByKey, tagsByKey] = [table("authors.yml"), table("tags.yml")];

    return {
      roots: [source],
      usesPrefix: true,
      lower: (body, context) => lowerDirectives(lowerMdx(body, context), context),

      place(path) {
        if (!/\.mdx?$/.test(path)) return "Docusaurus reads only .md and .mdx files";
        const inner = below(path, source);
        const document = folder.document(path);
        const { fields } = document;
        const [, before = "", day, name = routeOf(inner)] = DATED_PATH.exec(withoutExtension(inner)) ?? [];
        const written = dateOrNamed(fields, day ? parseDate(day) : undefined, "month");
        const slug = asText(fields.slug) ?? join(day?.replaceAll("-", "/"), before + name);
        const authors = asList(fields.authors).map(
          (author) =>
            textField(author, "name") ??
            textField(authorsByKey[textField(author, "key") ?? `${author}`], "name") ??
            author,
        );
        return {
          ...document,
          url: join(prefix, slug),
          kind: "post",
          date: written && atInstant(written.instant),
          overrides: {
            authors: authors.length > 0 ? authors : undefined,
            tags: Array.isArray(fields.tags)
              ? fields.tags.map((tag) => field(tagsByKey[tag], "label") ?? tag)
              : undefined,
          },
        };
      },
    };
  },
};
