import { slug as slugify } from "github-slugger";
import { DATE_KEYS } from "../check-file.js";
import { dateField, dateInPath } from "../files/dates.js";
import { asText } from "../files/fields.js";
import { below, isWithin, join, nameOf, routeOf, withoutExtension } from "../files/paths.js";
import { lowerDirectives } from "../lower/directives.js";
import { lowerMdx } from "../lower/mdx.js";
import type { Profile } from "../profile.js";
import { hiddenByFolder } from "./plain.js";

const PAGES = "src/pages";
const BLOG = /^(blogs?|posts?|articles?|writings?)$/;

/** Astro's content apart from its project: each folder of `src/content`, or else the folder itself, is a collection. */
export const astro: Profile = {
  detect: () => false,

  open(folder, { prefix, warnOfGuess }) {
    const content = folder.find("src/content", "content");
    const collections = content
      ? folder.names(content).flatMap((name) => (name.includes(".") ? [] : { name, base: `${content}/${name}` }))
      : folder.has("src")
        ? []
        : [{ name: nameOf(folder.root), base: "" }];
    const blog = collections.find(({ name }) => BLOG.test(name)) ?? collections[0];

    return {
      roots: [...collections.map(({ base }) => base), PAGES],
      usesPrefix: true,
      excludes: hiddenByFolder,
      lower: (body, context) =>
        lowerDirectives(context.path.endsWith(".mdx") ? lowerMdx(body, context) : body, context),

      place(path) {
        const collection = collections.find(({ base }) => isWithin(path, base));
        const inner = below(path, collection?.base ?? PAGES);
        const document = folder.document(path);
        const date = dateField(document.fields, DATE_KEYS, undefined, "month") ?? dateInPath(inner);
        if (!collection) return { ...document, date, url: `${routeOf(inner)}/` };

        const { name } = collection;
        const parts = withoutExtension(inner).split("/");
        const id = asText(document.fields.slug) ?? routeOf(parts.map((part) => slugify(part)).join("/"));
        const route = (collection === blog ? prefix : undefined) ?? name;
        warnOfGuess(`Astro's routes are code, so the collection ${name} is taken to be at /${name}`);
        return { ...document, date, url: `${join(route, id)}/`, kind: BLOG.test(name) ? "post" : undefined };
      },
    };
  },
};
