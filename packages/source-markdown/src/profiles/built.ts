import { DATE_KEYS } from "../check-file.js";
import { dateField, dateInPath, type When } from "../files/dates.js";
import { asFields, asList, asTexts, type Fields, field, textField } from "../files/fields.js";
import type { Folder } from "../files/folder.js";
import type { Document } from "../files/front-matter.js";
import { matcherFor } from "../files/gitignore.js";
import { below, DATA_ENTRY, folderOf, foldersAbove, HTML, isWithin, join, nameOf } from "../files/paths.js";
import { isRepositoryFile } from "../hiding.js";
import type { Profile } from "../profile.js";
import { byConfig, byKind } from "../projects/recognise.js";
import { COLLECTION_TAG, cascade, globalData, inputFolder } from "./eleventy-data.js";
import { hiddenByFolder } from "./plain.js";

/** Each is a root of its own, so that it may be ignored by git as a whole, as content that is fetched often is. */
const CONTENT_FOLDERS = ["src/content", "content", "docs", "src"];
/** These too, unless an index page makes them a section, whose marks hold for all of it. */
const POST_FOLDERS = ["src/content", "content", "src", "data", ""].flatMap((at) =>
  ["posts", "_posts", "blog"].map((name) => join(at, name)),
);
/** Names with an underscore that say where content or its parts are, and not that it is withheld. */
const OWN_NAME = /^_(posts|pages|content|blog|articles|notes|docs|includes|layouts|partials|snippets|components)$/;
const GENERATED = /^(dist|build|out|output|public|coverage)\//;
/** The files in which MkDocs, Quarto, Lume, Nuxt and Keystatic give front matter to a whole folder. */
const FOLDER_DATA = [".meta.yml", "_metadata.yml", "_data.yml", "_data.json", "_dir.yml", "index.yaml"];
const HEADER = /^(?:[\w-]+: .*\n)+(?=\s*$|\n)/;

/** Python-Markdown's front matter, as Pelican has it, is `Key: value` lines with no fence. */
function ownFields({ fields, body }: Document): Fields {
  const header = Object.keys(fields).length === 0 && HEADER.exec(body.slice(0, 2000))?.[0];
  const lines = header ? header.trim().split("\n") : [];
  const found = Object.fromEntries(lines.map((line) => line.split(/: +(.*)/, 2)));
  return field(found, "title") ? found : fields;
}

function inherited(folder: Folder, path: string): Fields {
  const files = foldersAbove(path).flatMap((at) => FOLDER_DATA.map((name) => join(at, name)));
  return Object.assign({}, ...files.filter(folder.has).map((file) => asFields(folder.data(file))));
}

/** Docusaurus and MkDocs name authors by their keys in a file beside the posts. */
function authorsOf(folder: Folder, path: string, fields: Fields): unknown[] | undefined {
  const file = folder.find(...foldersAbove(path).flatMap((at) => [join(at, "authors.yml"), join(at, ".authors.yml")]));
  if (!file || !fields.authors) return undefined;
  const table = asFields(field(folder.data(file), "authors") ?? folder.data(file));
  return asList(fields.authors).map((author) => textField(table[`${author}`], "name") ?? author);
}

function dateOf(fields: Fields, path: string): When | undefined {
  const { created } = asFields(field(fields, "date"));
  try {
    return dateField(created ? { date: created } : fields, DATE_KEYS, undefined, "month") ?? dateInPath(path);
  } catch {
    // The build made sense of it, as of Eleventy's `git Created`, so the page has the date.
    return undefined;
  }
}

/** The files that a config lists as drafts, where that config is data. A preview writes them into the output. */
function listedDrafts(folder: Folder): (path: string) => string | undefined {
  const config = folder.find("mkdocs.yml", "mkdocs.yaml", "_quarto.yml", "_quarto.yaml");
  if (!config || !/drafts|(draft|exclude)_docs/.test(folder.text(config))) return () => undefined;
  const settings = asFields(folder.data(config));
  const base = config.startsWith("mkdocs") ? join(textField(settings, "docsdir") ?? "docs") : "";
  const isListed = matcherFor(
    [
      ...[settings.draft_docs, settings.exclude_docs].flatMap(asTexts),
      ...asTexts(field(settings.website, "drafts")).map((path) => `/${join(path)}`),
    ].join("\n"),
  );
  return (path) => (isWithin(path, base) && isListed(below(path, base)) ? `left out by ${config}` : undefined);
}

/** The source files of a project whose output is served. They have marks and metadata, but give no URL and no text. */
export const built: Profile = {
  detect: () => false,

  open(folder) {
    const isEleventy = (byConfig(folder) ?? byKind(folder))?.builder?.name === "eleventy";
    const hiddenByConfig = listedDrafts(folder);
    const input = inputFolder(folder);
    const globals = isEleventy ? globalData(folder, input) : {};
    const postFolders = POST_FOLDERS.filter((at) => !folder.find(`${at}/index.md`, `${at}/index.mdx`));

    function fieldsOf(path: string, document: Document): Fields {
      const own = { ...inherited(folder, path), ...ownFields(document) };
      return isEleventy ? cascade(folder, path, own, globals, input) : own;
    }

    return {
      roots: [...postFolders, ...CONTENT_FOLDERS, ""].filter((at) => !at || folder.has(at)),
      alsoContent: DATA_ENTRY,
      allowedNames: (name) => OWN_NAME.test(name) || name.startsWith("_index."),
      excludes: (path) =>
        HTML.test(path) && GENERATED.test(path) ? "a build's output" : (hiddenByFolder(path) ?? hiddenByConfig(path)),
      lower: () => "",
      fieldsOf,

      place(path) {
        const document = folder.document(path, { lastKeyWins: true });
        const fields = fieldsOf(path, document);
        return {
          ...document,
          // To many generators, a README is its folder's index page.
          fields: isRepositoryFile(path) ? { title: nameOf(folderOf(path)) || "Home", ...fields } : fields,
          url: path,
          date: dateOf(fields, path),
          overrides: {
            authors: authorsOf(folder, path, fields),
            tags: isEleventy ? asTexts(fields.tags).filter((tag) => !COLLECTION_TAG.test(tag)) : undefined,
          },
        };
      },
    };
  },
};
