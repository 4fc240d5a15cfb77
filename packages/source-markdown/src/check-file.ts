import { hiddenByFields, PUBLISH_KEYS } from "@blogmcp/core/marks";
import { asDocument } from "./files/as-document.js";
import { dateField, dateInPath } from "./files/dates.js";
import { COMPUTED, exportsOf, switchesIn } from "./files/exports.js";
import { asFields, asText, type Fields, field } from "./files/fields.js";
import type { Folder } from "./files/folder.js";
import { messageOf } from "./files/formats.js";
import { parseDocument } from "./files/front-matter.js";
import { gitIgnoreFor } from "./files/gitignore.js";
import { folderOf, HTML, isWithin, join, MARKDOWN } from "./files/paths.js";
import type { FileText, Stamp } from "./files/read.js";
import { hiddenByContent, hiddenByName, isRepositoryFile, strayFields } from "./hiding.js";
import type { Page, Site } from "./profile.js";
import { scheduleOf } from "./schedule.js";
import { sectionMarksFor } from "./sections.js";

export const DATE_KEYS = ["date", ...PUBLISH_KEYS, "created", "createdat", "datecreated"];
const POSTS_FOLDER = /(^|\/)_?(posts?|blog)\/(?!_?index\.)[^/]+$/i;

export interface Refusal {
  reason: string;
  /** The owner or the generator keeps it back, it is not markdown, or it has a fault. */
  cause: "withheld" | "format" | "unreadable";
  /** Its own front matter, or its section's, keeps it back, and not just its name or its place. */
  isMarked?: boolean;
  /** For another format: it looks like a post, and not like a download or a template. */
  isPost?: boolean;
  /** Of the text that was judged, if any was. */
  stamp?: Stamp;
}

export interface Accepted {
  page: Page;
  file: FileText;
  publishAt?: number;
  expiresAt?: number;
}

const withheld = (reason: string): Refusal => ({ reason, cause: "withheld" });
const marked = (reason: string): Refusal => ({ ...withheld(reason), isMarked: true });

const withoutComputed = (fields: Fields): Fields =>
  JSON.parse(
    JSON.stringify(fields, (_key, value) => (value === COMPUTED || typeof value === "bigint" ? undefined : value)),
  );

/** The exports that stand for front matter, as in `export const metadata = { title, date }`. Others stay private. */
function exportedFields(exported: Fields): Fields {
  const tables = ["metadata", "meta", "frontmatter", "article", "post"].map((key) => field(exported, key));
  return Object.assign({ title: exported.title, date: exported.date }, ...tables.map(asFields));
}

/** Decides whether files are published: by their generator's rules, and by those common to all. */
export function createFileChecker(folder: Folder, site: Site, scope: string) {
  const hiddenBySection = sectionMarksFor(folder, site.roots);
  const ignoreLists = site.roots.map((root) => ({
    root,
    listFor: gitIgnoreFor(folder, isWithin(scope, root) ? scope : root),
  }));

  /** Why nothing at this path is served, whatever it says. A folder's path ends in `/`. */
  function hiddenByPath(path: string): string | undefined {
    const byName = hiddenByName(path, site.allowedNames);
    if (byName) return byName;
    const list = ignoreLists.find(({ root }) => isWithin(path, root))?.listFor(path);
    return site.excludes?.(path) ?? (list && `listed in ${list}`);
  }

  function refuseFormat(path: string, realPath: string): Refusal {
    let mark: string | undefined;
    let isDated = false;
    let text = "";
    try {
      text = asDocument(path, folder.readPost(path, realPath).text);
      const document = parseDocument(text, { lastKeyWins: true });
      mark = [site.fieldsOf?.(path, document) ?? document.fields, ...strayFields(document)]
        .map(hiddenByFields)
        .find(Boolean);
      isDated = field(document.fields, ...DATE_KEYS) !== undefined;
    } catch {
      // Front matter that cannot be read may still have a line that can.
      const header = /^\s*---.*?\n---/s.exec(text)?.[0] ?? "";
      mark = [switchesIn(header), ...strayFields({ fields: {}, body: text })].map(hiddenByFields).find(Boolean);
    }
    if (mark) return marked(mark);
    const isResource = folderOf(path) !== "" && folder.has(join(folderOf(path), "index.md"));
    const isPost = isDated || POSTS_FOLDER.test(path) || !(HTML.test(path) || isResource || isRepositoryFile(path));
    return { reason: "not markdown; to serve it, build the site and add --built", cause: "format", isPost };
  }

  function judgePage(path: string, placed: Page, file: FileText): Accepted | Refusal {
    const exported = path.endsWith(".mdx") ? exportsOf(placed.body) : {};
    const declared = Object.keys(exported).length > 0 ? exportedFields(exported) : undefined;
    const mark = hiddenByFields(placed.fields) ?? (declared && hiddenByFields({ ...exported, ...declared }));
    if (mark) return marked(mark);
    const fields = declared ? { ...withoutComputed(declared), ...placed.fields } : placed.fields;
    const page =
      fields === placed.fields ? placed : { ...placed, fields, date: placed.date ?? dateField(fields, DATE_KEYS) };
    const reason = hiddenByContent(path, page);
    if (reason) return withheld(reason);

    const stray = strayFields(placed);
    const strayMark = stray.map(hiddenByFields).find(Boolean);
    if (strayMark) return marked(`${strayMark}, outside front matter; put it between --- lines at the very top`);

    const strayDates = stray.flatMap(
      (line) => dateInPath(asText(field(line, "date", ...PUBLISH_KEYS))?.slice(0, 10) ?? "")?.instant ?? [],
    );
    return { page, file, ...scheduleOf(page, site.zone, strayDates) };
  }

  function checkFile(path: string, realPath: string): Accepted | Refusal {
    let stamp: Stamp | undefined;
    try {
      const byPlace = hiddenByPath(path) ?? (realPath === path ? undefined : hiddenByPath(realPath));
      if (byPlace) return withheld(byPlace);
      const bySection = hiddenBySection(path);
      if (bySection) return marked(bySection);
      if (!MARKDOWN.test(path)) return refuseFormat(path, realPath);
      const file = folder.readPost(path, realPath);
      stamp = file.stamp;
      const page = site.place(path);
      const verdict = typeof page === "string" ? withheld(page) : judgePage(path, page, file);
      return "reason" in verdict ? { ...verdict, stamp } : verdict;
    } catch (error) {
      return { reason: messageOf(error), cause: "unreadable", stamp };
    }
  }

  return { checkFile, hiddenByPath };
}
