import { asFields, asList, type Fields, merge, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import { folderOf, foldersAbove, join, nameOf } from "../files/paths.js";

/** Tags that only gather pages into a collection. */
export const COLLECTION_TAG = /^(posts?|blog|articles?|all|nav)$/i;
const GLOBAL_FILE = /^(site\w*|meta\w*|config|settings|globals?|permalink|eleventy\w+|draft|layout)\.(json|ya?ml)$/;
const FORMATS = ["json", "yaml", "yml"];

/** Eleventy's input folder, as the usual layouts have it. */
export const inputFolder = (folder: Folder): string =>
  folder.find("content") ?? folderOf(folder.find("src/_includes", "src/_data") ?? "");

/** The files of `_data`, each under its name. */
export function globalData(folder: Folder, input: string): Fields {
  const at = folder.find(join(input, "_data")) ?? "_data";
  const names = folder.names(at).filter((name) => GLOBAL_FILE.test(name));
  return Object.fromEntries(names.map((name) => [name.replace(/\..*/, ""), folder.data(join(at, name))]));
}

/** The paths, without an extension, of the data files that apply to a page: its folders', and then its own. */
export const dataStems = (path: string): string[] => [
  ...foldersAbove(path).flatMap((at) => (at ? `${at}/${nameOf(at)}` : [])),
  path.replace(/\.\w+$/, ""),
];

/** Eleventy's data cascade: globals, then layouts, folder data, the file's own data file and its front matter. */
export function cascade(folder: Folder, path: string, own: Fields, globals: Fields, input: string): Fields {
  const files = dataStems(path).flatMap((stem) =>
    FORMATS.flatMap((format) => [`${stem}.${format}`, `${stem}.11tydata.${format}`]),
  );
  const layers = [...files.filter(folder.has).map((file) => asFields(folder.data(file))), own];

  const homes = [input, ""].flatMap((at) => [join(at, "_includes"), join(at, "_layouts")]);
  let layout = [globals, ...layers].map((layer) => textField(layer, "layout")).findLast(Boolean);
  for (let depth = 0; layout && depth < 10; depth++) {
    const names = ["", ".njk", ".liquid", ".html", ".md"].map((type) => layout + type);
    const file = folder.find(...homes.flatMap((home) => names.map((name) => join(home, name))));
    const fields = file && /^\s*---\s*\n/.test(folder.text(file)) ? folder.rules(file) : undefined;
    if (fields) layers.unshift(fields);
    layout = textField(fields, "layout");
  }

  const merged = [globals, ...layers].reduce(merge);
  const tags = merged["override:tags"] ?? layers.flatMap((layer) => asList(layer.tags));
  const { permalink = merged.permalink, ...computed } = asFields(merged.eleventyComputed);
  const switches = Object.entries(computed).filter(([, value]) => typeof value === "boolean");
  return {
    ...merged,
    ...Object.fromEntries(switches),
    tags,
    permalink: merged.permalink === false ? false : permalink,
  };
}
